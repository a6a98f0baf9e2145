from tests.builders import SAMPLE
from timeloom.corpora.propbank import read_propbank


def phrase(document, span):
    return " ".join(document.words[span.start : span.end])


def test_propbank_roles_meet_their_words():
    document, arguments = next(read_propbank(SAMPLE / "propbank", SAMPLE / "ewt"))
    roles = {(document.words[a.predicate], a.role): phrase(document, a) for a in arguments}
    assert roles["sold", "ARGM-TMP"] == "before the rain started"
    assert roles["started", "ARG1"] == "the rain"
    assert roles["hire", "V"] == "hire"
