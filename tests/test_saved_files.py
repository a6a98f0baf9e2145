"""Random content, saved as random programs would save it, reads back as what it was."""

import csv
import html
import json
from datetime import date

import docx
import openpyxl
import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st

from timeloom.ask.bulk import read_questions
from timeloom.config.loading import load_settings
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.multitq.questions.tables import read_multitq
from timeloom.storage.decoding import read_user_text
from timeloom.text.reading import read_sources
from timeloom.time.grammar.questions import stated_dates
from timeloom.time.reading import read_date
from timeloom.workflow.wiring.run_settings import read_config

WORDS = st.sampled_from(
    [
        "Ada",
        "Zoë",
        "café",
        "O'Neil",
        '"Bo"',
        "Smith,",
        "a;b",
        "x|y",
        "NA",
        "007",
        "R&D",
        "a<1",
        "€5",
    ]
)
NAMES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
DAYS = st.dates(date(1000, 1, 1), date(2999, 12, 31))
LAYOUTS = st.sampled_from(
    ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %B %Y", "%b %d, %Y", "%d-%b-%Y", "%Y%m%d"]
)
CLOCKS = st.sampled_from(["", " 00:00:00", "T13:05:09Z", " 1:05 PM"])
FACTS = st.lists(st.tuples(NAMES, NAMES, NAMES, DAYS), min_size=1, max_size=8)
SAVING = st.fixed_dictionaries(
    {
        "encoding": st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
        "newline": st.sampled_from(["\n", "\r\n", "\r"]),
    }
)
HEADER = ["Subject", "Relation", "Object", "Date"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saved")


def write_table(path, rows, saving, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    with path.open("w", **saving) as file:
        csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)


def facts_in(table):
    return [(*fact[:3], date.fromisoformat(fact.start.iso())) for fact in facts_of(table)]


@given(DAYS, LAYOUTS, CLOCKS)
def test_a_cell_gives_the_day_that_strftime_wrote(day, layout, clock):
    assert read_date(day.strftime(layout) + clock).iso() == day.isoformat()


@given(st.integers(1000, 2999), st.integers(0, 13), st.integers(0, 32))
def test_a_date_is_read_only_if_the_calendar_has_it(year, month, day):
    # In a cell, Wikidata's day 00 stands for an unknown day.
    assume(day or month > 12)
    written = f"{year}-{month:02}-{day:02}"
    try:
        expected = date(year, month, day).isoformat()
    except ValueError:
        for read in (read_date, stated_dates):
            with pytest.raises(ValueError, match="no such date"):
                read(written)
    else:
        assert read_date(written).iso() == stated_dates(f"on {written}?")[0].first.iso() == expected


@given(
    FACTS,
    SAVING,
    LAYOUTS,
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.permutations(range(4)),
    st.sampled_from([[], [["Exported facts"], []]]),
)
def test_a_delimited_table(folder, facts, saving, layout, delimiter, quoting, order, title):
    rows = [HEADER, *([*fact[:3], fact[3].strftime(layout)] for fact in facts)]
    rows = [*title, *([row[column] for column in order] for row in rows), []]
    write_table(folder / "facts.csv", rows, saving, delimiter, quoting)
    assert facts_in(read_fact_file(folder / "facts.csv").table) == facts


@given(FACTS.filter(lambda facts: all(fact[3].year > 1900 for fact in facts)))
def test_a_workbook(folder, facts):
    book = openpyxl.Workbook()
    for row in (HEADER, *facts):
        book.active.append(row)
    book.save(folder / "facts.xlsx")
    assert facts_in(read_fact_file(folder / "facts.xlsx").table) == facts


@given(st.lists(st.lists(NAMES | DAYS.map(str) | st.just(""), max_size=6), max_size=8))
def test_every_row_is_a_fact_or_is_listed(folder, rows):
    rows = [HEADER, ["Ada", "met", "Bo", "2011"], *rows]
    write_table(folder / "facts.csv", rows, {"encoding": "utf-8"})
    read = read_fact_file(folder / "facts.csv", FactReading(bad_rows="skip"))
    kept = [int(source.split(":")[1]) for source in read.table["source"].to_pylist()]
    filled = [number for number, row in enumerate(rows, 1) if any(row)]
    assert sorted([1, *kept, *(bad.row for bad in read.skipped)]) == filled


@given(st.lists(NAMES.map("Who met {}?".format), min_size=1), SAVING, st.sampled_from([None, 2]))
def test_questions(folder, questions, saving, indent):
    entries = [{"question": question, "answers": ["Zoë"]} for question in questions]
    lines = "\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    path = folder / "questions.txt"
    for content in (json.dumps(entries, indent=indent, ensure_ascii=False), lines):
        path.write_text(content, **saving)
        assert [entry.question for entry in read_multitq(path)] == questions
        assert [entry.question for entry in read_questions(path)] == questions
    path.write_text("\n\n".join(questions), **saving)
    assert [entry.question for entry in read_questions(path)] == questions


@given(st.lists(NAMES.map("They met {} there.".format), min_size=1, max_size=5), SAVING)
def test_documents(folder, paragraphs, saving):
    plain, escaped = "\n\n".join(paragraphs), list(map(html.escape, paragraphs))
    contents = {
        "a.txt": plain,
        "a.md": "\n\n".join(escaped),
        "a.html": "\n".join(f"<p>{paragraph}</p>" for paragraph in escaped),
        "a.tml": f"<TimeML><TEXT>{html.escape(plain)}</TEXT></TimeML>",
        "a.jsonl": json.dumps({"text": plain}, ensure_ascii=False) + "\n",
    }
    for name, content in contents.items():
        (folder / name).write_text(content, **saving)
    word = docx.Document()
    for paragraph in paragraphs:
        word.add_paragraph(paragraph)
    word.save(folder / "a.docx")
    for name in (*contents, "a.docx"):
        source, *_ = read_sources(name, folder / name)
        assert source.text.replace("\r\n", "\n") == plain, name


@given(
    st.fixed_dictionaries(
        {"seed": st.integers(0, 99), "sheet": NAMES | st.sampled_from(["no", "2020", "1.10"])},
        optional={
            "results": st.none(),
            "multiqa": st.fixed_dictionaries(
                {"heads": st.sampled_from([1, 2]), "learning_rate": st.floats(1e-9, 1)}
            ),
            "studies": st.fixed_dictionaries({"fid": st.booleans(), "subsample": st.none()}),
        },
    ),
    SAVING,
    st.booleans(),
)
def test_a_config(folder, values, saving, flow):
    content = yaml.safe_dump(values, default_flow_style=flow, allow_unicode=True)
    (folder / "config.yaml").write_text(f"# Zoë's settings\n{content}", **saving)
    assert load_settings(read_config(folder / "config.yaml")) == load_settings(values)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("seed: 1\npreset: cpu\nseed: null\n", "line 3 .*seed is listed twice, first in line 1"),
        ("multiqa:\n\tepochs: 1\n", r"line 2 .*'\\t'"),
        ('facts: "C:\\Users\\me.csv"\n', "line 1 .*double-quoted"),
        ("preset=cpu\n", "must have lines like `preset: cpu`"),
        ("documents: .\ndate: 2021-02-30\n", "date: write a day that exists"),
        ("results: out{1}\n", "results: .*braces"),
    ],
)
def test_a_faulty_config_names_its_line_or_key(tmp_path, content, message):
    (tmp_path / "config.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        load_settings(read_config(tmp_path / "config.yaml"))


@pytest.mark.parametrize("content", ["They met €5 there.", "a ✓ b", "x,→,y", ""])
def test_utf8_is_never_taken_for_another_encoding(tmp_path, content):
    for encoding in ("utf-8", "utf-8-sig"):
        (tmp_path / "a.txt").write_text(content, encoding)
        assert read_user_text(tmp_path / "a.txt") == content
