"""Every reader of users' files, on files that are damaged at random and files past its limits."""

import gzip
import json
import shutil
import zipfile
from io import BytesIO

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builders import ASK_FILES, FACT_FILES, SAMPLE
from tests.text.test_reading import WRITERS, pdf
from timeloom.ask.alias_files import read_aliases
from timeloom.ask.bulk import read_questions
from timeloom.config.loading import load_settings
from timeloom.corpora.brat import read_graph
from timeloom.doctime.predictions import read_gold
from timeloom.errors import InputError
from timeloom.kg.reading import read_fact_file
from timeloom.multitq.answering.predictions import read_predictions
from timeloom.multitq.questions.tables import Question, read_multitq
from timeloom.nlp.annotations import SRL
from timeloom.storage import limits
from timeloom.text.reading import read_sources
from timeloom.text.source import Problem
from timeloom.timeline.given_dates import read_date_table
from timeloom.tisa.nli.pairs import read_training_pairs
from timeloom.tisa.predictions import read_answers
from timeloom.tisa.timeqa.questions import read_standard
from timeloom.workflow.wiring.run_settings import read_config

HEADER, FACT = ["subject", "relation", "object", "date"], ["Ada", "met", "Bo", "2011-03-04"]
QUESTION = {"quid": 1, "question": "When?", "answers": ["2011-03"], "answer_type": "time"}
TIMEQA = {"idx": "a#0", "question": "Who?", "targets": ["Ada"]}
TIMEQA["paragraphs"] = [{"title": "Ada", "text": "Ada won in 2011 ."}]


def text(content):
    return lambda path: path.write_text(
        content if isinstance(content, str) else json.dumps(content)
    )


def copy_of(source):
    return lambda path: shutil.copyfile(source, path)


def workbook(path, row=2):
    book = openpyxl.Workbook()
    book.active.append(HEADER)
    for column, value in enumerate(FACT, 1):
        book.active.cell(row, column, value)
    book.save(path)


def parquet(**columns):
    return lambda path: pq.write_table(pa.table(columns), path, compression="none")


def document(path):
    found = list(read_sources(path.name, path))
    assert found, "a file gives a document or a problem"
    if all(isinstance(outcome, Problem) for outcome in found):
        raise InputError(f"{path} {found[0].cause}")


def standoff(path):
    shutil.copyfile(SAMPLE / "brat/loan.txt", path.with_suffix(".txt"))
    read_graph(path.parent, path.stem, "train")


def config(path):
    values = read_config(path)
    try:
        load_settings(values)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


READERS = {
    "facts.csv": (copy_of(ASK_FILES / "intervals.csv"), read_fact_file),
    "facts.tsv": (copy_of(FACT_FILES / "clean.tsv"), read_fact_file),
    "facts.jsonl": (text(dict(zip(HEADER, FACT, strict=True))), read_fact_file),
    "facts.tsv.gz": (
        lambda path: path.write_bytes(gzip.compress((FACT_FILES / "clean.tsv").read_bytes())),
        read_fact_file,
    ),
    "facts.xlsx": (workbook, read_fact_file),
    "facts.parquet": (
        parquet(**{k: [v] for k, v in zip(HEADER, FACT, strict=True)}),
        read_fact_file,
    ),
    "dates.csv": (
        text("file,date\na.txt,25/03/2011\nb.txt,2012-01-02\n"),
        lambda path: read_date_table(path, ["a.txt"], None),
    ),
    "gold.json": (text([QUESTION]), read_multitq),
    "asked.jsonl": (text(QUESTION), read_questions),
    "asked.txt": (text("Who met Bo?\nWhen?\n"), read_questions),
    "answers.jsonl": (
        text({"quid": 1, "answers": ["2011-03-04"]}),
        lambda path: read_predictions(path, [Question(**QUESTION)]),
    ),
    "labels.jsonl": (text({"id": "test-1", "answer": "entailed"}), read_answers),
    "pairs.jsonl": (
        text({"context": "A.", "hypothesis": "B.", "label": "entailed"}),
        read_training_pairs,
    ),
    "timeqa.json": (text(TIMEQA), lambda path: read_standard(path, "dev")),
    "timeqa.gz": (
        lambda path: path.write_bytes(gzip.compress(json.dumps(TIMEQA).encode(), mtime=0)),
        lambda path: read_standard(path, "dev"),
    ),
    "graphs.txt": (copy_of(SAMPLE / "tdg/tdg_data/dev.txt"), read_gold),
    "loan.ann": (copy_of(SAMPLE / "brat/loan.ann"), standoff),
    "roles.parquet": (
        parquet(document=["a"], predicate=[1], start=[0], end=[1], role=["ARG0"]),
        SRL.read,
    ),
    "aliases.yaml": (
        text("entities:\n  Ada: [A, 'Lady A']\nrelations:\n  met: '{s} saw {o}'\nsymmetric: met\n"),
        lambda path: read_aliases(path, ["Ada"], ["met"]),
    ),
    "config.yaml": (
        text("preset: cpu\nseed: 3\ncolumns: subject=a\nmultiqa: {heads: 2}\nnli:\n  rank: null\n"),
        config,
    ),
} | {name: (write, document) for name, write in WRITERS.items()}

MARKS = [*"\0\r\n\t \"'#,;:-_[]{}<>&*!|\\/0", "\ufeff", "\u2028", "²", "\\ud800", "null", "true"]
MARKS += ["[]", "{}", "1e999", "!!int ", "*a", "<<: ", "9" * 5000, "[" * 5000, "<b>" * 1500]
INSERTED = st.sampled_from([mark.encode() for mark in MARKS]) | st.binary(max_size=3)
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 12), INSERTED), min_size=1, max_size=3
)


def edited(content, edits):
    for thousandths, removed, inserted in edits:
        place = len(content) * thousandths // 1000
        content = content[:place] + inserted + content[place + removed :]
    return content


def repacked(content, change):
    packed = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as old, zipfile.ZipFile(packed, "w", 8) as new:
        for name in old.namelist():
            is_content = name.endswith(("sheet1.xml", "word/document.xml"))
            new.writestr(name, change(old.read(name)) if is_content else old.read(name))
    return packed.getvalue()


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path, name):
    (write, read), path = READERS[name], tmp_path / name
    write(path)
    read(path)
    clean = path.read_bytes()

    # Each PDF starts a process.
    @settings(max_examples=25 if name.endswith(".pdf") else 100)
    @given(EDITS, st.booleans())
    def check(edits, inside):
        if inside and clean.startswith(b"PK"):
            path.write_bytes(repacked(clean, lambda part: edited(part, edits)))
        else:
            path.write_bytes(edited(clean, edits))
        try:
            read(path)
        except InputError as error:
            assert path.stem in str(error)

    check()


@pytest.mark.parametrize("name", sorted(set(READERS) - {"roles.parquet"}))
def test_a_huge_file_is_refused_unread(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limits.TEXT_FILE + 1)
    with pytest.raises(InputError, match=r"over the limit of [\d,]+ MB"):
        READERS[name][1](tmp_path / name)


@pytest.mark.parametrize("name", ["facts.tsv", "facts.parquet"])
def test_too_many_rows_are_refused(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "TABLE_ROWS", 2)
    write = READERS[name][0] if name.endswith("tsv") else parquet(subject=["a"] * 3)
    write(tmp_path / name)
    with pytest.raises(InputError, match="over the limit of 2 rows"):
        read_fact_file(tmp_path / name)


def swollen(write):
    def write_swollen(path):
        write(path)
        path.write_bytes(repacked(path.read_bytes(), lambda part: part + b" " * 2**21))

    return write_swollen


def far_row(path):
    workbook(path, row=777)
    path.write_bytes(
        repacked(path.read_bytes(), lambda part: part.replace(b'r="777', b'r="9999999'))
    )


LAUGHS = "".join(f"k{n}: &k{n} [{f'*k{n - 1},' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("name", "write", "read", "cause"),
    [
        ("a.xlsx", swollen(workbook), read_fact_file, "unpacks to more than 1 MB"),
        ("a.xlsx", far_row, read_fact_file, "rows in a sheet"),
        ("a.csv", text(f"s,r,o,t\n{'a' * 200_000},b,c,2011"), read_fact_file, "row 2: a cell is"),
        ("a.docx", swollen(WRITERS["a.docx"]), document, "unpacks to more than 1 MB"),
        ("a.txt.gz", lambda path: path.write_bytes(gzip.compress(b"a " * 2**20)), document, "1 MB"),
        ("a.pdf", lambda path: pdf(path, [["Text"]] * 4), document, "limit of 3 pages"),
        ("a.tml", text('<!DOCTYPE a [<!ENTITY b "c">]><TimeML/>'), document, "declares XML"),
        ("a.tml", text(f"<TimeML>{'<a>' * 5000}b{'</a>' * 5000}</TimeML>"), document, "nested"),
        ("a.yaml", text(f"k0: &k0 ha\n{LAUGHS}"), read_config, "expands to more than"),
        ("a.yaml", text("a: &a [*a]"), read_config, "refers to itself"),
        ("a.json", text([QUESTION | {"question": "a" * 2001}]), read_multitq, "2000 characters"),
    ],
)
def test_a_small_file_may_not_expand_without_bound(tmp_path, monkeypatch, name, write, read, cause):
    monkeypatch.setattr(limits, "UNPACKED_WORKBOOK", 2**20)
    monkeypatch.setattr(limits, "DOCUMENT_FILE", 2**20)
    monkeypatch.setattr(limits, "PDF_PAGES", 3)
    write(tmp_path / name)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / name)


def test_an_alias_listed_twice_is_refused_however_its_accents_are_saved(tmp_path):
    (tmp_path / "a.yaml").write_text("entities:\n  Zo\u00eb: a\n  Zoe\u0308: b\n", "utf-8")
    with pytest.raises(InputError, match=r"line 3 .*listed twice"):
        read_aliases(tmp_path / "a.yaml", ["Zo\u00eb"], [])
