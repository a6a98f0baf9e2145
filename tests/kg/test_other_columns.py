import pyarrow as pa
import pytest

from tests.builders import event
from timeloom.kg.facts import FACTS, fact_table, joined_tables, other_columns
from timeloom.kg.other_columns import typed_column
from timeloom.kg.reading import read_fact_file


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["3", "", "0", "n/a", "-2"], [3, None, 0, None, -2]),
        (["1,200", "35"], [1200, 35]),
        (["1.200", "3,5"], [1200, 3.5]),
        (["1.234.567", "1.200"], [1234567, 1200]),
        (["1 200,50 €", "7 €"], [1200.5, 7]),
        (["1'200", "12,34,567"], [1200, 1234567]),
        (["$1.2bn", "$350m", "Undisclosed", "($40)"], [1_200_000_000, 350_000_000, None, -40]),
        (["2.5 million", "1e-05", ".5", "−4"], [2_500_000, 0.00001, 0.5, -4]),
        (["12%", "7.5%"], [12, 7.5]),
    ],
)
def test_numbers_as_people_write_them(cells, numbers):
    assert typed_column("amount", cells, ".").values.to_pylist() == numbers


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        ("fee", ["3", "4", "free"], "'free' is not a number"),
        ("fee", ["$3", "€4"], "mixes $ and €"),
        ("fee", ["1.200", "7"], "decimal mark"),
        ("fee", ["1.5", "1,5"], "decimal mark"),
        ("race", ["400m", "800m"], None),
        ("room", ["007", "012"], None),
        ("account", ["12345678901234567890"], None),
        ("Employee ID", ["1", "2"], None),
        ("note", ["", ""], None),
    ],
)
def test_what_is_no_plain_quantity_stays_text(heading, cells, reason):
    values, note = typed_column(heading, cells, None)
    assert values.to_pylist() == cells
    assert reason in note if reason else note is None


def test_texts_that_look_the_same_are_the_same():
    cells = ["Côte", "Co\u0302te", " Côte\xa0"]
    assert typed_column("country", cells, ".").values.unique().to_pylist() == ["Côte"]


@pytest.mark.parametrize(("mark", "fee"), [(",", 1.2), (";", "1.200")])
def test_three_decimals_are_unclear_between_semicolons(tmp_path, mark, fee):
    (tmp_path / "a.csv").write_text("s,r,o,t,fee\nA,paid,B,2011,1.200\n".replace(",", mark))
    assert read_fact_file(tmp_path / "a.csv").table["fee"].to_pylist() == [fee]


def with_fee(fee):
    return fact_table([event("A", "paid", "B", "2011")], ["a.csv:2"]).append_column("fee", [[fee]])


def test_numbers_that_the_first_release_stored_as_text_are_numbers(tmp_path):
    stored = with_fee("12").append_column("note", pa.array(["007"]))
    FACTS.write(tmp_path / "facts.parquet", stored)
    table = read_fact_file(tmp_path / "facts.parquet").table
    assert other_columns(table) == {"fee": "number", "note": "text"}
    assert table.to_pylist() == [stored.to_pylist()[0] | {"fee": 12}]


@pytest.mark.parametrize(("fees", "joined"), [([1, 2.5], [1, 2.5]), ([1, "free"], ["1", "free"])])
def test_split_tables_agree_on_a_columns_type(fees, joined):
    assert joined_tables([with_fee(fee) for fee in fees])["fee"].to_pylist() == joined
