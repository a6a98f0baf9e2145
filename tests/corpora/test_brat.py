import shutil

import pytest

from tests.builders import SAMPLE
from timeloom.corpora.brat import corpus_splits, read_graph
from timeloom.corpora.standoff import entity_over, format_standoff
from timeloom.corpora.tdg import Block, format_blocks, read_blocks
from timeloom.errors import InputError
from timeloom.nlp.annotations import EDGES, NODES, ROOT
from timeloom.nlp.documents import read_documents
from timeloom.nlp.segmentation import segment
from timeloom.workflow.steps.doctime import export_brat, read_brat, read_tdg

TEXT = "Dated 1 May 2031.\n\nZoë pays on 2\nJune, then leaves. Rent-free use ends.\n"
ENTITIES = """\
T1\tDCT 6 16\t1 May 2031
T2\tEvent 23 27\tpays
T3\tTimex 31 32;33 37\t2 June
T4\tEvent 44 50\tleaves
T5\tEvent 66 70\tends
"""
ARCS = "R1\tincludes Arg1:T3 Arg2:T2\nR2\tbefore Arg1:T2 Arg2:T4\nR3\tafter Arg1:T4 Arg2:T1\n"


def read(folder, annotations=ENTITIES + ARCS, text=TEXT, encoding="utf-8"):
    (folder / "d.txt").write_bytes(text.encode(encoding))
    (folder / "d.ann").write_bytes(annotations.encode(encoding))
    return read_graph(folder, "d", "train")[:3]


def tables(folder):
    return {name: folder / name for name in ("documents", "nodes", "edges")}


def worded_graphs(folder):
    """Each document's edges by their nodes' letters, whatever the tokenisation and the names."""
    nodes, edges, graphs = NODES.read(folder / "nodes"), EDGES.read(folder / "edges"), []
    for document in read_documents(folder / "documents"):
        words = ["".join(document.words[n.start : n.end]) for n in nodes[document.name]] + ["ROOT"]
        graphs.append(sorted((words[c], words[p], label) for c, p, label in edges[document.name]))
    return sorted(graphs)


def test_a_document_worked_by_hand(tmp_path):
    document, nodes, edges = read(tmp_path)
    assert [sentence[0] for sentence in document.sentences] == ["Dated", "Zoë", "Rent"]
    assert document.paragraph_breaks == [1]
    assert [(" ".join(document.words[start:end]), kind) for start, end, kind in nodes] == [
        *(("1 May 2031", "timex"), ("pays", "event"), ("2 June", "timex")),
        *(("leaves", "event"), ("ends", "event")),
    ]
    assert edges == [
        *((0, ROOT, "Depend-on"), (1, 2, "included"), (2, ROOT, "Depend-on"), (3, 0, "after")),
        *((1, ROOT, "Depend-on"), (3, 1, "after"), (4, ROOT, "Depend-on")),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        {
            "text": TEXT.replace("\n", "\r\n"),
            "annotations": (ENTITIES + ARCS).replace("\n", "\r\n"),
        },
        {"text": TEXT.replace("\n", "\r")},
        {"encoding": "utf-8-sig"},
        {"encoding": "utf-16"},
        {"annotations": ARCS + ENTITIES + ARCS + "#1\tAnnotatorNotes T2\tsure?\nA1\tNegated T2\n"},
        {"annotations": ENTITIES.replace("23 27\tpays", "22 28\t pays ") + ARCS},
        {"annotations": ENTITIES + "E1\tEvent:T2\n" + ARCS.replace(":T2", ":E1")},
        {"annotations": ENTITIES + ARCS.replace("after Arg1:T4 Arg2:T1", "Before Arg1:T1 Arg2:T4")},
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, saved):
    assert read(tmp_path, **saved) == read(tmp_path)


@pytest.mark.parametrize(
    ("annotations", "message"),
    [
        (ENTITIES.replace("23 27", "24 28"), "line 2: d.txt has 'ays ' at those offsets"),
        (ENTITIES.replace("DCT", "Timex"), "0 entities of the type DCT"),
        ("", "0 entities of the type DCT"),
        (ENTITIES.replace("Event", "Evnt"), "line 2: Evnt is not"),
        (ENTITIES + "T6\tTimex 23 27\tpays", "lines 2 and 6: the same words"),
        (ENTITIES + "T5\tEvent 0 5\tDated", "T5 is defined twice"),
        (ENTITIES + "R1\tbefore Arg1:T2 Arg2:T9", "line 6: there is no T9"),
        (ENTITIES + "R1\tduring Arg1:T2 Arg2:T4", "line 6: during is not one of"),
        (ENTITIES + "R1\tincludes Arg1:T2 Arg2:T3", "its own reference time"),
        (ENTITIES + "R1\tanchors Arg1:T3 Arg2:T2", "anchors joins two times"),
        (ENTITIES + "R1\tbefore Arg1:T2 Arg2:T2", "to itself"),
        (ENTITIES + ARCS + "R4\tafter Arg1:T5 Arg2:T4", "lines 7 and 9: 'leaves' has two"),
        (ENTITIES + "*\toverlaps T2 T4", "line 6: expected an entity"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, annotations, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, annotations)


def test_a_marked_span_cuts_words_and_holds_a_sentence_together():
    text = "It ends on 5 Feb. Next year.\n\nPrepaid"
    document, page = segment("d", "test", text, [(11, 27), (33, 37)])
    assert (document.sentences[1:], document.paragraph_breaks) == ([["Pre", "paid"]], [1])
    assert [text[start:end] for start, end in page.words] == document.words


def test_exported_tdg_graphs_are_read_back_whole(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    read_tdg.main(SAMPLE / "tdg", **tables(first), gold=first / "gold")
    export_brat.main(**tables(first), receipt=tmp_path / "brat/.receipt.json")
    read_brat.main(tmp_path / "brat", **tables(second), gold=second / "gold")
    assert worded_graphs(second) == worded_graphs(first)


def test_a_brat_corpus_is_exported_on_its_own_text(tmp_path):
    read_brat.main(SAMPLE / "brat", **tables(tmp_path), gold=tmp_path / "gold")
    export_brat.main(
        **tables(tmp_path), receipt=tmp_path / "out/.receipt.json", source=SAMPLE / "brat"
    )

    def unnumbered(file):
        return sorted(line.split("\t", 1)[-1] for line in file.read_text("utf-8").splitlines())

    for file in (SAMPLE / "brat").iterdir():
        assert unnumbered(tmp_path / "out" / file.name) == unnumbered(file)


def folder_of(tmp_path, names):
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        for suffix in ("txt", "ann"):
            (tmp_path / f"{name}.{suffix}").touch()
    return tmp_path


def test_a_flat_folder_is_split_as_contract_tdg_is(tmp_path):
    folder = folder_of(tmp_path, ["._hidden", *(f"no. {number}" for number in range(100))])
    splits = list(corpus_splits(folder).values())
    assert [splits.count(split) for split in ("train", "dev", "test")] == [70, 10, 20]


def test_subfolders_give_the_splits(tmp_path):
    splits = {"Train/a": "train", "dev/a": "dev", "test/b": "test"}
    assert corpus_splits(folder_of(tmp_path, splits)) == splits


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["a", "b"], "2 annotated documents"),
        (["train/a", "test/b"], "no documents in dev/"),
        (["train/a", "valid/b", "test/c"], "valid/b.ann is in none of"),
    ],
)
def test_a_folder_that_cannot_be_split_is_refused(tmp_path, names, message):
    with pytest.raises(InputError, match=message):
        corpus_splits(folder_of(tmp_path, names))


def test_an_unfinished_document_is_not_trained_on(tmp_path):
    folder = shutil.copytree(SAMPLE / "brat", tmp_path / "brat")
    read(folder, ENTITIES)
    with pytest.raises(InputError, match=r"d\.ann has no arcs"):
        read_brat.main(folder, **tables(tmp_path), gold=tmp_path / "gold")
    (folder / "d.ann").unlink()
    with pytest.raises(InputError, match=r"d\.txt has no \.ann"):
        corpus_splits(folder)


def test_a_sentence_that_looks_like_a_marker_stays_text(tmp_path):
    block = Block("d", ["filename:1", "EDGE_LIST"], [["0_0_0", "Timex", "-1_-1_-1", "Depend-on"]])
    (tmp_path / "gold").write_text(format_blocks([block]))
    (found,) = read_blocks(tmp_path / "gold")
    assert ([line.strip() for line in found.lines], found.rows) == (block.lines, block.rows)


def test_a_corrected_export_is_not_overwritten(tmp_path):
    read_brat.main(SAMPLE / "brat", **tables(tmp_path), gold=tmp_path / "gold")
    arguments = tables(tmp_path) | {"receipt": tmp_path / "out/.receipt.json"}
    export_brat.main(**arguments, source=SAMPLE / "brat")
    (tmp_path / "out/loan.ann").write_text("corrected")
    with pytest.raises(InputError, match=r"loan\.ann"):
        export_brat.main(**arguments, source=SAMPLE / "brat")
    assert (tmp_path / "out/loan.ann").read_text() == "corrected"


@pytest.mark.parametrize("mark", "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029")
def test_an_entity_is_cut_wherever_brat_ends_a_line(mark):
    written = format_standoff([entity_over("Timex", f"on 3 March{mark}2020.", 3, 15)], [])
    assert written.splitlines() == ["T1\tTimex 3 10;11 15\t3 March 2020"]
