"""The model-labelled corpora as dated texts, in the forms in which users bring such texts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from timeloom.corpora.dated_events import DatedEvent, DatedText
from timeloom.corpora.event_labels import EventLabel
from timeloom.nlp.documents import Document
from timeloom.nlp.segmentation import lay_out
from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.values import exact_day, read_period

Labels = Mapping[str, Sequence[EventLabel]]

_TITLE = re.compile(r'title="([^"]*)"')
_ONE_UNDATED_ARTICLE_IN = 12
# A biography may be given a date long after all that it tells.
_LONG_AFTER = date(2024, 5, 14)


def articles(documents: Sequence[Document], labels: Labels) -> Iterator[DatedText]:
    """Yield TDG's articles, every second one under its headline and its date line.

    A few training articles lose their date, so that a model learns to do without one.
    """
    for number, document in enumerate(documents):
        if not labels.get(document.name):
            continue
        date_line = " ".join(document.sentences[0])
        timexes = find_timexes(date_line.replace(" ,", ","), Setting())
        written = exact_day(timexes[0].value) if timexes else None
        heading = f"{headline(document.name)}\n\n{date_line}\n\n" if number % 2 else ""
        if document.split == "train" and number % _ONE_UNDATED_ARTICLE_IN == 0:
            written = None
        yield _as_text(document, labels[document.name], written, heading, first_sentence=1)


def headline(name: str) -> str:
    """Return the title in a TDG article's name."""
    return match[1] if (match := _TITLE.search(name)) else ""


def biographies(documents: Sequence[Document], labels: Labels) -> Iterator[DatedText]:
    """Yield each biography twice: without a date, and with one that means nothing for it."""
    for document in documents:
        for written in (None, _LONG_AFTER) if labels.get(document.name) else ():
            yield _as_text(document, labels[document.name], written)


def newswire(
    documents: Sequence[Document], labels: Labels, days: Mapping[str, date | None]
) -> Iterator[DatedText]:
    """Yield TimeBank's articles. `days` has the day on which each was written."""
    for document in documents:
        if labels.get(document.name):
            yield _as_text(document, labels[document.name], days[document.name])


def _as_text(
    document: Document,
    labels: Sequence[EventLabel],
    written: date | None,
    heading: str = "",
    first_sentence: int = 0,
) -> DatedText:
    page = lay_out(document)
    skipped = page.words[document.sentence_spans[first_sentence][0]][0]
    # Within a paragraph, the sentences are left for the segmenter to find.
    body = "\n\n".join(part.replace("\n", " ") for part in page.text[skipped:].split("\n\n"))
    shift, events = len(heading) - skipped, []
    for label in labels:
        start, end = page.words[label.word]
        events.append(DatedEvent(start + shift, end + shift, read_period(label.date)))
    return DatedText(document.name, document.split, heading + body, written, events)
