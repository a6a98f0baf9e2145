import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.builders import FACT_FILES, event, state
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import FACTS, facts_of
from timeloom.kg.reading import read_fact_file

CLEAN = [
    ("Côte d'Ivoire", "Make a visit", "Namibia", "2011-03-04"),
    ("NA", "Accuse", "Police (Côte d'Ivoire)", "2011-03-25"),
    ("Namibia", "Return, release person(s)", 'José "Pepe" Varela', "2012-01-02"),
    ("Namibia", "Accuse", "NA", "2012-11-30"),
    ("Côte d'Ivoire", "Make a visit", "Namibia", "2013-07-14"),
]
EXPECTED = [event(*row) for row in CLEAN]
HEADER = ["subject", "relation", "object", "date"]


def facts(path, **settings):
    return facts_of(read_fact_file(path, FactReading(**settings)).table)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "facts.csv").write_text(text, encoding="utf-8")
        return tmp_path / "facts.csv"

    return save


@pytest.mark.parametrize(
    "name",
    [
        "clean.tsv",
        "excel_german.csv",
        "no_header_underscores.txt",
        "title_and_gaps.csv",
        "us_dates.csv",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(name):
    assert facts(FACT_FILES / name) == EXPECTED


def test_utf16(tmp_path):
    (tmp_path / "f.txt").write_text((FACT_FILES / "clean.tsv").read_text("utf-8"), "utf-16")
    assert facts(tmp_path / "f.txt") == EXPECTED


def test_workbook_with_real_dates_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Events")
    for row in [HEADER, *([*row[:3], datetime.date.fromisoformat(row[3])] for row in CLEAN)]:
        sheet.append(row)
    book.save(tmp_path / "f.xlsx")
    assert facts(tmp_path / "f.xlsx") == EXPECTED
    book.copy_worksheet(sheet)
    book.save(tmp_path / "f.xlsx")
    with pytest.raises(InputError, match=r"Events, Events Copy\. Choose one with `sheet`"):
        facts(tmp_path / "f.xlsx")
    assert facts(tmp_path / "f.xlsx", sheet="Events") == EXPECTED


def test_parquet(tmp_path):
    columns = dict(zip(HEADER, map(list, zip(*CLEAN, strict=True)), strict=True))
    columns["date"] = [datetime.date.fromisoformat(date) for date in columns["date"]]
    pq.write_table(pa.table(columns), tmp_path / "f.parquet")
    assert facts(tmp_path / "f.parquet") == EXPECTED


def test_an_ambiguous_file_names_the_setting_that_decides():
    with pytest.raises(InputError, match=r"row 2.*03/04/2011.*date_order"):
        facts(FACT_FILES / "ambiguous.csv", bad_rows="skip")
    assert (
        facts(FACT_FILES / "ambiguous.csv", date_order="day_first")[0].start.iso() == "2011-04-03"
    )


def test_a_bad_date_stops_the_reading_or_is_skipped():
    with pytest.raises(InputError, match=r"row 5.*2012-02-30"):
        facts(FACT_FILES / "bad_date.csv")
    read = read_fact_file(FACT_FILES / "bad_date.csv", FactReading(bad_rows="skip"))
    assert facts_of(read.table) == EXPECTED[:3] + EXPECTED[4:]
    assert [(row.row, row.content) for row in read.skipped] == [
        (5, "Namibia | Accuse | NA | 2012-02-30")
    ]


def test_intervals_keep_unknown_and_ongoing_ends_apart(saved, tmp_path):
    path = saved(
        "subject,relation,object,start,end\n"
        "A,led,B,1952-##-##,1964-03\nA,led,C,-431-##-##,####-##-##\nA,led,D,2001,present\nA,led,E,2001,\n"
    )
    expected = [
        state("A", "led", "B", "1952", "1964-03"),
        state("A", "led", "C", "-0431"),
        state("A", "led", "D", "2001", ongoing=True),
        state("A", "led", "E", "2001"),
    ]
    assert facts(path) == expected
    FACTS.write(tmp_path / "stored.parquet", read_fact_file(path).table)
    assert facts(tmp_path / "stored.parquet") == expected


def test_other_columns_are_kept_and_a_placeholder_is_no_object(saved):
    table = read_fact_file(
        saved("subject,relation,object,date,source\nA,r,Unspecified Actor,2011,Wire\n")
    ).table
    assert table.select(["object", "source", "user_source"]).to_pylist() == [
        {"object": None, "source": "facts.csv:2", "user_source": "Wire"}
    ]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Date,Company,Action,Target,Amount", "2011,A,r,B,5"),
        ("Company,Action,Person,Date", "A,r,B,2011"),
        ("Person,Event,Company,Country,Year", "A,r,B,X,2011"),
        ("Target company,Acquirer,Deal type,Date", "B,A,r,2011"),
        ("Date,Type,Country,Recipient", "2011,r,A,B"),
        ("subject,subjectLabel,propertyLabel,object,objectLabel,date", "Q1,A,r,Q2,B,2011"),
    ],
)
def test_parties_under_their_own_headings(saved, header, row):
    assert facts(saved(f"Deals,,\n{header}\n{row}\n")) == [event("A", "r", "B", "2011")]


def test_columns_can_be_named_or_numbered(saved):
    named = saved("actor1,what,actor2,date\nA,r,B,2011\n")
    assert facts(named, columns="subject=actor2,relation=what,object=actor1") == [
        event("B", "r", "A", "2011")
    ]
    numbered = saved("2011,A,r,B\n")
    assert facts(numbered, columns="date=1,subject=2,relation=3,object=4") == [
        event("A", "r", "B", "2011")
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no table"),
        ("subject,relation,object,date\n", "no facts"),
        ("subject,head,relation,object,date\nA,B,r,C,2011\n", "'subject' and 'head' could each be"),
        ("company,person,action,date\nA,B,r,2011\n", "'company' and 'person' could each be"),
        ("thing,relation,object,date\nA,r,B,2011\n", "subject=COLUMN"),
        (
            "subject,relation,object,date\nA,r,B,25/03/2011\nA,r,B,03/25/2011\n",
            "row 2 has.*row 3 has",
        ),
        ("subject,relation,object,date\nA,r,B, Inc,2011\n", "row 2: it has 5 cells"),
        ('subject,relation,object,date\n"A,r,B,2011\nC,r,D,2012\n', "row 2: a quoted value"),
        (
            "subject,relation,object,date\n,r,B,2011\nA,r,B,\n",
            "2: the subject is blank\n.*3: the date is blank",
        ),
        ("subject,relation,object,start,end\nA,r,B,2012,2011\n", r"row 2: it ends \(2011\) before"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(saved, text, message):
    with pytest.raises(InputError, match=message):
        facts(saved(text))


@pytest.mark.parametrize("name", ["f.xlsx", "f.parquet"])
def test_a_damaged_binary_file_is_refused(tmp_path, name):
    (tmp_path / name).write_text("subject,relation,object,date\n")
    with pytest.raises(InputError, match=name):
        facts(tmp_path / name)


def test_yagos_brackets_go_only_when_every_subject_has_them(tmp_path):
    row = "<Getafe_CF>,<playsFor>,<A_B>,1983-##-##,19##-##-##\n"
    (tmp_path / "f.csv").write_text(row)
    assert facts_of(read_fact_file(tmp_path / "f.csv").table) == [
        state("Getafe CF", "playsFor", "A B", "1983")
    ]
    (tmp_path / "f.csv").write_text(f"{row}Real Madrid,owns,B,1990,1991\n")
    assert facts_of(read_fact_file(tmp_path / "f.csv").table)[0].subject == "<Getafe_CF>"
