import pytest

from timeloom.errors import InputError
from timeloom.nlp.annotations import EDGES, NODES, ROOT
from timeloom.workflow.steps.doctime import read_tdt

FILES = ["timebank.turker-yuchen-tdt.train"]
FILES += [f"timebank-dense.yuchen-tdt.{split}" for split in ("dev", "test")]


def read(folder, names, sentence):
    (folder / "data").mkdir()
    for number, file in enumerate(FILES):
        (folder / "data" / file).write_text(
            f"filename:{number}.tml:SNT_LIST\nEDGE_LIST\n"
            "1_1_1\tOCCURRENCE\t1_2_2\toverlap\n1_2_2\tTIMEX\t-1_-1_-1\tDepend-on\n"
        )
    texts = (f"filename:{name}.tml:SNT_LIST\nno words but DCT\n{sentence}\n" for name in names)
    (folder / "text").write_text("".join(texts))
    outputs = (folder / name for name in ("documents", "nodes", "edges", "gold"))
    read_tdt.main(folder, folder / "text", *outputs)


def test_text_is_joined_by_name_and_the_creation_time_needs_no_row(tmp_path):
    read(tmp_path, "2109", "It rained Monday.")
    assert NODES.read(tmp_path / "nodes")["2.tml"] == [
        (3, 4, "timex"),
        (5, 6, "event"),
        (6, 7, "timex"),
    ]
    assert EDGES.read(tmp_path / "edges")["2.tml"] == [(1, 2, "overlap"), (2, ROOT, "Depend-on")]


@pytest.mark.parametrize(
    ("names", "sentence", "message"),
    [
        ("02", "It rained Monday.", r"lacks the text of 1 .* such as 1\.tml"),
        ("012", "It rained.", "doesn't fit TDT's offsets. 0.tml: the node 1_2_2"),
    ],
)
def test_text_that_does_not_fit_is_refused(tmp_path, names, sentence, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, names, sentence)
