import gzip
import json
import zipfile
from pathlib import Path

import docx
import pytest
from fpdf import FPDF
from PIL import Image

from timeloom.nlp.prose import LONGEST_SENTENCE, segment_prose
from timeloom.storage import limits
from timeloom.text.boilerplate import without_boilerplate
from timeloom.text.files import find_files, format_of
from timeloom.text.formats import FORMAT_BY_SUFFIX, FORMATS
from timeloom.text.reading import read_sources
from timeloom.text.source import Problem, Source

STORY = ["Café opens", "The café opened on 3 March 2020.", "It closed a year later."]
MAIL = "Subject: {}\nDate: Wed, 4 Mar 2020 09:00:00 +0000\n\n{} {}\n".format(*STORY)


def read(path):
    return list(read_sources(path.name, path))


def pdf(path, pages, password=None):
    document = FPDF()
    document.set_font("helvetica")
    if password is not None:
        document.set_encryption(owner_password="owner", user_password=password)
    for page in pages:
        document.add_page()
        if page is None:
            document.image(Image.new("L", (20, 28)), 0, 0, 210, 297)
        for paragraph in page or ():
            document.multi_cell(0, 6, paragraph)
            document.ln(10)
    document.output(path)


def word(path):
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = "Printed 9/20/2019"
    for paragraph in STORY[:2]:
        document.add_paragraph(paragraph)
    document.add_table(1, 1).cell(0, 0).text = STORY[2]
    document.save(path)


WRITERS = {
    "utf16.txt": lambda path: path.write_text("\r\n\r\n".join(STORY), "utf-16"),
    "lines.TXT": lambda path: path.write_text("{}\r{} {}".format(*STORY), "cp1252"),
    "a.md": lambda path: path.write_text(
        "# Café opens\nThe *café* opened on [3 March](http://a.example/2011-01-01) 2020.\n\n"
        "- It closed a year later."
    ),
    "a.html": lambda path: path.write_text(
        "<title>1 May 1999</title><nav>2 May 1999</nav><script>'3 May 1999'</script>"
        "<h1>Caf&eacute; opens</h1><!-- 4 May 1999 --><p>The <b>café</b> opened on\n 3&nbsp;March"
        " 2020.<p>It closed a year later.<p hidden>5 May 1999</p><footer>© 1999</footer>"
    ),
    "a.jsonl": lambda path: path.write_text(
        json.dumps({"title": STORY[0], "text": " ".join(STORY[1:])})
    ),
    "a.tml": lambda path: path.write_text(
        "<TimeML><DOCID>7</DOCID><TEXT>Café opens\n\nThe café <EVENT>opened</EVENT> on"
        " <TIMEX3>3 March 2020</TIMEX3>. It closed a year later.</TEXT></TimeML>"
    ),
    "a.pdf": lambda path: pdf(path, [STORY]),
    "only_the_owner_has_a_password.pdf": lambda path: pdf(path, [STORY], password=""),
    "a.docx": word,
    "a.eml": lambda path: path.write_text(MAIL),
    "a.mbox": lambda path: path.write_text(f"From a@example.org Wed Mar  4 09:00:00 2020\n{MAIL}"),
    "a.csv": lambda path: path.write_text('Title,Body\n{},"{}\n{}"\n'.format(*STORY)),
    "a.json": lambda path: path.write_text(
        json.dumps({"articles": [{"title": STORY[0], "content": "<p>{1}<p>{2}".format(*STORY)}]})
    ),
    "a.txt.gz": lambda path: path.write_bytes(gzip.compress("\n\n".join(STORY).encode(), mtime=0)),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_sentences(tmp_path, name):
    WRITERS[name](tmp_path / name)
    source, *notes = read(tmp_path / name)
    is_utf_8 = name not in ("utf16.txt", "lines.TXT")
    assert [note.failed for note in notes] == ([] if is_utf_8 else [False])
    document, page = segment_prose(name, "", source.text)
    assert [" ".join(words).replace(" .", ".") for words in document.sentences] == STORY
    assert [source.text[start:end] for start, end in page.words] == document.words


def test_every_format_in_the_table_has_a_file_in_that_test():
    assert {FORMAT_BY_SUFFIX[format_of(Path(name))] for name in WRITERS} == set(FORMATS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "---\ntitle: A\ndate: '2020-03-04'\n---\nText."),
        ("a.md", "--- \rdate: 2020-03-04 \r--- \rText."),
        ("a.html", '<meta property="article:published_time" content="2020-03-04"><p>Text.'),
        (
            "a.html",
            '<script type="application/ld+json">{"datePublished": "2020-03-04"}</script>Text.',
        ),
        ("a.jsonl", '{"Date": "2020-03-04", "body": "Text."}'),
        ("a.xml", '<TimeML><DCT><TIMEX3 value="2020-03-04"/></DCT><TEXT>Text.</TEXT></TimeML>'),
    ],
)
def test_a_declared_date_is_kept_apart_from_the_text(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert [(source.text, source.declared) for source in read(tmp_path / name)] == [
        ("Text.", "2020-03-04")
    ]


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("a.pdf", lambda path: pdf(path, [None]), "scanned"),
        ("a.pdf", lambda path: pdf(path, [STORY], password="secret"), "encrypted"),
        ("a.pdf", lambda path: path.write_bytes(b"%PDF-1.4 cut short"), "damaged"),
        ("a.docx", lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(99)), "encrypted"),
        ("a.docx", lambda path: zipfile.ZipFile(path, "w").close(), "not a Word file"),
        ("a.txt", lambda path: path.write_text(""), "empty"),
        ("a.html", lambda path: path.write_text("<script>load()</script>"), "empty"),
        ("a.txt", lambda path: path.write_text("{\\rtf1 Text.}"), "another kind"),
        ("a.txt", lambda path: path.symlink_to("gone"), "can't be opened"),
        ("a.txt", lambda path: path.write_text("a " * (limits.DOCUMENT_WORDS + 1)), "limit"),
        ("a.tml", lambda path: path.write_text("<TimeML><TEXT>"), "not well-formed"),
        ("a.xml", lambda path: path.write_text("<rss/>"), "not TimeML"),
        ("a.pptx", lambda path: path.write_text("Text."), "is not txt"),
        ("a.csv", lambda path: path.write_text("name,price\nA,1"), "no column `text`"),
        ("a.json", lambda path: path.write_text('{"name": 1}'), "no articles"),
        ("a.eml", lambda path: path.write_text("Only words."), "not an e-mail"),
        ("a.txt.gz", lambda path: path.write_text("Text."), "not gzipped"),
        ("a.doc", lambda path: path.write_text("Text."), "is not txt"),
    ],
)
def test_an_unreadable_file_gives_its_cause(tmp_path, name, write, cause):
    write(tmp_path / name)
    (problem,) = read(tmp_path / name)
    assert problem.failed and cause in problem.cause and str(tmp_path) not in problem.cause


def test_the_readable_part_of_a_file_is_kept(tmp_path):
    pdf(tmp_path / "a.pdf", [STORY, None])
    source, problem = read(tmp_path / "a.pdf")
    assert STORY[1] in source.text and "not read: 2" in problem.cause
    (tmp_path / "a.jsonl").write_text('{"id": 0, "text": "A."}\n{oops\n[]\n{"id": 0, "text": "B."}')
    first, *problems = read(tmp_path / "a.jsonl")
    assert first == Source("a.jsonl#0", "A.")
    assert [type(problem) for problem in problems] == [Problem] * 3
    assert [problem.cause[:6] for problem in problems] == ["line 2", "line 3", "line 4"]


def test_tracked_changes_read_as_accepted(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("It ends in ")
    for change, year in (("del", "2019"), ("ins", "2021")):
        wrapper = docx.oxml.OxmlElement(f"w:{change}")
        wrapper.append(paragraph.add_run(year)._r)
        paragraph._p.append(wrapper)
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx")[0].text == "It ends in 2021"


def test_names_are_paths_within_the_folder_and_outputs_are_no_documents(tmp_path):
    for name in ("a/x.txt", "a/b/x.txt", "a/.git/y.txt", "a/~$x.docx", "c/x.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).touch()
    for name in ("timeline.json", "index.html"):
        (tmp_path / "a/b" / name).touch()
    (tmp_path / "a/b/loop").symlink_to(tmp_path / "a")
    assert list(find_files([tmp_path / "a"])) == ["b/x.txt", "x.txt"]
    assert list(find_files([tmp_path / "a/x.txt", tmp_path / "c"])) == ["a/x.txt", "c/x.txt"]


def test_headers_and_footers_lose_their_dates_and_no_offset_moves(tmp_path):
    bodies = [f"Clause {word} binds the parties from 1 May 2018 onward. " * 12 for word in "ABC"]
    paged = [["Draft of 2 June 2019", body, f"Page {n} of 3"] for n, body in enumerate(bodies, 1)]
    pdf(tmp_path / "a.pdf", paged[:2])
    stamped = f"{bodies[0]}\n\nSource: HELIX CORP, 10-K, 9/20/2019\n"
    for text in (read(tmp_path / "a.pdf")[0].text, "\n".join(map("\n".join, paged)), stamped):
        cleared = without_boilerplate(text)
        assert "2019" not in cleared and "Page" not in cleared
        assert len(cleared) == len(text) and cleared.count("2018") == text.count("2018")


def test_signatures_with_one_date_are_no_footer():
    text = "".join(f"By: {name}\nDate: 3 March 2020\n{'word ' * 100}.\n" for name in "ABC")
    assert without_boilerplate(text).count("3 March 2020") == 3


def test_wrapped_lines_and_abbreviations_end_no_sentence():
    text = (
        "Helix Corp. Chairman J. Smith said on Sept. 5 that the firm would\n"
        "Move to No. 4 Quay Street, a site that it bought from the town of\n\n"
        "Larkfield and from Tern Inc. The move is due next year, he added."
    )
    sentences = segment_prose("", "", text)[0].sentences
    assert [words[0] for words in sentences] == ["Helix", "The"]


def test_a_long_sentence_is_cut_at_semicolons_and_loses_no_word():
    document, _ = segment_prose("", "", "one two three four five six; " * 100)
    assert len(document.words) == 700
    assert all(len(words) <= LONGEST_SENTENCE and words[-1] == ";" for words in document.sentences)
