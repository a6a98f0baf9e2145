import pytest

from timeloom.text.archives import split_articles
from timeloom.text.source import Source

LONG = "Ardo sold its fleet to a buyer from the north on Monday."
BRIEF = "Pell closed on 4 May 2016."


def split(text):
    return list(split_articles(Source("a.txt", text)))


@pytest.mark.parametrize(
    "layout",
    [
        "{text}\nEnd of Document\n",
        "{number} of 3 DOCUMENTS\n\n{text}\n\n",
        "Document {number} of 3\n{text}\nEnd of Document\n",
        "{text}\nDocument LBA0000020160504ec54000a{number}\n",
    ],
)
@pytest.mark.parametrize("texts", [[BRIEF, LONG, LONG], [LONG, BRIEF, LONG], [LONG, BRIEF, BRIEF]])
def test_a_short_article_is_a_document_and_keeps_its_number(layout, texts):
    numbered = list(enumerate(texts, 1))
    export = "".join(layout.format(number=number, text=text) for number, text in numbered)
    assert split(export) == [Source(f"a.txt#{number}", text) for number, text in numbered]


@pytest.mark.parametrize(
    "export",
    [
        f"{BRIEF}\n1 of 2 DOCUMENTS\n{LONG}\n2 of 2 DOCUMENTS\n{LONG}",
        f"{LONG}\nEnd of Document\n{LONG}\nEnd of Document\n{BRIEF}",
    ],
)
def test_a_few_words_outside_the_articles_are_quoted_in_a_note(export):
    *articles, note = split(export)
    assert [article.text for article in articles] == [LONG, LONG]
    assert BRIEF in note.cause and not note.failed


def test_a_single_article_stays_whole():
    text = f"{LONG}\nEnd of Document\nPage 2 of 2"
    assert split(text) == [Source("a.txt", text)]
