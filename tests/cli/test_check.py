import json

from typer.testing import CliRunner

from tests.builders import FACT_FILES
from timeloom.cli import app


def check(name, *options):
    return CliRunner().invoke(app, ["check", str(FACT_FILES / name), *options])


def test_json_says_what_was_read():
    summary = json.loads(check("title_and_gaps.csv", "--json").stdout)
    counts = [
        summary[key] for key in ("facts", "entities", "relations", "first", "last", "repeated")
    ]
    assert counts == [5, 5, 3, "2011-03-04", "2013-07-14", 0]
    assert summary["columns"] == {
        "subject": "Head",
        "relation": "Predicate",
        "object": "Tail",
        "date": "Date",
    }
    assert summary["rows"] == json.loads(check("clean.tsv", "--json").stdout)["rows"]


def test_check_says_how_it_read_a_table_of_terms(tmp_path):
    path = tmp_path / "staff.csv"
    path.write_text("Name,Employer,Joined,Left,Pay,Town\nIlse,Norvik,2000,,$90k,Osk\n")
    lines = [
        " ".join(line.split()) for line in check(path, "--blank-end=ongoing").stdout.split("\n")
    ]
    assert lines[lines.index("layout terms") + 1 : -1] == [
        'columns subject=Name, relation="works at", object=Employer, start=Joined, end=Left',
        "text columns Town",
        "number columns Pay",
        "note The column 'Pay' is in $.",
        "rows",
        "Ilse | works at | Norvik | 2000 to now",
    ]


def test_a_bad_row_fails_or_is_listed():
    refused = check("bad_date.csv")
    assert refused.exit_code == 1
    assert "row 5: can't read the date '2012-02-30'" in refused.stderr
    skipped = check("bad_date.csv", "--bad-rows", "skip").stdout
    assert "NA | Accuse | Police (Côte d'Ivoire) | 2011-03-25" in skipped
    assert "skipped row 5" in skipped


def test_a_bad_option_and_a_missing_file_get_messages():
    assert "date_order" in check("clean.tsv", "--date-order", "sideways").stderr
    assert "no such file" in check("absent.csv").stderr
