"""Tables of terms of office, under headings that people use. The readings are model-labelled."""

import pandas as pd
import pytest

from timeloom.ask.fact_frames import read_fact_frame
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import FACTS, facts_of, other_columns
from timeloom.kg.reading import read_fact_file

CELLS = {"P": "Ilse Marren", "R": "CEO", "O": "Norvik", "S": "2000", "E": "2014"}
CELLS |= {"x": "Other", "n": "17", "h": "Dr", "F": "Ilse", "L": "Marren", "T": "2000–2014"}
ENTITY = "http://www.wikidata.org/entity/"


@pytest.fixture
def read(tmp_path):
    def read(text, name="terms.csv", **settings):
        (tmp_path / name).write_text(text, "utf-8")
        return read_fact_file(tmp_path / name, FactReading(**settings))

    return read


def lines(fact_file):
    rows = (fact.as_row() for fact in facts_of(fact_file.table))
    return [
        "|".join(str(row[key]) for key in ("subject", "relation", "object", "start"))
        + f"|{'now' if row['ongoing'] else row['end']}"
        for row in rows
    ]


def table(header, cells):
    return f"{header}\n{','.join(CELLS[letter] for letter in cells)}\n"


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("name,role,organisation,from,to", "PROSE"),
        ("Company,Position,Full Name,End Date,Start Date", "ORPES"),
        (
            "Employee ID,Employee Name,Job Title,Department,Employer,Hire Date,Termination Date",
            "nPRxOSE",
        ),
        ("employee,name,job,firm,joined,left", "nPROSE"),
        ("officer_name,officer_role,company_name,appointed_on,resigned_on", "PROSE"),
        ("Title,First name,Surname,Post,Institution,Date appointed,Date left", "hFLROSE"),
        ("First,Last,Role,Manager,Company,Since,Until", "FLRxOSE"),
        ("Name,Surname,Role,Org,Start year,End year", "FLROSE"),
        ("Minister,Office,Department,Party,Took office,Left office", "PROxSE"),
        ("Holder,Title,Country,Reign start,Reign end", "PROSE"),
        ("Name,Office,Party,City,Country,Assumed office,Stepped down", "PRxOxSE"),
        ("Name of person,Designation,Name of the company,Date of joining,Date of leaving", "PROSE"),
        ("Name,Role,Company,Appointment,Resignation,Source", "PROSEx"),
        ("Name,Appointment,Unit,From (year),To (year)", "PROSE"),
        ("Person,Role,Organization,Tenure", "PROT"),
        ("Company,CEO,From,To", "OPSE"),
        ("CEO name,Company,Years", "POT"),
        ("Emp Name,Current Role,Previous Company,Host Institution,DOJ,DOL", "PRxOSE"),
        ("Name,Rank,Unit,Discharged,Joined", "PROES"),
        ("who,capacity,body,first_day,last_day", "PROSE"),
    ],
)
def test_the_role_is_the_relation(read, header, cells):
    fact_file = read(table(header, cells))
    assert lines(fact_file) == ["Ilse Marren|CEO|Norvik|2000|2014"]
    assert (fact_file.layout, fact_file.table["kind"].to_pylist()) == ("terms", ["state"])
    assert len(other_columns(fact_file.table)) == sum(map(cells.count, "xnh"))


@pytest.mark.parametrize(
    ("header", "cells", "triple"),
    [
        ("name,position,start,end", "PRSE", "position held|CEO"),
        ("Post,Incumbent,Party,Term start,Term end", "RPxSE", "position held|CEO"),
        ("Prime Minister,Party,Took office,Left office", "PxSE", "position held|Prime Minister"),
        ("Mayor,From,To", "PSE", "position held|Mayor"),
        ("Name,Office,Term", "PRT", "position held|CEO"),
        ("person,employer,from,to", "POSE", "works at|Norvik"),
        ("Title,Name,Company,Start,End", "hPOSE", "works at|Norvik"),
        ("Employee,Team,Hired,Departed", "POSE", "works at|Norvik"),
        ("Player,Position,Club,Signed,Released", "PxOSE", "plays for|Norvik"),
        ("Club,Head Coach,Appointed,Dismissed", "OPSE", "Head Coach|Norvik"),
        ("Student,University,Enrolled,Graduated", "POSE", "attended|Norvik"),
        ("Name,University,From,To", "POSE", "affiliated with|Norvik"),
        ("Name,Committee,Joined,Left", "POSE", "member of|Norvik"),
        ("person,personLabel,spouse,spouseLabel,start,end", "nPnOSE", "spouse|Norvik"),
        ("Name,Party,From,To", "POSE", "member of|Norvik"),
        ("Member,Constituency,Party,Elected,Left", "POxSE", "represents|Norvik"),
    ],
)
def test_a_missing_role_or_organisation_follows_from_the_headings(read, header, cells, triple):
    assert lines(read(table(header, cells))) == [f"Ilse Marren|{triple}|2000|2014"]


@pytest.mark.parametrize(
    ("header", "cells", "cause"),
    [
        ("name,role,position,company,from,to", "PRxOSE", "'role' and 'position' could each be"),
        ("name,role,company,employer,from,to", "PROxSE", "'company' and 'employer' could each be"),
        ("President,Vice President,From,To", "PxSE", "'President' and 'Vice President' could each"),
        ("name,role,company,year", "PROS", "only one date, 'year'.*start=year"),
        ("Name,Party,Took office,Left office", "PxSE", "no column says which office"),
        ("name,colour,size,from,to", "PxxSE", "no column is recognised"),
        ("subject,relation,thing,from,to", "PRxSE", "no column is recognised as the object"),
        ("Name,Role,Joined,Recalled,Back home", "PRSEE", "'Recalled' and 'Back home' could each"),
        ("subject,object,from,to", "POSE", "no column is recognised as the relation"),
        ("player,club,from,to", "POxx", "can't read the date 'Other'"),
        ("Ren Okafor,CEO,1990,2000", "PRSE", "no column is recognised"),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(read, header, cells, cause):
    with pytest.raises(InputError, match=cause):
        read(table(header, cells))


def test_dates_under_unknown_headings_go_by_their_order(read):
    fact_file = read("Name,Role,Born,Out,In\nIlse,CEO,1960,2014,2000\nRen,CEO,1970,present,2014\n")
    assert lines(fact_file) == [
        "Ilse|position held|CEO|2000|2014",
        "Ren|position held|CEO|2014|now",
    ]
    assert fact_file.notes[0] == "'In' is taken as the start, by its dates."


def test_a_row_of_totals_is_no_term(read):
    with pytest.raises(InputError, match="row 3: the date is blank"):
        read("name,role,company,from,to,pay\nA,CEO,N,2001,2002,5\nTotal,,,,,5\n")


def test_one_named_column_settles_the_rest(read):
    text = table("name,role,position,company,from,to", "PxROSE")
    assert lines(read(text, columns="relation=position")) == ["Ilse Marren|CEO|Norvik|2000|2014"]
    assert lines(read(table("name,role,company,year", "PROS"), columns="start=year")) == [
        "Ilse Marren|CEO|Norvik|2000|None"
    ]


@pytest.mark.parametrize(
    ("span", "dates"),
    [
        ("2000-2014", "2000|2014"),
        ("1998–03", "1998|2003"),
        ("4 May 2000 - June 2014", "2000-05-04|2014-06"),
        ("2000-05-04 to 2014-06-01", "2000-05-04|2014-06-01"),
        ("2011-present", "2011|now"),
        ("since 2011", "2011|now"),
        ("2011–", "2011|None"),
        ("2011", "2011|2011"),
    ],
)
def test_both_dates_in_one_cell(read, span, dates):
    assert lines(read(f"Mayor;Town;Term\nIlse;Osk;{span}\n")) == [f"Ilse|Mayor|Osk|{dates}"]


def test_a_span_that_may_be_a_month_is_refused(read):
    with pytest.raises(InputError, match=r"2001-04.*both years in full"):
        read("Mayor,Town,Term\nIlse,Osk,2001-04\n")


def test_blank_cells_stay_unknown_unless_a_blank_end_is_ongoing(read, tmp_path):
    text = "name,role,company,from,to\nA,CEO,N,2001,\nB,,N,2002,?\nC,CFO,,,2003\nD,CTO,N,2004,n/a\n"
    unknown = ["A|CEO|N|2001|None", "B|works at|N|2002|None", "C|CFO|None|None|2003"]
    fact_file = read(text)
    assert lines(fact_file) == [*unknown, "D|CTO|N|2004|None"]
    assert [note[:30] for note in fact_file.notes] == [
        "Rows with an unknown start: 1.",
        "Rows with an unknown end: 3. I",
    ]
    ongoing = read(text, blank_end="ongoing")
    assert lines(ongoing) == ["A|CEO|N|2001|now", *unknown[1:], "D|CTO|N|2004|now"]
    FACTS.write(tmp_path / "stored.parquet", ongoing.table)
    assert lines(read_fact_file(tmp_path / "stored.parquet")) == lines(ongoing)
    with pytest.raises(InputError, match="row 4: the date is blank"):
        read_fact_file(tmp_path / "terms.csv", needs_starts=True)


def test_wikidatas_csv_gives_labels_at_their_precision_and_keeps_namesakes_apart(read):
    fact_file = read(
        "item,itemLabel,position,positionLabel,start,startPrecision,end,endPrecision,replaces\n"
        f"{ENTITY}Q1,Jon Ek,{ENTITY}Q9,Mayor,1990-01-01T00:00:00Z,9,1994-05-01T00:00:00Z,10,\n"
        f"{ENTITY}Q2,Jon Ek,{ENTITY}Q9,Mayor,1994-05-02T00:00:00Z,11,,,Jon Ek\n"
        f"{ENTITY}Q3,Ada Roe,{ENTITY}Q9,Mayor,,,1990-01-01T00:00:00Z,9,\n"
    )
    assert lines(fact_file) == [
        "Jon Ek (Q1)|position held|Mayor|1990|1994-05",
        "Jon Ek (Q2)|position held|Mayor|1994-05-02|None",
        "Ada Roe|position held|Mayor|None|1990",
    ]
    assert fact_file.headers == {
        "subject": "itemLabel",
        "object": "positionLabel",
        "start": "start",
        "end": "end",
    }


def test_sparqls_tsv_loses_its_marks(read):
    kind = "^^<http://www.w3.org/2001/XMLSchema#"
    text = (
        "?person\t?personLabel\t?employer\t?employerLabel\t?start\t?startPrecision\t?end\n"
        f'<{ENTITY}Q1>\t"Jon Ek"@en\t<{ENTITY}Q8>\t"Norvik"@en-gb'
        f'\t"1990-01-01T00:00:00Z"{kind}dateTime>\t"9"{kind}integer>\t\n'
    )
    assert lines(read(text, "query.tsv")) == ["Jon Ek|works at|Norvik|1990|None"]


def test_a_dataframe_of_three_columns():
    frame = pd.DataFrame({"Mayor": ["Ilse"], "From": [2011], "To": [None]})
    facts = read_fact_frame(frame, FactReading(blank_end="ongoing"))
    assert lines(facts) == ["Ilse|position held|Mayor|2011|now"]
