"""Tables as spreadsheets, databases and Wikidata save them. The right values are model-labelled."""

import gzip
import json
from datetime import date

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.builders import DATA
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.storage import limits

HEADER = ["subject", "relation", "object", "date"]
ILSE, REN = "Ilse Marren|works at|Norvik", "Ren Okafor|works at|Norvik"
CASES = {
    "bin.parquet": ["A|met|B|2011-03-04"],
    "cp1250.csv": ["Lech Wałęsa|visited|Łódź|2011-03-04"],
    "sjis.csv": ["トヨタ|acquired|日野|2011-03-04"],
    "monthcell.xlsx": ["Helix Corp|acquired|Borealis Labs|2011-03"],
    "mergedobj.xlsx": [
        "Helix Corp|acquired|Borealis Labs|2011-03-04",
        "Quill Partners|invested in|Borealis Labs|2008-06-01",
    ],
    "order.csv": ["A|met|B|2011-03-25", "A|met|C|2011-03-04"],
    "postgres.csv": ["A|met|B|2011-03-04"],
    "pandas_float_years.csv": [f"{ILSE}|2011|2015", f"{REN}|2012|?"],
    "wikidata_plus.csv": [f"{ILSE}|2011-03-04|2015-06-30"],
    "wikidata_zero_month.csv": [f"{ILSE}|2011|2015-06"],
    "wikidata_precision_column.csv": [f"{ILSE}|2011|2015", f"{REN}|2012-05-14|2013-02-11"],
    "wikidata_unknown_end.csv": [f"{ILSE}|2011-03-04|?"],
    "ucdp.csv": [
        "Government of Velia|state-based conflict|Harran Front|2019-03-04",
        "Government of Velia|state-based conflict|Osk Militia|2020-01-01|2020-12-31",
    ],
}
REFUSED = {"formula.xlsx": "row 2: a formula has no saved value", "wide.parquet": "unpacks to more"}


def read(path, **settings):
    lines = []
    for fact in facts_of(read_fact_file(path, FactReading(**settings)).table):
        end = fact.end.iso() if fact.end else "?"
        if fact.ongoing:
            end = "now"
        lines.append("|".join([*map(str, fact[:3]), *dict.fromkeys([fact.start.iso(), end])]))
    return lines


@pytest.mark.parametrize("name", sorted(path.name for path in (DATA / "tables").iterdir()))
def test_each_case(name):
    if name in REFUSED:
        with pytest.raises(InputError, match=f"(?s){name}.*{REFUSED[name]}"):
            read(DATA / "tables" / name)
    else:
        assert read(DATA / "tables" / name) == CASES[name]


@pytest.mark.parametrize(
    ("columns", "cells", "dates"),
    [
        ("date", "2011-03-04 23:30:00.123-0530", "2011-03-04"),
        ("date", "2011-03-04 09:00:00 +0000 UTC", "2011-03-04"),
        ("date", "2011-03-04 23:30:00 CET", "2011-03-04"),
        ("date", "0044-03-15 BC", "-0043-03-15"),
        ("date", "20110304.0", "2011-03-04"),
        ("date", "+2011-03-01T00:00:00Z/10", "2011-03"),
        ("date", "2011-03-04T00:00:00Z^^xsd:dateTime", "2011-03-04"),
        ("date,datePrecision", "2011-01-01T00:00:00Z,9.0", "2011"),
        ("date,precision", "2011-03-01,month", "2011-03"),
        ("date,date_prec", "2011-03-01,5", "2011-03-01"),
        ("date,geo_precision", "2011-03-01,9", "2011-03-01"),
        ("start,end,end_precision", "2011-01-01,2015-01-01,9", "2011-01-01|2015"),
        ("year,started_on,ended_on", "2011,2011-03-04,infinity", "2011-03-04|now"),
        ("Term Start,Term End", "2011,\\N", "2011|?"),
        ("from_date,to_date", "2011,_:b0", "2011|?"),
    ],
)
def test_dates_as_programs_export_them(tmp_path, columns, cells, dates):
    (tmp_path / "a.csv").write_text(f"subject,relation,object,{columns}\nA,met,B,{cells}\n")
    assert read(tmp_path / "a.csv") == [f"A|met|B|{dates}"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("s,r,o,year,date_of_deal\nA,met,B,2011,2011-03-04", "'year' and 'date_of_deal'"),
        ("s,r,o,t\nA,met,B,25.03.2011\nA,met,C,03/04/2011", "row 3.*date_order"),
        ("s,r,o,t,precision\nA,met,B,2011,9\nA,met,C,2010,8", "row 3.*precision is 8"),
        ("s,r,o,t\nA,met,#REF!,2011", "row 2.*#REF!"),
        ('s,r,o,t\nA,met,"[""B"", ""C""]",2011', "row 2.*a list"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(tmp_path, table, cause):
    (tmp_path / "a.csv").write_text(table)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["José Núñez", "Françoise Lefèvre", "Søren Åberg", "São Paulo", "Zoë"]),
        ("cp1250", ["Michał Żółkiewicz", "Huta Świętokrzyska", "Małgorzata Bąk"]),
        ("cp1250", ["Antonín Dvořák", "Plzeň", "Jiří Šťastný"]),
        ("cp1251", ["Газпром", "Сибнефть"]),
        ("cp1253", ["Αθήνα", "Θεσσαλονίκη"]),
        ("gb18030", ["联想集团", "摩托罗拉"]),
        ("cp949", ["삼성전자", "현대자동차"]),
        ("utf-16-le", ["Zoë"]),
    ],
)
def test_an_encoding_is_found_and_named(tmp_path, encoding, names):
    table = "s,r,o,t\n" + "".join(f"{name},met,B,2011\n" for name in names)
    (tmp_path / "a.csv").write_text(table, encoding)
    assert read(tmp_path / "a.csv") == [f"{name}|met|B|2011" for name in names]
    assert table.encode(read_fact_file(tmp_path / "a.csv").encoding) == table.encode(encoding)


def test_a_given_encoding_is_for_what_is_not_utf8(tmp_path):
    for saved in ("mac-roman", "utf-8"):
        (tmp_path / "a.csv").write_text("s,r,o,t\nZoë,met,B,2011", saved)
        assert read(tmp_path / "a.csv", encoding="mac-roman") == ["Zoë|met|B|2011"]


def test_a_stray_byte_in_utf8_garbles_nothing(tmp_path):
    table = "s,r,o,t\nZoë Núñez,met,Łódź,2011\n".encode() + b"A\xe9,met,B,2011"
    (tmp_path / "a.csv").write_bytes(table)
    assert read(tmp_path / "a.csv") == ["Zoë Núñez|met|Łódź|2011", "Aé|met|B|2011"]


@pytest.mark.parametrize(
    ("frequency", "count", "expected"),
    [("D", 15037, "2011-03-04"), ("M", 494, "2011-03"), ("Y-DEC", 41, "2011")],
)
def test_a_period_of_pandas_is_no_number(tmp_path, frequency, count, expected):
    marks = {"ARROW:extension:name": "pandas.period"}
    marks["ARROW:extension:metadata"] = json.dumps({"freq": frequency})
    fields = [
        *(pa.field(name, pa.string()) for name in "sro"),
        pa.field("t", pa.int64(), metadata=marks),
    ]
    pq.write_table(
        pa.table([["A"], ["met"], ["B"], [count]], schema=pa.schema(fields)), tmp_path / "a.parquet"
    )
    assert read(tmp_path / "a.parquet") == [f"A|met|B|{expected}"]


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz", "a.json", "a.csv.GZ"])
def test_json_and_gzipped_tables(tmp_path, name):
    rows = [
        {"subject": "A", "relation": "met", "object": None, "date": 2011},
        {"date": "2012-05", "object": "C", "relation": "met", "subject": "A", "note": {"n": 1}},
    ]
    text = json.dumps(rows, indent=1) if name == "a.json" else "\n".join(map(json.dumps, rows))
    text = "s,r,o,t\nA,met,,2011\nA,met,C,2012-05" if "csv" in name else text
    pack = gzip.compress if name.lower().endswith(".gz") else bytes
    (tmp_path / name).write_bytes(pack(text.encode()))
    assert read(tmp_path / name) == ["A|met|None|2011", "A|met|C|2012-05"]


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("yyyy", "2011"),
        ("[$-409]mmmm\\ yyyy;@", "2011-03"),
        ('"dated "mm/yy', "2011-03"),
        ("dddd, d mmmm yyyy", "2011-03-01"),
        ("[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2011-03-01"),
    ],
)
def test_a_workbooks_date_is_as_precise_as_it_is_shown(tmp_path, shown, expected):
    book = openpyxl.Workbook()
    for row in (["Deals"], HEADER, ["A", "met", "B", date(2011, 3, 1)]):
        book.active.append(row)
    book.active.merge_cells("A1:D1")
    book.active["D3"].number_format = shown
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == [f"A|met|B|{expected}"]


LONG = "x" * 100_000


@pytest.mark.parametrize(
    ("column", "options"),
    [
        (pa.array([LONG] * 100), {}),
        (pa.array([LONG] * 100), {"use_dictionary": False}),
        (pa.array([LONG] * 100), {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}),
        (pa.array([LONG] * 100).dictionary_encode(), {}),
        (pa.array([[{"a": LONG}] * 100]), {}),
        (pa.array([LONG.encode()] * 100, pa.binary(len(LONG))), {}),
        (pa.array([[0] * 1_000_000]), {}),
    ],
)
def test_parquet_is_limited_by_what_it_unpacks_to(tmp_path, monkeypatch, column, options):
    monkeypatch.setattr(limits, "TABLE_FILE", 2**22)
    pq.write_table(pa.table({"a": column}), tmp_path / "a.parquet", compression="zstd", **options)
    with pytest.raises(InputError, match=r"a\.parquet unpacks to more than 4 MB"):
        read(tmp_path / "a.parquet")
