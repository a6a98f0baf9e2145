"""Fictional events in the layouts of GDELT, ACLED and UCDP."""

import pytest

from tests.builders import event
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import Fact, facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.time.period import Period


@pytest.fixture
def read(tmp_path):
    def read(text, **settings):
        (tmp_path / "export.CSV").write_text(text, "utf-8")
        return read_fact_file(tmp_path / "export.CSV", FactReading(**settings))

    return read


def gdelt_row(width, actor, code, target):
    """The positions are those of GDELT's codebooks."""
    cells = dict(enumerate(["7", "20190304", "201903", "2019", "2019.1753"]))
    cells |= {6: actor, 16: target, 26: code, 31: "12", 52 if width == 61 else 50: "Osk, Velia"}
    return "\t".join(cells.get(position, "") for position in range(width)) + "\n"


@pytest.mark.parametrize("widths", [(57, 57), (58, 58), (57, 58), (61, 61)])
def test_gdelt_without_a_header(read, widths):
    first, second = widths
    fact_file = read(gdelt_row(first, "VELIA", "042", "") + gdelt_row(second, "", "1823", "REBEL"))
    assert facts_of(fact_file.table) == [
        event("VELIA", "Visit", None, "2019-03-04"),
        event("Unspecified Actor", "Assault bodily", "REBEL", "2019-03-04"),
    ]
    columns = ["source", "EventCode", "category", "country", "NumMentions"]
    assert list(fact_file.table.select(columns).to_pylist()[0].values()) == [
        *("export.CSV:1", "042", "Consult with", "Velia", 12)
    ]


@pytest.mark.parametrize(
    ("header", "codes", "labels"),
    [
        ("EventCode", ["10", "211", "190"], ["Issue a statement", "Ask for material help", "Use"]),
        ("EventRootCode", ["10", "4"], ["Make demands", "Consult"]),
        ("CAMEO code", ["10", "04"], ["Make demands", "Consult"]),
        ("EventCode", ["042", "043", "X"], ["Visit", "Receive a visit", "X"]),
        ("event_code", ["A1", "B2"], ["A1", "B2"]),
    ],
)
@pytest.mark.parametrize("parties", ["SQLDATE,Actor1Name,Actor2Name", "Date,Source,Target"])
def test_cameo_codes_with_or_without_their_zeros(read, parties, header, codes, labels):
    rows = "".join(f"20190304,A,B,{code}\n" for code in codes)
    relations = read(f"{parties},{header}\n{rows}").table["relation"].to_pylist()
    assert [name[: len(label)] for name, label in zip(relations, labels, strict=True)] == labels


def test_codes_that_may_or_may_not_be_roots_are_refused(read):
    with pytest.raises(InputError, match="root codes"):
        read("Date,Source,Target,CAMEOCode\n20190304,A,B,10\n20190304,A,B,14\n")


@pytest.mark.parametrize("tags", ["", "#event+code,#date+occurred,#date+year,,,,,,,,,,\n"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_acled(read, tags, case):
    header = "event_id_cnty,event_date,year,time_precision,event_type,sub_event_type,actor1,actor2"
    text = (
        f"{case(header + ',country,source,notes,fatalities,timestamp')}\n{tags}"
        "VEL1,04 March 2019,2019,1,Battles,Armed clash,Harran Front,Police,Velia,Radio,,3,1552\n"
        "VEL2,2019-03-05,2019,2,Protests,Peaceful protest,Protesters,,Velia,Radio,,0,1552\n"
    )
    fact_file = read(text)
    assert fact_file.layout == "ACLED"
    assert facts_of(fact_file.table) == [
        event("Harran Front", "Armed clash", "Police", "2019-03-04"),
        event("Protesters", "Peaceful protest", None, "2019-03-05"),
    ]
    assert fact_file.table[case("fatalities")].to_pylist() == [3, 0]
    coarse = read(text, columns="relation=event_type")
    assert coarse.table["relation"].to_pylist() == ["Battles", "Protests"]


@pytest.mark.parametrize("tags", ["", ",#date+year,,#group+name+first,,,,#date+start,,\n"])
def test_ucdp_has_events_within_two_dates(read, tags):
    fact_file = read(
        f"id,year,type_of_violence,side_a,side_b,source_date,date_prec,date_start,date_end,best\n{tags}"
        "1,2019,3,Harran Front,Civilians,2019-04-02,4,2019-03-01,2019-03-31,9\n"
    )
    dates = Period.of(2019, 3, 1), Period.of(2019, 3, 31)
    assert facts_of(fact_file.table) == [
        Fact("Harran Front", "one-sided violence", "Civilians", *dates, "event")
    ]
    assert fact_file.table.select(["id", "best", "fatalities"]).to_pylist() == [
        {"id": "1", "best": 9, "fatalities": 9}
    ]


@pytest.mark.parametrize("heading", ["Other party", "Related entity", "Second company"])
def test_a_heading_that_names_the_second_party(read, heading):
    table = read(f"Date,Company,Action,{heading}\n2019-03-04,Norvik,sued,Tessel\n").table
    assert facts_of(table) == [event("Norvik", "sued", "Tessel", "2019-03-04")]
