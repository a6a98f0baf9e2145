"""From a source to parsed and tagged sentences."""

from collections.abc import Sequence
from datetime import date

from timeloom.nlp.documents import Document
from timeloom.nlp.prose import segment_prose
from timeloom.nlp.segmentation import Page
from timeloom.time.spelling import MONTHS
from timeloom.timeline.document import Analysis
from timeloom.timeline.doubtful_events import threshold_shares
from timeloom.timeline.layout import read_layout
from timeloom.timeline.models import Models
from timeloom.timeline.syntax import Tree


def lay_out(models: Models, analysis: Analysis) -> None:
    order = analysis.settings.date_order
    analysis.layout = read_layout(analysis.source, analysis.given_date, order, models.ordinary_case)


def split_sentences(models: Models, analysis: Analysis) -> None:
    layout = analysis.layout
    document, page = segment_prose(analysis.source.name, "", layout.text, layout.sentence_breaks)
    analysis.document, analysis.page = _with_date_line(document, page, layout.document_date.day)


def encode(models: Models, analyses: Sequence[Analysis]) -> None:
    documents = [analysis.document for analysis in analyses]
    for analysis, encoded in zip(analyses, models.read(documents), strict=True):
        analysis.encoded, analysis.tree = encoded, Tree(encoded.parsed)


def tag_triggers(models: Models, analysis: Analysis) -> None:
    """Keeps the events and timexes that the tagger finds below the added date line."""
    first_word = analysis.date_line.end
    shares = threshold_shares(analysis.tree) if analysis.policy.keeps_doubtful_events else 1
    tagged = models.triggers(analysis.encoded, shares)
    analysis.tagged = [node for node in tagged if node.start >= first_word]


def _with_date_line(document: Document, page: Page, day: date | None) -> tuple[Document, Page]:
    """Adds the first line with the date that the parser expects. Its words span no characters."""
    line = [MONTHS[day.month - 1], str(day.day), ",", str(day.year)] if day else ["Today"]
    breaks = [1, *(sentence + 1 for sentence in document.paragraph_breaks)]
    headed = Document(document.name, document.split, [line, *document.sentences], breaks)
    return headed, Page(page.text, [(0, 0)] * len(line) + page.words)
