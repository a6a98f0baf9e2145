import pytest

from tests.builders import event, state
from timeloom.kg.facts import facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.workflow.benchmarks.asking import composed_questions, questions_on_copies
from timeloom.workflow.benchmarks.embeddings import time_to_quality
from timeloom.workflow.benchmarks.scale import write_copies

TEXTBOOK = [(100, 0.40), (200, 0.50), (300, 0.54), (400, 0.53)]


def test_time_to_quality_worked_by_hand():
    figures = time_to_quality(TEXTBOOK, [(20, 0.52), (40, 0.55), (60, 0.56)])
    assert [figures[key] for key in ("target_mrr", "textbook_seconds", "our_seconds")] == (
        pytest.approx([0.53, 275, 40])
    )
    assert figures["times_faster"] == pytest.approx(275 / 40)


def test_a_trainer_that_falls_short_gets_no_ratio():
    assert time_to_quality(TEXTBOOK, [(1, 0.529)])["times_faster"] is None


@pytest.mark.parametrize(
    "facts",
    [
        [event("A", "r", 'B "b"', "2011-03")],
        [state("A", "r", "B", "-0431"), state("B", "r", "A", "1990", ongoing=True)],
    ],
)
def test_copies_differ_only_in_their_names(tmp_path, facts):
    write_copies(tmp_path / "copies.tsv", facts, 2)
    assert facts_of(read_fact_file(tmp_path / "copies.tsv").table) == [
        fact._replace(subject=f"Copy{copy} {fact.subject}", object=f"Copy{copy} {fact.object}")
        for copy in range(2)
        for fact in facts
    ]


def test_timed_questions_are_about_the_busiest_subjects():
    pairs = [("Chad", "Mali"), ("Peru", "Cuba"), ("Peru", "Fiji"), ("Oman", None), ("Oman", None)]
    facts = [event(subject, "accused", target, "2011-03") for subject, target in pairs]
    assert questions_on_copies(facts) == ["Who did Copy0 Peru accuse in 2011?"]
    assert composed_questions(facts)[-1] == "Who did Peru accuse after Chad first accused Mali?"
