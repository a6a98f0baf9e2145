import pytest

from timeloom.corpora.tdg import edge_rows, format_blocks, parse_block, read_blocks
from timeloom.errors import InputError
from timeloom.nlp.annotations import ROOT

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
