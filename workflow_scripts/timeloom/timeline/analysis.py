"""One document, from its text to dated events."""

from collections.abc import Sequence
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
from timeloom.time.spelling import MONTHS
from timeloom.time.timex.forms import Expression
from timeloom.time.timex.grammar import find_expressions
from timeloom.time.timex.normaliser import Leaning, Setting
from timeloom.time.timex.timexes import Timex
from timeloom.time.timex.values import extent
from timeloom.timeline.attachment import Phrase, Placed, attach, find_phrases, stated_order
from timeloom.timeline.contracts.wording import INITIAL_TERM, KeyDate
from timeloom.timeline.datelines import find_dateline, full_dates, is_dateline
from timeloom.timeline.dating import Event, Link, date_events
from timeloom.timeline.entries import Entry, with_years
from timeloom.timeline.facts import Triple, frames_of, is_stated_as_fact, triples
from timeloom.timeline.labels import attach_labels, split_labels
from timeloom.timeline.layout import read_layout
from timeloom.timeline.modality import Stances
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties
from timeloom.timeline.passages import date_by_passage
from timeloom.timeline.syntax import PAST, Tree
from timeloom.timeline.times import Written, read_times
from timeloom.timeline.verb_forms import verb_form


@dataclass(frozen=True)
class Analysis:
    """Node 0 is the document's date. The timexes, events and facts are by node, in text order."""

    document: Document
    page: Page
    written: Written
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


def analyse(models: Models, source: Source, given: Written, settings: TimelineReading) -> Analysis:
    """A date that is `given` outranks the text's own."""
    layout = read_layout(source, given, settings.date_order, models.ordinary_case)
    text, contract, written = layout.text, layout.contract, layout.written
    document, page = _under_date(*segment_prose(source.name, "", text, layout.cuts), written.day)
    tree, opening = Tree(models.encoded(document)), len(document.sentences[0])
    stances = Stances(tree, contract)
    tagged = [node for node in models.triggers.annotate(tree.text) if node.start >= opening]

    setting = Setting(written.day, settings.date_order, contract, passages=layout.passages)
    placed, key_dates = _find_times(tree, page, stances, tagged, setting, layout.entries)
    # A dateline tells when the story was written, and not when its first event happened.
    labels, in_sentences = split_labels(placed, layout.entries)
    stated = full_dates([own.timex for own in in_sentences])
    dateline = None if contract else find_dateline(text, stated)
    phrases = find_phrases(
        tree, text, [o for o in in_sentences if not is_dateline(text, o.timex, dateline)]
    )
    in_times = {word for own in placed for word in range(own.start, own.end)}
    kinds = {n.start: n.kind for n in tagged if n.kind != TIMEX and n.start not in in_times}
    kinds = {w: kind for w, kind in kinds.items() if not (contract and tree.is_heading(w))}
    if dateline:
        # "Published" or "Sent" is no event of the story.
        line = range(max(text.rfind("\n", 0, dateline.start), dateline.start - 20), dateline.start)
        kinds = {word: kind for word, kind in kinds.items() if page.words[word][0] not in line}
    labelled = attach_labels(tree, page, labels, kinds)
    verbs = (_verbs_near(tree, phrases) - in_times) | set(filter(tree.is_verb, {*kinds, *labelled}))
    arguments = models.srl.annotate(tree.text, verbs)
    attached = attach(tree, phrases, arguments, kinds)
    attached = {word: [label] for word, label in labelled.items()} | attached
    # A verb that the text gives a time belongs on a timeline, even if the tagger passed it over.
    kinds = dict.fromkeys(attached.keys() & verbs, "occurrence") | kinds
    found = [_event(tree, stances, w, kind, attached.get(w, ())) for w, kind in kinds.items()]

    timexes, events, nodes = _numbered(placed, found, opening)
    links = [Link(*scored) for scored in models.parser.scored_parse(Annotated(tree.text, nodes))]
    if contract:
        _date_clauses(events, key_dates, written.day)
    else:
        phrase_of = {part: phrase for phrase in phrases for part in phrase.parts}
        references = {node: phrase_of[own] for node, own in timexes.items() if own in phrase_of}
        trusted = [link.edge for link in links if link.score >= settings.link_threshold]
        by_word = {event.word: event for event in found}
        order = [(by_word[first], by_word[second]) for first, second in stated_order(tree, kinds)]
        date_by_passage(page, setting, layout.entries, events, references, trusted, order)

    parties = Parties(tree, page, models.coref.annotate(tree.text), in_times, contract)
    frames = frames_of(arguments)
    facts = {
        node: list(dict.fromkeys(triples(tree, parties, event.word, frames[event.word])))
        for node, event in events.items()
        if is_stated_as_fact(tree, event, contract)
    }
    values = {node: own.timex for node, own in timexes.items()}
    return Analysis(document, page, written, contract, key_dates, values, events, links, facts)


def text_graph(models: Models, text: str) -> TextGraph:
    """The temporal dependency graph alone, of a text whose date is unknown."""
    document, page = _under_date(*segment_prose("", "", text), None)
    tree, opening = Tree(models.encoded(document)), len(document.sentences[0])
    tagged = [node for node in models.triggers.annotate(tree.text) if node.start >= opening]
    placed, _ = _find_times(tree, page, Stances(tree, False), tagged, Setting())
    mentions = {Node(0, opening, TIMEX): Mention(0, 0)}
    for own in placed:
        first, last = extent(own.timex.value).days
        mention = Mention(own.timex.start, own.timex.end, first=first, last=last)
        mentions[Node(own.start, own.end, TIMEX)] = mention
    in_times = {word for own in placed for word in range(own.start, own.end)}
    for word in {node.start for node in tagged if node.kind != TIMEX} - in_times:
        start, end = page.words[word]
        mentions[Node(word, word + 1, EVENT)] = Mention(start, end, tree.tokens[word].lemma)
    nodes = sorted(mentions)
    edges = models.parser.parse(Annotated(tree.text, nodes))
    return TextGraph([mentions[node] for node in nodes], edges)


def _find_times(
    tree: Tree,
    page: Page,
    stances: Stances,
    tagged: Sequence[Node],
    setting: Setting,
    entries: Sequence[Entry] = (),
) -> tuple[list[Placed], list[KeyDate]]:
    def leaning(own: Expression) -> Leaning:
        start, end = words_under(page, own.start, own.end)
        return stances.leaning(tree.text.head_of(start, end)) if start < end else Leaning.NEITHER

    spans = [(page.words[n.start][0], page.words[n.end - 1][1]) for n in tagged if n.kind == TIMEX]
    spans = sorted([*spans, *(entry.label for entry in entries)])
    expressions = with_years(find_expressions(page.text, spans), entries)
    timexes, key_dates = read_times(page.text, expressions, replace(setting, leaning=leaning))
    placed = (Placed(own, *words_under(page, own.start, own.end)) for own in timexes)
    return [own for own in placed if own.start < own.end], key_dates


def _numbered(
    placed: Sequence[Placed], found: Sequence[Event], opening: int
) -> tuple[dict[int, Placed], dict[int, Event], list[Node]]:
    """In text order, after the document's date, which has the first `opening` words."""
    items: list[tuple[Node, Placed | Event]] = [(Node(o.start, o.end, TIMEX), o) for o in placed]
    items += [(Node(event.word, event.word + 1, EVENT), event) for event in found]
    items.sort(key=lambda item: item[0])
    timexes = {n: own for n, (_, own) in enumerate(items, 1) if isinstance(own, Placed)}
    events = {n: own for n, (_, own) in enumerate(items, 1) if isinstance(own, Event)}
    return timexes, events, [Node(0, opening, TIMEX), *(node for node, _ in items)]


def _under_date(document: Document, page: Page, day: date | None) -> tuple[Document, Page]:
    """The parser expects a first line with the date. Its words take up no characters."""
    line = [MONTHS[day.month - 1], str(day.day), ",", str(day.year)] if day else ["Today"]
    breaks = [1, *(sentence + 1 for sentence in document.paragraph_breaks)]
    headed = Document(document.name, document.split, [line, *document.sentences], breaks)
    return headed, Page(page.text, [(0, 0)] * len(line) + page.words)


def _verbs_near(tree: Tree, phrases: Sequence[Phrase]) -> set[int]:
    sentences = {tree.sentence(phrase.parts[0].start) for phrase in phrases}
    return {word for sentence in sentences for word in sentence if _is_main_verb(tree, word)}


def _is_main_verb(tree: Tree, word: int) -> bool:
    token = tree.tokens[word]
    helps = token.dependency in ("aux", "auxpass", "amod", "prep") or token.lemma in ("be", "have")
    return tree.is_verb(word) and not helps


def _event(tree: Tree, stances: Stances, word: int, kind: str, phrases: Sequence[Phrase]) -> Event:
    tense = tree.clause_tense(word)
    looks = -1 if tense in PAST else int(tense == Tense.FUTURE)
    modality, negated = stances.modality(word), stances.negated(word)
    return Event(
        word, tree.words[word], kind, modality, negated, looks, phrases, form=verb_form(tree, word)
    )


def _date_clauses(
    events: dict[int, Event], key_dates: Sequence[KeyDate], written: date | None
) -> None:
    """A contract's events are dated by their own words alone, as the parser learnt from news."""
    for event in events.values():
        # A contract may bind from before the day on which it is signed.
        event.looks = min(event.looks, 0)
    date_events(events, {}, [], [], written)
    ends = {key.stated.day.isoformat() for key in key_dates if key.name == INITIAL_TERM}
    for event in events.values():
        # "Shall expire on 31 December" holds only if somebody stops the renewal.
        if any(part.timex.value in ends for phrase in event.phrases for part in phrase.parts):
            event.modality = "conditional"
            event.basis.append("the end of an initial term, which renews")
