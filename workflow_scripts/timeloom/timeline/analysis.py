"""One document, from its text to dated events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.corpora.timeml import words_under
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.clauses import Tense
from timeloom.nlp.annotations import Node
from timeloom.nlp.documents import Document
from timeloom.nlp.prose import segment_prose
from timeloom.nlp.segmentation import Page
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.text.source import Source
from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.forms import Expression
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.values import extent
from timeloom.time.spelling import MONTHS
from timeloom.timeline.attachment import TimePhrase, TimexSpan, attach, find_phrases, stated_order
from timeloom.timeline.contracts.wording import INITIAL_TERM, KeyDate
from timeloom.timeline.datelines import StatedDate, find_dateline, full_dates, is_dateline
from timeloom.timeline.dating import Direction, Event, Link, date_events
from timeloom.timeline.entries import Entry, Span, with_years
from timeloom.timeline.facts import Triple, frames_of, is_stated_as_fact, triples
from timeloom.timeline.labels import attach_labels, split_labels
from timeloom.timeline.layout import read_layout
from timeloom.timeline.modality import Stances
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties
from timeloom.timeline.passages import date_by_passage
from timeloom.timeline.syntax import PAST, Tree
from timeloom.timeline.times import DocumentDate, read_times
from timeloom.timeline.verb_forms import verb_form

_DIRECTIONS: dict[Tense, Direction] = {**dict.fromkeys(PAST, "past"), Tense.FUTURE: "future"}
# How many characters before a dateline its label may begin.
_LABEL_REACH = 20


@dataclass(frozen=True)
class Analysis:
    """All that was found in one document.

    The timexes, events and facts are keyed by node, in text order. Node 0 is the document's date.
    """

    document: Document
    page: Page
    document_date: DocumentDate
    contract: bool
    key_dates: list[KeyDate]
    timexes: dict[int, Timex]
    events: dict[int, Event]
    links: list[Link]
    facts: dict[int, list[Triple]]

    def span(self, event: Event) -> tuple[int, int]:
        return self.page.words[event.word]

    def sentence_span(self, event: Event) -> tuple[int, int]:
        start, end = self.document.sentence_spans[self.document.sentence_of[event.word]]
        return self.page.words[start][0], self.page.words[end - 1][1]


def analyse(
    models: Models, source: Source, given_date: DocumentDate, settings: TimelineReading
) -> Analysis:
    """Finds a document's timexes, events, graph and facts. `given_date` outranks the text's own."""
    layout = read_layout(source, given_date, settings.date_order, models.ordinary_case)
    text, contract, day = layout.text, layout.contract, layout.document_date.day
    document, page = segment_prose(source.name, "", text, layout.sentence_breaks)
    document, page = _with_date_line(document, page, day)
    tree = Tree(models.encoded(document))
    stances = Stances(tree, contract)
    tagged = _tag_triggers(models, tree)

    # The times. A dateline tells when the story was written, so it dates no event.
    setting = Setting(day, settings.date_order, contract, passages=layout.passages)
    spans, key_dates = _find_times(
        tree, page, stances, tagged, setting, layout.entries, layout.item_numbers
    )
    labels, in_sentences = split_labels(spans, layout.entries)
    stated = full_dates([span.timex for span in in_sentences])
    dateline = None if contract else find_dateline(text, stated)
    in_story = [span for span in in_sentences if not is_dateline(text, span.timex, dateline)]
    phrases = find_phrases(tree, text, in_story)
    timex_words = _words_in(spans)

    # The events, each with the times that its sentence or its entry gives it.
    event_classes = _event_classes(tree, page, tagged, timex_words, contract, dateline)
    labelled = attach_labels(tree, page, labels, event_classes)
    verbs = _verbs_near(tree, phrases) - timex_words
    verbs = verbs | set(filter(tree.is_verb, {*event_classes, *labelled}))
    arguments = models.srl.annotate(tree.text, verbs)
    attached = attach(tree, text, phrases, arguments, event_classes)
    attached = {word: [label] for word, label in labelled.items()} | attached
    # A verb that the text gives a time belongs on a timeline, even if the tagger passed it over.
    event_classes = dict.fromkeys(attached.keys() & verbs, "occurrence") | event_classes
    event_at = {
        word: _event(tree, stances, word, event_class, attached.get(word, ()))
        for word, event_class in event_classes.items()
    }

    # The graph, and from it the events' bounds.
    timexes, events, nodes = _number_nodes(tree, spans, event_at.values())
    links = [Link(*scored) for scored in models.parser.scored_parse(Annotated(tree.text, nodes))]
    if contract:
        _date_clauses(events, key_dates, day)
    else:
        phrase_of = {part: phrase for phrase in phrases for part in phrase.parts}
        references = {node: phrase_of[span] for node, span in timexes.items() if span in phrase_of}
        trusted = [link.edge for link in links if link.score >= settings.link_threshold]
        order = [
            (event_at[earlier], event_at[later])
            for earlier, later in stated_order(tree, event_classes)
        ]
        date_by_passage(page, setting, layout.entries, events, references, trusted, order)

    # The facts.
    parties = Parties(tree, page, models.coref.annotate(tree.text), timex_words, contract)
    frames = frames_of(arguments)
    facts = {
        node: list(dict.fromkeys(triples(tree, parties, event.word, frames[event.word])))
        for node, event in events.items()
        if is_stated_as_fact(tree, event, contract)
    }
    values = {node: span.timex for node, span in timexes.items()}
    return Analysis(
        document, page, layout.document_date, contract, key_dates, values, events, links, facts
    )


def text_graph(models: Models, text: str) -> TextGraph:
    """Returns only the temporal dependency graph, for a text whose date is unknown."""
    document, page = _with_date_line(*segment_prose("", "", text), None)
    tree = Tree(models.encoded(document))
    tagged = _tag_triggers(models, tree)
    spans, _ = _find_times(tree, page, Stances(tree, False), tagged, Setting())
    mentions = {_date_line_node(tree): Mention(0, 0)}
    for span in spans:
        first, last = extent(span.timex.value).days
        mention = Mention(span.timex.start, span.timex.end, first=first, last=last)
        mentions[Node(span.start, span.end, TIMEX)] = mention
    for word in {node.start for node in tagged if node.kind != TIMEX} - _words_in(spans):
        start, end = page.words[word]
        mentions[Node(word, word + 1, EVENT)] = Mention(start, end, tree.tokens[word].lemma)
    nodes = sorted(mentions)
    edges = models.parser.parse(Annotated(tree.text, nodes))
    return TextGraph([mentions[node] for node in nodes], edges)


def _with_date_line(document: Document, page: Page, day: date | None) -> tuple[Document, Page]:
    """Adds the first line with the date that the parser expects. Its words span no characters."""
    line = [MONTHS[day.month - 1], str(day.day), ",", str(day.year)] if day else ["Today"]
    breaks = [1, *(sentence + 1 for sentence in document.paragraph_breaks)]
    headed = Document(document.name, document.split, [line, *document.sentences], breaks)
    return headed, Page(page.text, [(0, 0)] * len(line) + page.words)


def _date_line_node(tree: Tree) -> Node:
    return Node(0, len(tree.text.document.sentences[0]), TIMEX)


def _tag_triggers(models: Models, tree: Tree) -> list[Node]:
    """Returns the events and timexes that the tagger finds below the added date line."""
    first_word = _date_line_node(tree).end
    return [node for node in models.triggers.annotate(tree.text) if node.start >= first_word]


def _find_times(
    tree: Tree,
    page: Page,
    stances: Stances,
    tagged: Sequence[Node],
    setting: Setting,
    entries: Sequence[Entry] = (),
    item_numbers: Sequence[Span] = (),
) -> tuple[list[TimexSpan], list[KeyDate]]:
    """Finds and normalises the timexes, with the tagger's spans and the labels as hints."""

    def leaning(expression: Expression) -> Leaning:
        start, end = words_under(page, expression.start, expression.end)
        return stances.leaning(tree.text.head_of(start, end)) if start < end else Leaning.NEITHER

    hints = [entry.label for entry in entries]
    for node in tagged:
        if node.kind == TIMEX:
            hints.append((page.words[node.start][0], page.words[node.end - 1][1]))
    no_dates = {start for start, _ in item_numbers}
    expressions = [
        expression
        for expression in with_years(find_expressions(page.text, sorted(hints)), entries)
        if expression.start not in no_dates
    ]
    timexes, key_dates = read_times(page.text, expressions, replace(setting, leaning=leaning))
    spans = (TimexSpan(timex, *words_under(page, timex.start, timex.end)) for timex in timexes)
    return [span for span in spans if span.start < span.end], key_dates


def _words_in(spans: Sequence[TimexSpan]) -> set[int]:
    return {word for span in spans for word in range(span.start, span.end)}


def _number_nodes(
    tree: Tree, spans: Iterable[TimexSpan], events: Iterable[Event]
) -> tuple[dict[int, TimexSpan], dict[int, Event], list[Node]]:
    """Numbers the timexes and events in text order, after node 0, which is the document's date."""
    mentions: list[tuple[Node, TimexSpan | Event]] = []
    mentions += [(Node(span.start, span.end, TIMEX), span) for span in spans]
    mentions += [(Node(event.word, event.word + 1, EVENT), event) for event in events]
    timexes_by_node: dict[int, TimexSpan] = {}
    events_by_node: dict[int, Event] = {}
    nodes = [_date_line_node(tree)]
    for node, mention in sorted(mentions, key=lambda pair: pair[0]):
        if isinstance(mention, Event):
            events_by_node[len(nodes)] = mention
        else:
            timexes_by_node[len(nodes)] = mention
        nodes.append(node)
    return timexes_by_node, events_by_node, nodes


def _event_classes(
    tree: Tree,
    page: Page,
    tagged: Sequence[Node],
    timex_words: set[int],
    contract: bool,
    dateline: StatedDate | None,
) -> dict[int, str]:
    """Returns the TimeML class of each tagged word that is an event of the story."""
    # "Published" or "Sent" before a dateline is no such event, and nor is a contract's heading.
    dateline_label = range(0)
    if dateline:
        line_start = page.text.rfind("\n", 0, dateline.start)
        dateline_label = range(max(line_start, dateline.start - _LABEL_REACH), dateline.start)
    classes = {}
    for node in tagged:
        word = node.start
        if node.kind == TIMEX or word in timex_words or page.words[word][0] in dateline_label:
            continue
        if not (contract and tree.is_heading(word)):
            classes[word] = node.kind
    return classes


def _verbs_near(tree: Tree, phrases: Sequence[TimePhrase]) -> set[int]:
    """Returns the main verbs of every sentence that has a time phrase."""
    sentences = {tree.sentence(phrase.parts[0].start) for phrase in phrases}
    return {word for sentence in sentences for word in sentence if _is_main_verb(tree, word)}


def _is_main_verb(tree: Tree, word: int) -> bool:
    token = tree.tokens[word]
    is_auxiliary_or_modifier = token.dependency in (
        "aux",
        "auxpass",
        "amod",
        "prep",
    ) or token.lemma in ("be", "have")
    return tree.is_verb(word) and not is_auxiliary_or_modifier


def _event(
    tree: Tree, stances: Stances, word: int, kind: str, phrases: Sequence[TimePhrase]
) -> Event:
    return Event(
        word,
        tree.words[word],
        kind,
        stances.modality(word),
        stances.negated(word),
        _DIRECTIONS.get(tree.clause_tense(word)),
        phrases,
        form=verb_form(tree, word),
    )


def _date_clauses(
    events: dict[int, Event], key_dates: Sequence[KeyDate], document_day: date | None
) -> None:
    """Dates a contract's events without the graph, because the parser was trained on news."""
    for event in events.values():
        # A contract may bind from before the day on which it is signed.
        if event.direction == "future":
            event.direction = None
    date_events(events, {}, [], [], document_day)
    ends = {key.stated.day.isoformat() for key in key_dates if key.name == INITIAL_TERM}
    for event in events.values():
        # "Shall expire on 31 December" holds only if somebody stops the renewal.
        if any(part.timex.value in ends for phrase in event.phrases for part in phrase.parts):
            event.modality = "conditional"
            event.basis.append("the end of an initial term, which renews")
