from tests.builders import event
from timeloom.ask.answers import Answer
from timeloom.ask.probes import NO_ANSWER, Probe, build_probes, score_probes
from timeloom.metrics.table import Evaluation


def test_probes_of_a_single_fact():
    facts = [event("Helix", "sued", "Borealis", "2011-03-04")]
    probes = build_probes(facts, {"sued": ["Who sued {o} {when}?"], "absent": ["{s}?"]}, 1, 0)
    assert [probe.kind for probe in probes] == ["natural", *NO_ANSWER]
    assert [probe.answers for probe in probes] == [["Helix"], [], [], []]
    named = [probe.question.split()[2] for probe in probes]
    assert named[:3] == ["Borealis", "Helix", "Borealis"]
    assert named[3] not in ("Helix", "Borealis")


def test_a_refusal_misses_but_only_another_answer_is_wrong():
    probes = [Probe("?", ["A", "B"], "natural", "r")] * 4 + [Probe("?", [], "empty_period", "r")]
    answers = [Answer("?", names) for names in (["B", "A"], ["A"], [], [], ["A"])]
    rows = score_probes(probes, answers, Evaluation("probes", "d", "dev", "ask", 0))
    figures = {(row.metric, row.slice): row.value for row in rows}
    assert (figures["exact_set", "natural"], figures["wrong", "natural"]) == (0.25, 0.25)
    assert (figures["exact_set", "no_answer"], figures["wrong", "empty_period"]) == (0, 1)
