import pytest
import torch

from tests.builders import event, state
from timeloom.config import settings as config
from timeloom.kg.completion import Ranker, both_directions, completion_loss, train_tcomplex
from timeloom.kg.sample import sample_graph
from timeloom.kg.tcomplex import TComplEx, cubed_moduli
from timeloom.kg.vocabulary import Vocabulary
from timeloom.training.run import Run

FACTS = sample_graph(["r", "q"], seed=0)[:600]
VOCABULARY = Vocabulary.of(FACTS)


def as_complex(vectors):
    return torch.complex(*vectors.chunk(2, dim=-1))


@pytest.fixture
def model():
    torch.manual_seed(0)
    model = TComplEx(VOCABULARY, rank=4)
    for parameter in model.parameters():
        parameter.data *= 60
    return model


def test_scores_follow_the_formula_in_complex_numbers(model):
    entities, relations, steps = map(as_complex, (model.entities, model.relations, model.steps))
    expected = (entities[3] * relations[1] * steps[7] * entities.conj()).sum(1).real
    torch.testing.assert_close(model(*torch.tensor([[3], [1], [7]]))[0], expected)


def test_n3_and_its_gradient():
    vectors = torch.randn(3, 4, dtype=torch.double)
    torch.testing.assert_close(cubed_moduli(vectors), as_complex(vectors).abs().pow(3).sum())
    vectors[0] = 0
    assert torch.autograd.gradcheck(cubed_moduli, vectors.requires_grad_())


def test_the_sampled_softmax_estimates_the_full_one(model):
    examples = both_directions(VOCABULARY, FACTS)
    frequency = examples[:, 2].bincount() / len(examples)
    gaps = []
    for _ in range(300):
        batch = examples[torch.randint(len(examples), (8,))]
        full = torch.nn.functional.cross_entropy(model(*batch.T[[0, 1, 3]]), batch[:, 2])
        exact, sampled = (
            completion_loss(
                model, batch, frequency, config.TComplEx(n3=0, time_smoothness=0, negatives=n)
            )
            for n in ("all", 20)
        )
        torch.testing.assert_close(exact, full)
        gaps.append((sampled - full).item())
    assert sum(gaps) / len(gaps) == pytest.approx(0, abs=0.05)


def test_ranks_match_a_count_over_all_entities(model):
    rows = both_directions(VOCABULARY, FACTS).tolist()
    true = {tuple(row[:4]) for row in rows}
    expected = []
    for subject, relation, answer, step, _ in rows:
        scores = model(*torch.tensor([[subject], [relation], [step]]))[0].tolist()
        rivals = [
            s for other, s in enumerate(scores) if (subject, relation, other, step) not in true
        ]
        expected.append(1 + sum(score >= scores[answer] for score in rivals))
    assert Ranker(VOCABULARY, FACTS, FACTS).ranks(model).tolist() == expected


def test_ties_count_against_the_model_and_intervals_filter():
    facts = [
        event("A", "r", "B", "2011"),
        state("A", "r", "C", "2010", "2012"),
        event("A", "r", "D", "2012"),
    ]
    blank = TComplEx(Vocabulary.of(facts), rank=2)
    blank.entities.data.zero_()
    assert Ranker(blank.vocabulary, facts[:1], facts).ranks(blank).tolist() == [3, 4]


def test_training_learns_the_facts():
    settings = config.TComplEx(rank=16, epochs=15, batch_size=200, negatives=20)
    _, history = train_tcomplex(
        VOCABULARY, FACTS, Ranker(VOCABULARY, FACTS, FACTS), settings, Run()
    )
    assert history[-1]["dev"] > 0.9


@pytest.mark.gpu
def test_cuda_ranks_as_the_cpu_does(model):
    ranker = Ranker(VOCABULARY, FACTS, FACTS)
    assert (ranker.ranks(model) == ranker.ranks(model.cuda())).float().mean() > 0.99
