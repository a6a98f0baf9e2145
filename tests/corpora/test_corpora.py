import pytest

from tests.builders import SAMPLE
from timeloom.corpora.gum import read_gum, shares_text
from timeloom.corpora.propbank import read_propbank
from timeloom.corpora.tdg import edge_rows, format_blocks, parse_block, read_blocks
from timeloom.errors import InputError
from timeloom.nlp.annotations import ROOT
from timeloom.nlp.documents import Document

CYCLIC = """filename:one:SNT_LIST
May 2
It rained -LRB- hard -RRB- and  flooded
EDGE_LIST
0_0_1\tTimex\t-1_-1_-1\tDepend-on
1_6_6\tEvent\t0_0_1\tbefore
1_1_1\tEvent\t0_0_1\tbefore
1_6_6\tEvent\t1_1_1\tafter
1_1_1\tEvent\t1_6_6\tbefore

"""


def phrase(document, span):
    return " ".join(document.words[span.start : span.end])


def test_tdg_reads_cycles_and_writes_back_what_it_read(tmp_path):
    (tmp_path / "t.txt").write_bytes(CYCLIC.replace("\n", "\r\n").encode())
    (block,) = read_blocks(tmp_path / "t.txt")
    document, nodes, edges = parse_block(block, "dev")
    assert document.sentences[1] == ["It", "rained", "(", "hard", ")", "and", "flooded"]
    assert [phrase(document, node) for node in nodes] == ["May 2", "rained", "flooded"]
    assert [edges[0], *edges[3:]] == [(0, ROOT, "Depend-on"), (2, 1, "after"), (1, 2, "before")]
    assert edge_rows(document, nodes, edges) == block.rows
    assert format_blocks([block]) == CYCLIC


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("after", "later", "line 8"),
        ("1_6_6", "1_7_7", "1_7_7 lies outside the text"),
        ("1_1_1\tafter", "1_0_0\tafter", "1_0_0 has no row"),
        ("filename:", "", "must start with"),
    ],
)
def test_a_faulty_tdg_file_is_refused(tmp_path, old, new, message):
    (tmp_path / "t.txt").write_text(CYCLIC.replace(old, new))
    with pytest.raises(InputError, match=message):
        parse_block(read_blocks(tmp_path / "t.txt")[0], "dev")


def test_propbank_roles_meet_their_words():
    document, arguments = next(read_propbank(SAMPLE / "propbank", SAMPLE / "ewt"))
    roles = {(document.words[a.predicate], a.role): phrase(document, a) for a in arguments}
    assert roles["sold", "ARGM-TMP"] == "before the rain started"
    assert roles["started", "ARG1"] == "the rain"
    assert roles["hire", "V"] == "hire"


def test_gum_units_and_nested_mentions():
    document, units, mentions = next(read_gum(SAMPLE / "gum"))
    assert (phrase(document, units[2]), *units[2][2:]) == (
        "because the island wrecked many ships .",
        1,
        "causal",
    )
    assert units[0][2:] == (ROOT, "root")
    chains = [[phrase(document, m) for m in mentions if m.cluster == cluster] for cluster in (1, 6)]
    assert chains == [["The lighthouse", "it", "the lighthouse", "its"], ["its lamp"]]


def test_an_article_is_recognised_under_another_tokenisation():
    text = "The well-known ferry left the harbour on Monday and didn't come back before the storm"
    held_out = Document("tdg", "test", [text.split()])
    same = Document("same", "train", [["Title"], text.replace("-", " - ").upper().split()])
    other = Document("other", "train", [text.split()[::-1]])
    assert shares_text([same, other], [held_out]) == {"same"}
