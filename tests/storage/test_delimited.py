import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timeloom.storage.delimited import delimited_rows

HEADER = ["subject", "relation", "object", "date"]


def read(text):
    return list(delimited_rows(Path("facts.tsv"), text, 4))


def rows_with(cell):
    return st.permutations([cell, "plain", '"quoted" words', ""])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, ['"Weird Al', "met", "Ann", "2011"], ["Bo", "met", "Cy", "2012"]],
        [HEADER, ['"Weird Al" Yankovic', "met", '"', "2011"], ["Bo", "met", "Cy", "2012"]],
        # Read as CSV, the two quotes would merge two rows into one of the right width.
        [HEADER, ["Ann", "sang", '"Heroes', "2011"], ["Bo", "cut", 'a 12"', "2012"]],
        [['"Al, A, B, C', "met", "Ann", "2011"], ["Bo, D, E, F", "met", "Cy", "2012"]],
    ],
)
def test_a_literal_quote_in_a_tsv_cell_is_text(rows, line_end):
    text = line_end.join("\t".join(cells) for cells in rows)
    assert read(text) == list(enumerate(rows, 1))


@settings(derandomize=True)
@given(
    st.lists(st.text('a"\t\n', max_size=3).flatmap(rows_with), max_size=4),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_tsv_file_that_quotes_as_spreadsheets_do_is_unquoted(rows, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter="\t", quoting=quoting).writerows([HEADER, *rows])
    assert [cells for _, cells in read(file.getvalue())] == [HEADER, *rows]
