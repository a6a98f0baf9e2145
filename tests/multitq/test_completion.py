import pyarrow.parquet as pq
import pytest
import torch

from tests.builders import event, state
from timeloom.config import multitq as config
from timeloom.multitq.embeddings.completion import (
    Trend,
    completion_loss,
    completion_task,
    n3_weight,
    train_embeddings,
)
from timeloom.multitq.embeddings.ranking import Ranker, both_directions
from timeloom.multitq.embeddings.tcomplex import TComplEx, cubed_moduli
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.sample_graph import sample_graph
from timeloom.storage.tensors import write_model
from timeloom.training import loop
from timeloom.training.run import Run
from timeloom.workflow.steps.multitq import export_embeddings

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
                model, batch, frequency, 0, config.TComplEx(time_smoothness=0, negatives=n)
            )
            for n in ("all", 20)
        )
        torch.testing.assert_close(exact, full)
        gaps.append((sampled - full).item())
    assert sum(gaps) / len(gaps) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("block", [7, 12_000])
def test_ranks_match_a_count_over_all_entities(model, block, monkeypatch):
    monkeypatch.setattr("timeloom.multitq.embeddings.ranking._ENTITIES_PER_BLOCK", block)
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


def test_tntcomplex_adds_a_timeless_relation_and_complex_has_no_time():
    query = torch.tensor([[3], [1], [7]])
    tnt, static = (TComplEx(VOCABULARY, 4, kind) for kind in ("tntcomplex", "complex"))
    e, r, t, timeless = map(
        as_complex, (tnt.entities, tnt.relations, tnt.steps, tnt.timeless_relations)
    )
    expected = (e[3] * (r[1] * t[7] + timeless[1]) * e.conj()).sum(1).real
    torch.testing.assert_close(tnt(*query)[0], expected, atol=1e-11, rtol=1e-4)
    e, r = map(as_complex, (static.entities, static.relations))
    expected = (e[3] * r[1] * e.conj()).sum(1).real
    torch.testing.assert_close(static(*query)[0], expected, atol=1e-11, rtol=1e-4)


def test_the_trend_runs_straight_between_its_knots():
    trend = Trend(steps=6, width=1, steps_per_knot=4)
    trend.knots.data = torch.tensor([[0.0], [8.0], [4.0]])
    assert trend(torch.zeros(6, 1)).flatten().tolist() == [0, 2, 4, 6, 8, 7]


def test_the_textbook_setting_is_the_published_recipe_and_can_be_changed():
    textbook = config.TComplEx(trainer="textbook", n3=0.01)
    assert (textbook.negatives, textbook.optimizer, textbook.batch_size) == ("all", "adagrad", 1000)
    assert (textbook.schedule, textbook.trend_steps, textbook.n3) == ("constant", None, 0.01)


def test_a_sparse_graph_is_regularised_more_unless_n3_is_set():
    icews14, icews05_15 = ("tcomplex", 72_826, 7128), ("tcomplex", 368_962, 10_488)
    assert n3_weight(config.TComplEx(), *icews14) > n3_weight(config.TComplEx(), *icews05_15)
    assert n3_weight(config.TComplEx(n3=0), *icews14) == 0


def trained(kind="tcomplex", **settings):
    settings = config.TComplEx(rank=16, epochs=4, **{"negatives": 20} | settings)
    ranker = Ranker(VOCABULARY, FACTS, FACTS)
    task = completion_task(VOCABULARY, kind, FACTS, ranker, settings)
    model, history = train_embeddings(task, settings, Run())
    return model, max(epoch["dev"] for epoch in history), ranker


@pytest.mark.parametrize("trainer", ["fast", "textbook"])
@pytest.mark.parametrize(
    ("kind", "least"), [("tcomplex", 0.85), ("tntcomplex", 0.85), ("complex", 0.6)]
)
def test_training_learns_the_facts_and_the_stored_model_is_that_one(tmp_path, kind, least, trainer):
    model, mrr, ranker = trained(kind, trainer=trainer, negatives={"fast": 20}.get(trainer, "all"))
    assert mrr > least
    description = {"embedding": kind, "settings": {"rank": 16}, **VOCABULARY.to_json()}
    write_model(tmp_path / "model", model.state_dict(), description)
    assert ranker.mrr(TComplEx.load(tmp_path / "model")) == pytest.approx(mrr, abs=1e-3)


def test_products_in_bfloat16_keep_the_quality(monkeypatch):
    _, exact, _ = trained(mixed_precision=False)
    device = loop.job_device().type
    monkeypatch.setattr(loop, "mixed_precision", lambda _: torch.autocast(device, torch.bfloat16))
    assert trained()[1] == pytest.approx(exact, abs=0.02)


def test_exported_names_and_vectors_give_the_models_scores(tmp_path):
    model = TComplEx(VOCABULARY, 4, "tntcomplex")
    description = {"embedding": model.kind, "settings": {"rank": 4}, **VOCABULARY.to_json()}
    write_model(tmp_path / "model", model.state_dict(), description)
    export_embeddings.main(tmp_path / "model", tmp_path / "export")

    def vector(table, name):
        rows = pq.read_table(tmp_path / f"export/{table}.parquet").to_pylist()
        (row,) = (row for row in rows if row["name"] == name)
        return torch.complex(torch.tensor(row["real"]), torch.tensor(row["imaginary"]))

    fact = FACTS[17]
    time = vector("times", fact.start.iso())
    ends = vector("entities", fact.subject), vector("entities", fact.object)
    for kind, (head, tail), (s, r, o, t, _) in zip(
        ("relations", "inverse_relations"),
        (ends, ends[::-1]),
        both_directions(VOCABULARY, [fact]),
        strict=True,
    ):
        relation = vector(kind, fact.relation) * time + vector(f"timeless_{kind}", fact.relation)
        score = (head * relation * tail.conj()).sum().real
        assert score.item() == pytest.approx(
            model(s[None], r[None], t[None])[0, o].item(), rel=1e-3
        )


@pytest.mark.gpu
def test_cuda_ranks_as_the_cpu_does(model):
    ranker = Ranker(VOCABULARY, FACTS, FACTS)
    assert (ranker.ranks(model) == ranker.ranks(model.cuda())).float().mean() > 0.99


@pytest.mark.gpu
def test_cudas_loss_and_gradients_in_mixed_precision_are_the_cpus(model):
    batch = both_directions(VOCABULARY, FACTS)
    frequency = batch[:, 2].bincount() / len(batch)
    # More negatives than entities take the sampled path without its randomness.
    settings = config.TComplEx(negatives=1000)
    expected = completion_loss(model, batch, frequency, 1e-3, settings)
    (gradient,) = torch.autograd.grad(expected, model.entities)
    with loop.mixed_precision(True):
        found = completion_loss(model.cuda(), batch.cuda(), frequency.cuda(), 1e-3, settings)
    (on_card,) = torch.autograd.grad(found, model.entities)
    assert found.item() == pytest.approx(expected.item(), rel=0.01)
    assert (on_card.cpu() - gradient).norm() < 0.03 * gradient.norm()


@pytest.mark.gpu
def test_training_batches_lie_on_the_card():
    task = completion_task(
        VOCABULARY, "tcomplex", FACTS, Ranker(VOCABULARY, FACTS, FACTS), config.TComplEx()
    )
    assert all(batch.is_cuda for batch in task.batches())
