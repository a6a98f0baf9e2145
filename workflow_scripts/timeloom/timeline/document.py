"""The document object, which each stage of the analysis adds to."""

from dataclasses import dataclass, field

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.tdg import TIMEX
from timeloom.nlp.annotations import Argument, Node, Stance
from timeloom.nlp.documents import Document
from timeloom.nlp.segmentation import Page
from timeloom.text.source import Source
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.timexes import Timex
from timeloom.timeline.attachment import TimePhrase, TimexSpan
from timeloom.timeline.contracts.wording import KeyDate
from timeloom.timeline.datelines import StatedDate
from timeloom.timeline.dating import Event, Link
from timeloom.timeline.entities.mentions import EntityMention
from timeloom.timeline.entries import Entry
from timeloom.timeline.facts import Triple
from timeloom.timeline.layout import Layout
from timeloom.timeline.models import Encoded
from timeloom.timeline.policies import Policy
from timeloom.timeline.syntax import Tree
from timeloom.timeline.tenures import Tenure
from timeloom.timeline.times import DocumentDate


@dataclass(repr=False, eq=False)
class Analysis:
    """All that was found in one document. Each group of fields is set by the stage named above it.

    The timexes, events and facts are keyed by node, in text order. Node 0 is the document's date.
    `given_date` outranks any date in the text.
    """

    source: Source
    given_date: DocumentDate
    settings: TimelineReading

    # layout
    layout: Layout = field(init=False)

    # sentences
    document: Document = field(init=False)
    page: Page = field(init=False)

    # encoding
    encoded: Encoded = field(init=False)
    tree: Tree = field(init=False)

    # triggers
    tagged: list[Node] = field(init=False)

    # stances
    stances: list[Stance] = field(init=False)

    # times
    setting: Setting = field(init=False)
    spans: list[TimexSpan] = field(init=False)
    timex_words: set[int] = field(init=False)
    key_dates: list[KeyDate] = field(init=False)

    # time phrases
    dateline: StatedDate | None = field(init=False)
    labels: dict[Entry, list[TimexSpan]] = field(init=False)
    phrases: list[TimePhrase] = field(init=False)

    # events
    event_classes: dict[int, str] = field(init=False)
    arguments: list[Argument] = field(init=False)
    event_at: dict[int, Event] = field(init=False)

    # graph
    timex_spans: dict[int, TimexSpan] = field(init=False)
    events: dict[int, Event] = field(init=False)
    links: list[Link] = field(init=False)

    # entities
    mentions: list[EntityMention] = field(init=False)

    # facts
    facts: dict[int, list[Triple]] = field(init=False)
    # Those that no event states, such as who is whose chairman, keyed by a word of their sentence.
    standing_facts: dict[int, list[Triple]] = field(init=False)

    # tenures
    tenures: list[Tenure] = field(init=False)

    @property
    def policy(self) -> Policy:
        return self.layout.policy

    @property
    def document_date(self) -> DocumentDate:
        return self.layout.document_date

    @property
    def date_line(self) -> Node:
        """The first sentence, which is added to give the parser the document's date."""
        return Node(0, len(self.document.sentences[0]), TIMEX)

    @property
    def timexes(self) -> dict[int, Timex]:
        return {node: span.timex for node, span in self.timex_spans.items()}

    def span(self, event: Event) -> tuple[int, int]:
        return self.page.words[event.word]

    def sentence_span(self, event: Event) -> tuple[int, int]:
        start, end = self.document.sentence_spans[self.document.sentence_of[event.word]]
        return self.page.words[start][0], self.page.words[end - 1][1]
