from unittest import mock

import tinycss2

from timeloom.text.html import parse_html


def test_one_pass_over_the_style_sheet_finds_hidden_and_raised_text():
    style = "<style>.old{display:none}.note{vertical-align:super}</style>"
    page = f"{style}<p>In <b class=old>2010</b>2011<b class=note>3</b>."
    with mock.patch("tinycss2.parse_stylesheet", wraps=tinycss2.parse_stylesheet) as parse:
        assert parse_html("a.html", page).text == "In 2011³."
    assert parse.call_count == 1
