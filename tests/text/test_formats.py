"""What each format's reader keeps, leaves out, and takes for the date and the title."""

import json
import re
from email.message import EmailMessage

import docx
import pytest

from timeloom.text.hyphens import with_whole_words
from timeloom.text.language import foreign_language
from timeloom.text.reading import read_sources
from timeloom.timeline.given_dates import day_reader

STORY = "<h1>Deal</h1><p>Ardo sold its fleet.</p>"


def read_day(written):
    return day_reader([written], None)(written)


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_sources(name, tmp_path / name))


def linked(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>{STORY}'


@pytest.mark.parametrize(
    ("page", "declared"),
    [
        (f'<meta name="DCTERMS.issued" content="2019-03-05">{STORY}', True),
        (f'<meta name="citation_publication_date" content="2019/03/05">{STORY}', True),
        (f'<meta name="parsely-pub-date" content="2019-03-05T10:00:00Z">{STORY}', True),
        (f'<meta property="article:modified_time" content="2019-03-05">{STORY}', False),
        (f'<meta name="publisher" content="Courier 2019">{STORY}', False),
        (
            linked(
                {
                    "@graph": [
                        {"@type": "WebSite", "datePublished": "2001-01-01"},
                        {"@type": "BlogPosting", "datePublished": "2019-03-05"},
                    ]
                }
            ),
            True,
        ),
        (linked({"@type": "Article", "comment": {"datePublished": "2019-03-05"}}), False),
        (
            '<h1>Deal</h1><p>Posted on <time datetime="2019-03-05">Tuesday</time> by Ren.</p>'
            '<p>Updated <time datetime="2019-04-01">Monday</time></p><p>Ardo sold its fleet.</p>',
            True,
        ),
        (
            f'<article><time datetime="2023-01-09">Jan 9</time><h2>Storm</h2></article><article>'
            f'{STORY}<footer><time datetime="2019-03-05">5 March</time></footer></article>',
            True,
        ),
        (
            f'{STORY}<div itemtype="https://schema.org/ImageObject">'
            '<meta itemprop="datePublished" content="2019-03-05"></div>',
            False,
        ),
        ('<p>Ardo sold its fleet on <time datetime="2019-03-05">5 March</time>.</p>', False),
        (f'{STORY}<ol class="comment-list"><li><time datetime="2019-03-05">Now</time></ol>', False),
    ],
)
def test_a_page_declares_only_its_own_articles_date(tmp_path, page, declared):
    (source,) = read(tmp_path, "a.html", page)
    expected = "2019-03-05" if declared else None
    assert (source.declared and read_day(source.declared).isoformat()) == expected


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.html", '<p>On <span style="text-decoration: line-through">1</span>2 May', "On 2 May"),
        ("a.html", "<style>.c{text-decoration:line-through}</style>On <b class=c>1</b>2", "On 2"),
        ("a.html", "<style>@media print{p{display:none}}body{display:none}</style><p>On 2", "On 2"),
        ("a.html", "<style>.t{display:none}.t.on{display:block}</style><p class='t on'>On", "On"),
        ("a.html", "<p>On 2<sup>nd</sup> May 2011<sup><a>[3]</a></sup>.", "On 2nd May 2011³."),
        ("a.html", '<div class="comments"><p>All there is.</p></div>', "All there is."),
        ("a.html", "<header><nav>Home</nav>1 May 2020</header><h1>Deal</h1>", "Deal"),
        (
            "a.html",
            "<table><tr><td rowspan=2><p>2011</p><td>One<tr><td>Two</table>",
            "2011\tOne\n\n2011\tTwo",
        ),
        (
            "a.md",
            "<title> is a tag.\n\nSo is <del> here.",
            "<title> is a tag.\n\nSo is <del> here.",
        ),
        ("a.md", "Use <s> first.\n\nThen </s> last.", "Use <s> first.\n\nThen last."),
        (
            "a.md",
            "A `<b>` and List<String> <!-- no --> <del>1</del>2.",
            "A <b> and List<String> 2.",
        ),
        ("a.jsonl", '{"text": "A <b> tag &amp; R&D&copy."}', "A <b> tag & R&D&copy."),
        ("a.json", '{"content": {"rendered": "<p>One.</p><p>Two.</p>"}}', "One.\n\nTwo."),
        ("a.json", '{"response": {"results": [{"fields": {"bodyText": "One."}}]}}', "One."),
        ("a.csv", f'id;text\n1;"{"Word " * 30_000}"', "Word " * 30_000),
    ],
    ids=lambda value: value[:30],
)
def test_text_is_read_as_it_is_shown(tmp_path, name, content, text):
    (source,) = read(tmp_path, name, content)
    assert re.sub(" +", " ", source.text.strip()) == text.strip()


@pytest.mark.parametrize(
    "written",
    [
        "1615626000000",
        "Sat Mar 13 23:00:00 +0000 2021",
        "Sat, 13 Mar 2021 23:30:00 -0800 (PST)",
        "20210313T090000Z",
        "March 13, 2021 at 9:00 a.m. ET",
        "2021-03-13 09:00:00.5+05",
    ],
)
def test_a_timestamp_gives_its_own_day(written):
    assert read_day(written).isoformat() == "2021-03-13"


@pytest.mark.parametrize(
    ("cut", "whole"),
    [
        ("on 4 SEP-\r\nTEMBER 2019", "on 4 SEPTEMBER 2019"),
        ("bought Bore-\n   alis Labs", "bought Borealis Labs"),
        ("it ac\xad\nquired the firm", "it acquired the firm"),
        ("for twenty-\nfive years", "for twenty-five years"),
        ("a three-\nyear term", "a three-year term"),
        ("in mid-\nMarch 2019", "in mid-March 2019"),
        ("it re-\nsigned and re-signed", "it re-signed and re-signed"),
        ("the club re-\nsigned him", "the club re-signed him"),
        ("they re-\ncovered the sofa", "they re-covered the sofa"),
        ("it re-\nsigned and ac-\nquired, re-signing", "it re-signed and acquired, re-signing"),
        ("he re-\nsigned; his resignation", "he resigned; his resignation"),
        ("the min-\nister re-\nsigned", "the minister resigned"),
        ("he re\xad\nsigned", "he resigned"),
        ("he re-\nported it", "he reported it"),
        ("two-\nand three-year terms", "two- and three-year terms"),
        ("the ac-\nqui-\nsition ended", "the acquisition ended"),
        ("from 1999-\n2004", "from 1999- 2004"),
    ],
)
def test_a_cut_word_is_joined_and_a_compound_keeps_its_hyphen(cut, whole):
    assert " ".join(with_whole_words(cut).split()) == whole


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("La empresa compró una fábrica muy grande el 3 de mayo de 2020.", "es"),
        ("DIE FIRMA HAT AM 12. MÄRZ 2021 EINE FABRIK GEKAUFT UND WAR ZUFRIEDEN.", "de"),
        ("トヨタは2011年3月4日に日野を買収したと発表しました。", "ja"),
        ("Merci bien.", None),
        ("Société des Eaux de la Vallée sued Banco de los Andes y del Sur in 2000.", None),
        ("Sales rose sharply last year; profits fell again in 2019.", None),
    ],
)
def test_only_a_text_that_is_clearly_foreign_is_not_english(text, language):
    assert foreign_language(text) == language


def test_a_mailbox_gives_each_message_and_attachment(tmp_path):
    mail = EmailMessage()
    mail["Subject"], mail["Date"] = "Re: Łódź", "Sat, 13 Mar 2021 09:00:00 +0000"
    mail.set_content("We met on 3 May 4 May.")
    mail.add_alternative("<p>We met on <s>3 May</s>4 May.</p>", subtype="html")
    mail.add_attachment("It rained.", filename="notes.txt")
    mail.add_attachment(b"?", "application", "zip", filename="more.zip")
    second = b"Subject: Plans\n\n>From here on, we wait.\nFrom now on too.\n"
    separator = b"From ann@example.org Sat Mar 13 09:00:00 2021\n"
    readings = read(tmp_path, "a.mbox", separator + bytes(mail) + b"\n" + separator + second)
    assert [(name, text[:44].strip()) for name, text, *_ in readings] == [
        ("a.mbox#1", "We met on 4 May."),
        ("a.mbox#1#notes.txt", "It rained."),
        ("a.mbox#1#more.zip", "is not txt, Markdown, HTML, PDF, docx, e-mai"),
        ("a.mbox#2", "Plans\n\nFrom here on, we wait.\nFrom now on to"),
    ]
    assert readings[0].title == "Re: Łódź" and readings[2].failed


def test_word_hides_and_strikes_by_style_too(tmp_path):
    document = docx.Document()
    document.add_heading("The lease", 0)
    document.styles.add_style("Gone", docx.enum.style.WD_STYLE_TYPE.CHARACTER).font.strike = True
    paragraph = document.add_paragraph("It ends in ")
    paragraph.add_run("2018", "Gone")
    paragraph.add_run("2019").font.double_strike = True
    paragraph.add_run("2021", "Gone").font.strike = False
    paragraph.add_run("4").font.superscript = True
    document.save(tmp_path / "a.docx")
    (source,) = read_sources("a.docx", tmp_path / "a.docx")
    assert (source.title, source.text) == ("The lease", "The lease\n\nIt ends in 2021⁴")


def test_each_article_of_an_archives_export_is_a_document(tmp_path):
    article = "{}\nThe Courier\n\nArdo sold its fleet to a buyer from the north.\nEnd of Document\n"
    readings = read(tmp_path, "a.txt", article.format("First deal") + article.format("Second deal"))
    titles = [(article.name, article.title) for article in readings]
    assert titles == [("a.txt#1", "First deal"), ("a.txt#2", "Second deal")]
