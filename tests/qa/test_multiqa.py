import math

import pytest
import torch

from tests.builders import event
from timeloom.config import settings as config
from timeloom.kg.tcomplex import TComplEx
from timeloom.kg.vocabulary import Vocabulary
from timeloom.qa.aggregation import Calendar, sinusoids
from timeloom.qa.answering import QuestionSet, answer, answer_loss, train_multiqa
from timeloom.qa.mentions import Mentions
from timeloom.qa.multiqa import NO_ENTITY, Inputs, MultiQA
from timeloom.questions.tables import Question
from timeloom.time.reading import read_date
from timeloom.training.run import Run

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
    model = MultiQA(TComplEx(VOCABULARY, rank=4), 6, config.MultiQA()).eval()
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
    singly = torch.cat([model.time(time[None], model.steps) for time in TIMES])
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
    loss = answer_loss(probabilities.log(), [[range(1), range(2, 4)], [range(2, 3)]])
    assert loss.item() == pytest.approx(-(math.log(0.8) + math.log(0.4)) / 2)


def test_training_learns_entity_and_time_answers():
    torch.manual_seed(0)
    questions = [Question(0, "?", ["C"], "entity"), Question(1, "?", ["2011-12"], "time")]
    mentions = [Mentions(["A"], "2011", "?"), Mentions(["A", "B"], None, "?")]
    both = QuestionSet(questions, mentions, torch.randn(2, 6), torch.arange(2))
    trained, _ = train_multiqa(
        TComplEx(VOCABULARY, 4), both, both, config.MultiQA(epochs=25), Run()
    )
    assert answer(trained, both, count=1) == [["C"], ["2011-12-31"]]


@pytest.mark.gpu
def test_cuda_scores_as_the_cpu_does(model):
    inputs = Inputs(torch.randn(len(TIMES), 6), torch.tensor([[0, 2]] * len(TIMES)), TIMES)
    expected = model(inputs)
    found = model.cuda()(Inputs(*(part.cuda() for part in inputs)))
    torch.testing.assert_close(found.cpu(), expected, atol=1e-3, rtol=1e-3)
