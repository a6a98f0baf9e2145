"""Documents as people save them, from the file to dated events. The values are model-labelled."""

import shutil

import pytest

from tests.builders import DATA
from timeloom.timeline.building import build_timeline
from timeloom.timeline.entries import find_chronology
from timeloom.timeline.tables import by_document, read_table

ARTICLES = [
    *("byline_only.html", "comment_date.html", "dc_date.html", "jsonld_comment.html"),
    *("related_story.html", "correction.txt", "nexis_loaddate.txt", "weekday_after_date.txt"),
]
RECORDS = [f"recs.jsonl#{name}" for name in ("tz", "epoch", "newsapi", "rfc", "html")]
MESSAGES = ["time.html", "header.docx", "mail.eml", "articles.csv#1", *RECORDS]
FORMS = ["form_fields.pdf", "form_overprinted.pdf"]
BOUGHT, SUED = "acquired 2021-03-12", "sued 2019-09-04"
# Each document's date, and then some of its events in order.
CASES = {
    **{name: ["2019-03-05", "acquired 2019-03-04"] for name in ARTICLES},
    **{name: ["2021-03-13", BOUGHT] for name in MESSAGES},
    **{name: ["2019-03-04", "expire 2022-03-03"] for name in FORMS},
    **{name: [None, BOUGHT] for name in ("strike.md", "strike.html", "hidden.docx")},
    "thread.txt": ["2021-03-13", BOUGHT, "sued 2021-01-04"],
    "hyphen.txt": ["2022-06-01", "acquired 2019-09-04"],
    "softhyph.html": ["2022-06-01", BOUGHT, SUED],
    "hyphen_month.pdf": [
        *("2021-06-16", "acquired 2019-09-14", "sold 2017-11-03", "acquired 2016-05"),
    ],
    "sup.html": [None, "acquired 2011", SUED],
    "footnote_mark.pdf": ["2021-06-16", "sold 2015-07-09", "closed 2014-05-02"],
    "footnote.docx": [None, "acquired 2019-03-04"],
    "pagebreak.pdf": [None, BOUGHT],
    "twocol.pdf": [None, BOUGHT, SUED, "hired 2022-06-01"],
    "chronology.txt": [None, "opened 2004", "acquired 2014-05-09"],
    "chron_head.txt": [None, "opened 1998", "acquired 2004", "sold 2011"],
    "table.html": [None, "opened 2011-03-03", "acquired 2014-05-09", "sold 2016-06-01"],
    "bare_tag.md": [None, "put 2021-05-25", "closed 2021-05-27"],
    "charset.html": [None, "visited 2021-03-12"],
    "caps.txt": [None, BOUGHT, SUED],
}
OPENED, SOLD = "Ardo opened a plant", "Ardo sold Fenn Gas"
RELATIVES = {
    "nested.md": (
        f"# History\n\n## 2004\n\n- 5 March: {OPENED}.\n- June: {SOLD}.\n\n## 2006\n\n"
        "In May, Ardo hired Ren Okafor.\n\n## See also\n\nPell closed its yard.",
        [None, "opened 2004-03-05", "sold 2004-06", "hired 2006-05", "closed ?"],
    ),
    "under_a_dateline.txt": (
        f"Published 1 June 2022\n\n9 May 2014 - {SOLD}, which Pell had founded.",
        ["2022-06-01", "sold 2014-05-09", "founded ?"],
    ),
    "ranges.txt": (
        f"2001–2003: Ardo built a dock.\nSpring 2004: {OPENED}.\nLater: {SOLD}.",
        [None, "built 2001/2003", "opened 2004-03/2004-06", "sold ?"],
    ),
    "plain_years.txt": (f"1998 {OPENED}.\n2004 {SOLD}.", [None, "opened 1998", "sold 2004"]),
    "headlines.txt": (
        "1998: Ardo opens a plant\n2004: Acquisition of Fenn Gas\n2006: Moved to Leeds",
        [None, "opens 1998", "acquisition 2004", "moved 2006"],
    ),
    "chapters.md": (
        f"## 1998: The beginning\n\n{OPENED}.\n\n## 2004: Hard times\n\n{SOLD}.",
        [None, "opened 1998", "sold 2004"],
    ),
    "last_cell.md": (
        f"| What | Cost | When |\n|-|-|-|\n| {OPENED} | 1900 | 25/03/2011 |\n"
        f"| {SOLD} | 20 | 04/05/2014 |",
        [None, "opened 2011-03-25", "sold 2014-05-04"],
    ),
    "year_cells.html": (
        f"<table><tr><td rowspan=2>2004<td>5 March<td>{OPENED}.<tr><td>9 May<td>{SOLD}.</table>",
        [None, "opened 2004-03-05", "sold 2004-05-09"],
    ),
    "diary.txt": (
        f"3 March 2020\n{OPENED}.\n\n9 March 2020\n{SOLD} yesterday.",
        [None, "opened 2020-03-03", "sold 2020-03-08"],
    ),
    "release.txt": (f"March 3, 2020 - {SOLD} yesterday.", ["2020-03-03", "sold 2020-03-02"]),
    "wrapped.txt": (
        f"The firm was founded in\n1998. {OPENED}. It grew until\n2004. {SOLD}.",
        [None, "founded 1998", "opened ?", "sold ?"],
    ),
    "inline_reply.eml": (
        "Date: Sat, 13 Mar 2021 09:00:00 +0000\n\nOn Tue, Jan 5, 2021 at 4:00 PM Bob <\n"
        f"bob@example.org> wrote:\n> Ardo hired Ren Okafor\n> yesterday.\n>\n"
        "> On 1 Dec 2020, at 10:00, "
        f"Cy wrote:\n>> Pell closed its yard yesterday.\n\n{SOLD} yesterday.",
        ["2021-03-13", "hired 2021-01-04", "closed 2020-11-30", "sold 2021-03-12"],
    ),
    "undated_reply.txt": (
        f"{SOLD} yesterday.\n\nFrom: Bob\nSent: 5 January 2021 16:00\n\n{OPENED} yesterday.",
        [None, "sold ?", "opened 2021-01-04"],
    ),
    "history.txt": (
        f"1 June 2022\n\nOn 5 January 1821, Byron wrote:\n\nAll is well.\n\n{SOLD} yesterday.",
        ["2022-06-01", "sold 2022-05-31"],
    ),
    "dates_below.md": (
        f"# News\n\n{OPENED}.\n*5 March 2004*\n\n{SOLD} yesterday.\n*9 June 2006*",
        [None, "opened 2004-03-05", "sold 2006-06-08"],
    ),
    "mixed_headings.txt": (
        f"5 March 2004\n{OPENED}.\n\n2009\n{SOLD}.",
        [None, "opened 2004-03-05", "sold 2009"],
    ),
    "dated_history.txt": (
        f"5 March 2019\nPell closed its yard yesterday.\n\n2004\n{OPENED}.\n\n2009\n{SOLD}.",
        ["2019-03-05", "closed 2019-03-04", "opened 2004", "sold 2009"],
    ),
    "new_year.txt": (
        f"15 December 2018: {OPENED}.\n10 January: {SOLD}.",
        [None, "opened 2018-12-15", "sold 2019-01-10"],
    ),
    "journey.txt": (
        f"13 March 2021\n\nHere it is.\n\nFrom: York\nTo: Leeds\nDate: 20 April\n\n{SOLD} today.",
        ["2021-03-13", "sold 2021-03-13"],
    ),
    "notes.eml": (
        "Date: Sat, 13 Mar 2021 09:00:00 +0000\n\nWe agree.\n\nBob Smith\n01/25/2021 09:00 AM\n"
        f"To: Ann\nSubject: Re: gas\n\n{SOLD} yesterday.",
        ["2021-03-13", "sold 2021-01-24"],
    ),
    "masthead.html": (
        '<div><time datetime="2020-06-01">June 1, 2020</time></div><div><h1>Deal</h1>'
        f"<p>By Ann Lee, March 5, 2019</p><p>{SOLD} yesterday.</p></div>",
        ["2019-03-05", "sold 2019-03-04"],
    ),
    "responses.html": (
        f"<h1>Deal</h1><p>{SOLD} yesterday.</p><h3>2 Responses</h3><ol><li>"
        '<time datetime="2020-06-01">June 1, 2020</time><p>I agree.</p></li></ol>',
        [None, "sold ?"],
    ),
    "letter.txt": (
        f"Date of birth:\n2 May 1961\nDate of letter:\n5 March 2019\n\n{SOLD} yesterday.",
        ["2019-03-05", "sold 2019-03-04"],
    ),
    "numbered_rows.txt": (
        f"No.\tWhen\tWhat\n1\tJune 1998\t{OPENED}.\n2\t2001\t{SOLD}.",
        [None, "opened 1998-06", "sold 2001"],
    ),
    "deadline.txt": (f"To:\tAll\nReply by:\t25 October 2015\n\n{SOLD} today.", [None, "sold ?"]),
    "marks.txt": (f"{OPENED} in 2011¹. {SOLD}[2] in 2014.[3]", [None, "opened 2011", "sold 2014"]),
    "wire.txt": (
        "13 MARCH 2021\n\nTHE NAVY SEIZED TWO SHIPS ON MAY 5. IT RELEASED THE CREW YESTERDAY.",
        ["2021-03-13", "seized 2020-05-05", "released 2021-03-12"],
    ),
    "two_languages.txt": (
        f"{SOLD} on 4 May 2016, and that was the end of the matter for the firm.\n\nArdo a vendu"
        " Fenn Gas le 04/05/2016, et ce fut la fin de cette longue affaire"
        " pour la société et ses clients.",
        [None, "sold 2016-05-04"],
    ),
    "fields.txt": (
        f"HD Deal\nPD 24 September 2016\nET 09:15\nLP\n{SOLD} yesterday.",
        ["2016-09-24", "sold 2016-09-23"],
    ),
    "blog.html": (
        f"<article><h1>Deal</h1><p>{SOLD} yesterday.</p><footer>This was posted on May 5, 2016 by"
        " Ren.</footer></article>",
        ["2016-05-05", "sold 2016-05-04"],
    ),
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory, models):
    folder = shutil.copytree(DATA / "documents", tmp_path_factory.mktemp("saved") / "in")
    for name, (text, _) in RELATIVES.items():
        (folder / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("timeloom.timeline.models.Models", lambda _: models)
        build_timeline([folder], folder.parent / "out")
    keys = dict.fromkeys(("documents", "events", "timexes", "key_dates", "problems"), "document")
    return {
        name: by_document(read_table(folder.parent / "out", name), key)
        for name, key in (keys | {"facts": "source"}).items()
    }


def dated(event):
    """As in "sold 2016-05", with ? for an event that has at most a bound."""
    first, last = event["earliest"], event["latest"]
    if not (first and last):
        return f"{event['text'].lower()} ?"
    if first.day > 1 or last.day < 28:
        unit = "%Y-%m-%d"
    elif (first.month, last.month) == (1, 12):
        unit = "%Y"
    else:
        unit = "%Y-%m"
    start, end = first.strftime(unit), last.strftime(unit)
    period = start if start == end else f"{start}/{end}"
    return f"{event['text'].lower()} {period}"


@pytest.mark.parametrize("name", [*CASES, *RELATIVES])
def test_a_document_and_its_events_are_dated(tables, name):
    day, *events = CASES.get(name) or RELATIVES[name][1]
    (document,) = tables["documents"][name]
    assert (document["date"] and str(document["date"])) == day
    words = {event.split()[0] for event in events}
    assert [dated(e) for e in tables["events"][name] if e["text"].lower() in words] == events


@pytest.mark.parametrize(("column", "count"), [("Year", 2), ("Room", 0)])
def test_a_number_is_a_rows_date_only_under_a_fitting_header(column, count):
    table = f"{column}\tNote\n1904\t{OPENED}.\n1930\t{SOLD}."
    assert len(find_chronology(table).entries) == count


def test_every_case_is_tested():
    tested = {name.partition("#")[0] for name in CASES} | {"fr.txt"}
    assert tested == {path.name for path in (DATA / "documents").iterdir()}


@pytest.mark.parametrize("name", ["strike.md", "strike.html", "hidden.docx", "two_languages.txt"])
def test_struck_hidden_and_foreign_text_gives_no_date(tables, name):
    assert len(tables["timexes"][name]) == 1


@pytest.mark.parametrize("name", FORMS)
def test_a_filled_form_gives_its_key_dates_and_keeps_its_text(tables, name):
    dates = {row["name"]: str(row["date"]) for row in tables["key_dates"][name]}
    assert dates == {"agreement date": "2019-03-04", "expiration": "2022-03-03"}
    assert "March 4, 2019 between Norvik Ltd" in tables["documents"][name][0]["text"]


@pytest.mark.parametrize(
    ("name", "parties"),
    [
        *((name, ("Helix Corp", "Borealis Labs")) for name in ("chronology.txt", "chron_head.txt")),
        *((name, ("Helix Corp", "Borealis Labs")) for name in ("table.html", "pagebreak.pdf")),
        ("caps.txt", ("Quill Partners", "Marrow Systems")),
        ("charset.html", ("Lech Wałęsa", "Łódź")),
        ("recs.jsonl#html", ("AT&T", "Marrow Systems")),
        ("marks.txt", ("Ardo LLC", "Fenn Gas")),
    ],
)
def test_names_are_whole_and_hold_no_date(tables, name, parties):
    assert parties in [(fact["subject"], fact["object"]) for fact in tables["facts"][name]]


def test_a_sentence_in_capitals_is_quoted_as_written(tables):
    assert tables["events"]["caps.txt"][0]["sentence"].startswith("HELIX CORP ACQUIRED")


def test_french_is_listed_and_an_encoding_is_named(tables):
    (french,), (polish,) = tables["problems"]["fr.txt"], tables["problems"]["charset.html"]
    assert french["failed"] and "not English" in french["cause"]
    assert not tables["documents"]["fr.txt"]
    assert not polish["failed"] and "windows-1250" in polish["cause"]


def test_titles_are_kept(tables):
    titles = [tables["documents"][n][0]["title"] for n in (*ARTICLES, "mail.eml", "strike.md")]
    assert titles == [*["Norvik buys Tessel"] * len(ARTICLES), "deal", None]
