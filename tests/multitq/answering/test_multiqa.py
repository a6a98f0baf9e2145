import math

import pytest
import torch

from tests.builders import event
from timeloom.config import multitq as config
from timeloom.errors import InputError
from timeloom.multitq.answering.aggregation import Calendar, sinusoids
from timeloom.multitq.answering.answerer import NO_ENTITY, Inputs
from timeloom.multitq.answering.baselines import RandomStep
from timeloom.multitq.answering.mentions import Mentions
from timeloom.multitq.answering.question_sets import Gold, QuestionSet
from timeloom.multitq.answering.systems import build_answerer, read_answerer, write_answerer
from timeloom.multitq.answering.training import answer, answer_loss, answerable, answering_task
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.questions.tables import Question
from timeloom.time.reading import read_date
from timeloom.training.device import job_device, mixed_precision
from timeloom.training.loop import fit
from timeloom.training.run import Run
from timeloom.workflow.benchmarks.answering import aggregate_one

DATES = ["2011-01-31", "2011-02-01", "2011-02-28", "2011-12-31", "2012-02-29", "2012-03", "2013"]
VOCABULARY = Vocabulary.of(
    [event("A", "r", name, date) for name, date in zip("BCDBCDB", DATES, strict=True)]
)
CALENDAR = Calendar(VOCABULARY)
TIMES = torch.tensor(
    [CALENDAR.index(d and read_date(d)) for d in [*DATES, "2011-02", "2011", "2012", None]]
)


@pytest.fixture
def model():
    torch.manual_seed(0)
    model = build_answerer("multiqa", TComplEx(VOCABULARY, rank=4), 6, config.MultiQA()).eval()
    for fusion in (model.time.days_to_month, model.time.months_to_year):
        torch.nn.init.normal_(fusion.output.weight)
    return model


def members(date):
    row = CALENDAR.members[CALENDAR.index(read_date(date)) - CALENDAR.first_month].tolist()
    return {place: CALENDAR.periods[index].iso() for place, index in enumerate(row) if index >= 0}


def test_a_month_holds_its_days_and_a_year_its_calendar_months():
    assert members("2011-02") == {1: "2011-02-01", 28: "2011-02-28"}
    assert members("2011") == {1: "2011-01", 2: "2011-02", 12: "2011-12"}
    assert members("2013") == {0: "2013"}


def test_a_date_without_facts_stands_for_the_nearest_and_no_date_for_none():
    nearest = [
        CALENDAR.periods[CALENDAR.index(read_date(d))].iso() for d in ("2011-02-27", "2013-05-05")
    ]
    assert nearest == ["2011-02-28", "2013"]
    assert CALENDAR.index(None) == len(CALENDAR.periods)


def test_position_encoding_is_equation_4():
    assert sinusoids(5, 8)[3, 2:4].tolist() == pytest.approx(
        [math.sin(0.3), math.cos(0.3)], abs=1e-6
    )


def test_aggregating_each_period_once_equals_question_by_question(model):
    singly = torch.stack([aggregate_one(model.time, time, model.steps) for time in TIMES.tolist()])
    torch.testing.assert_close(model.time(TIMES, model.steps), singly, atol=1e-5, rtol=1e-4)


def test_a_year_depends_on_its_own_days_to_the_last(model):
    steps = model.steps.clone().requires_grad_()
    model.time(torch.tensor([CALENDAR.index(read_date("2011"))]), steps).sum().backward()
    assert steps.grad.any(1).tolist() == [True] * 4 + [False] * 3


def test_scores_are_equation_6(model):
    def phi(*vectors):
        subject, relation, target, time = (torch.complex(*v.chunk(2, dim=-1)) for v in vectors)
        return (subject * relation * time * target.conj()).sum(-1).real / 8

    inputs = Inputs(
        torch.randn(1, 6).repeat(2, 1), torch.tensor([[0, 2], [0, NO_ENTITY]]), TIMES[[0, 0]]
    )
    question, entities = model.question(inputs.questions[0]), model.entities
    from_each = [
        phi(entities[e], model.for_entities(question), entities, model.steps[0]) for e in (0, 2)
    ]
    times = phi(
        entities[0], model.for_times(question), entities[2], model.steps
    ) + model.answer_type(question)
    two_entities, one_entity = model(inputs)
    torch.testing.assert_close(two_entities, torch.cat([torch.maximum(*from_each), times]))
    torch.testing.assert_close(one_entity[: len(entities)], from_each[0])


def test_the_loss_is_that_of_any_gold_answer():
    probabilities = torch.tensor([[0.1, 0.2, 0.3, 0.4], [0.25, 0.25, 0.4, 0.1]])
    gold = Gold.of([[range(2, 3)], [range(9)], [range(1), range(2, 4)]])
    cells = gold.cells(torch.tensor([2, 0], device=job_device()))
    loss = answer_loss(probabilities.log().to(job_device()), *cells)
    assert loss.item() == pytest.approx(-(math.log(0.8) + math.log(0.4)) / 2)


def test_cronkgqa_draws_each_day_of_a_period_and_no_other():
    time = RandomStep(VOCABULARY, width=1)
    numbered = torch.arange(len(DATES), dtype=torch.float)[:, None]

    def drawn(date):
        times = torch.full((300,), CALENDAR.index(date and read_date(date)))
        return set(time(times, numbered).flatten().tolist())

    assert [drawn(d) for d in ("2011-02-01", "2011-02", "2011", "2013", None)] == [
        *({1}, {1, 2}, {0, 1, 2, 3}, {6}),
        {numbered.mean().item()},
    ]
    years = torch.full((50,), CALENDAR.index(read_date("2011")))
    assert torch.equal(time.eval()(years, numbered), time(years, numbered))


def test_cronkgqa_is_multiqa_on_days_and_embedkgqa_ignores_time(model):
    embeddings = TComplEx(VOCABULARY, rank=4)
    multiqa, cronkgqa, embedkgqa = (
        build_answerer(name, embeddings, 6, config.MultiQA()).eval()
        for name in ("multiqa", "cronkgqa", "embedkgqa")
    )
    assert not cronkgqa.load_state_dict(multiqa.state_dict(), strict=False).missing_keys
    inputs = Inputs(
        torch.randn(1, 6).repeat(4, 1), torch.tensor([[0, 2]] * 4), TIMES[[0, 1, 2, -1]]
    )
    torch.testing.assert_close(cronkgqa(inputs), multiqa(inputs))
    torch.testing.assert_close(embedkgqa(inputs), embedkgqa(inputs)[:1].expand(4, -1))


def question_set(*answers_and_types):
    questions = [Question(quid, "?", *fields) for quid, fields in enumerate(answers_and_types)]
    mentions = [Mentions(["A"], "2011", "?"), *[Mentions(["A", "B"], None, "?")] * 9]
    count = len(questions)
    return QuestionSet(questions, mentions[:count], torch.eye(count, 6), torch.arange(count))


@pytest.mark.parametrize("architecture", ["multiqa", "cronkgqa", "embedkgqa", "projection"])
def test_each_system_learns_entity_and_time_answers_and_keeps_them_on_disk(tmp_path, architecture):
    torch.manual_seed(0)
    both = question_set((["C"], "entity"), (["2011-12"], "time"))
    embeddings, settings = TComplEx(VOCABULARY, 4), config.MultiQA(epochs=25)
    trained, history = fit(
        answering_task(architecture, embeddings, both, both, settings), settings, Run()
    )
    write_answerer(tmp_path / "model", trained, architecture, settings, history)
    stored = read_answerer(tmp_path / "model", embeddings).to(job_device())
    assert answer(trained, both, count=1) == [["C"], ["2011-12-31"]]
    assert answer(stored, both) == answer(trained, both)


def test_other_peoples_training_questions_need_no_types_and_may_miss_the_graph(caplog):
    vocabulary = Vocabulary.of([event("A", "r", "South Sudan", "2011-02-01")])
    asked = question_set((["South_Sudan", "Mars"],), (["2011-02"],), (["2015"], "time"))
    assert asked.gold_outputs(vocabulary) == [[range(1, 2)], [range(2, 3)], []]
    assert [question.quid for question in answerable(asked, vocabulary)[0].questions] == [0, 1]
    assert "1 of 3 training questions have no answer in the graph" in caplog.text
    with pytest.raises(InputError, match="written for another graph"):
        answerable(question_set((["Mars"],)), vocabulary)


def test_a_smaller_share_of_the_questions_is_part_of_a_larger_one():
    asked = question_set(*[(["C"],)] * 6)
    small, large = ({q.quid for q in asked.sample(n, seed=1).questions} for n in (2, 4))
    assert len(small) == 2 and len(large) == 4 and small < large


@pytest.mark.gpu
@pytest.mark.parametrize(("mixed", "tolerance"), [(False, 1e-3), (True, 5e-2)])
@pytest.mark.parametrize("architecture", ["multiqa", "cronkgqa", "embedkgqa", "projection"])
def test_cuda_scores_as_the_cpu_does(architecture, mixed, tolerance):
    model = build_answerer(architecture, TComplEx(VOCABULARY, rank=4), 6, config.MultiQA()).eval()
    # Each device has its own random days.
    times = TIMES if architecture == "multiqa" else TIMES[:5]
    inputs = Inputs(torch.randn(len(times), 6), torch.tensor([[0, 2]] * len(times)), times)
    expected = model(inputs)
    with mixed_precision(mixed):
        found = model.cuda()(Inputs(*(part.cuda() for part in inputs)))
    torch.testing.assert_close(found.float().cpu(), expected, atol=tolerance, rtol=tolerance)


@pytest.mark.parametrize("architecture", ["multiqa", "cronkgqa", "embedkgqa", "projection"])
def test_bfloat16_products_give_nearly_the_same_gradient(architecture):
    torch.manual_seed(0)
    model = build_answerer(architecture, TComplEx(VOCABULARY, 16), 6, config.MultiQA(dropout=0))
    inputs = Inputs(torch.randn(len(TIMES), 6), torch.tensor([[0, 2]] * len(TIMES)), TIMES)
    rows, gradients = torch.arange(len(TIMES)), []
    for mixed in (False, True):
        torch.manual_seed(0)
        with torch.autocast("cpu", torch.bfloat16, mixed):
            loss = answer_loss(model(inputs), rows, rows % 8)
        gradients += torch.autograd.grad(loss, model.question[1].weight)
    assert torch.cosine_similarity(*(g.flatten() for g in gradients), dim=0) > 0.99
