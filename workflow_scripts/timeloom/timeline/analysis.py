"""One document, from its text to dated events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from timeloom.config.settings import TimelineReading
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.clauses import Tense
from timeloom.text.annotations import Argument, Node
from timeloom.text.documents import Document
from timeloom.text.furniture import without_furniture
from timeloom.text.prose import segment_prose
from timeloom.text.segmentation import Page
from timeloom.text.tdg import EVENT, TIMEX
from timeloom.text.timeml import words_under
from timeloom.time.spelling import MONTHS
from timeloom.timeline.attachment import Phrase, Placed, attach, find_phrases
from timeloom.timeline.contracts.wording import INITIAL_TERM, KeyDate, is_contract
from timeloom.timeline.dating import Event, Link, date_events
from timeloom.timeline.facts import Triple, frames_of, is_stated_as_fact, triples
from timeloom.timeline.modality import Stances
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties
from timeloom.timeline.syntax import PAST, Tree
from timeloom.timeline.times import Written, own_date, read_times
from timeloom.timex.forms import Expression
from timeloom.timex.grammar import find_expressions
from timeloom.timex.normaliser import Leaning, Setting
from timeloom.timex.timexes import Timex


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
    facts: dict[int, list[Triple]] = field(default_factory=dict)

    def span(self, event: Event) -> tuple[int, int]:
        return self.page.words[event.word]

    def sentence_span(self, event: Event) -> tuple[int, int]:
        start, end = self.document.sentence_spans[self.document.sentence_of[event.word]]
        return self.page.words[start][0], self.page.words[end - 1][1]


def analyse(
    models: Models, name: str, text: str, given: Written, settings: TimelineReading
) -> Analysis:
    """A date that is `given` outranks the text's own."""
    text = without_furniture(text)
    contract = is_contract(text)
    written = given if given.day else own_date(text, contract, settings.date_order)
    document, page = _under_date(*segment_prose(name, "", text), written.day)
    encoded = models.encoded(document)
    tree, opening = Tree(encoded), len(document.sentences[0])
    stances = Stances(tree, contract)
    tagged = [node for node in models.triggers.annotate(encoded) if node.start >= opening]

    def leaning(own: Expression) -> Leaning:
        start, end = words_under(page, own.start, own.end)
        return stances.leaning(encoded.head_of(start, end)) if start < end else Leaning.NEITHER

    spans = [(page.words[n.start][0], page.words[n.end - 1][1]) for n in tagged if n.kind == TIMEX]
    setting = Setting(written.day, settings.date_order, contract)
    timexes, key_dates = read_times(text, find_expressions(text, spans), setting, leaning)
    placed = [Placed(own, *words_under(page, own.start, own.end)) for own in timexes]
    placed = [own for own in placed if own.start < own.end]
    phrases = find_phrases(tree, text, placed)
    in_timexes = {word for own in placed for word in range(own.start, own.end)}
    kinds = {n.start: n.kind for n in tagged if n.kind != TIMEX and n.start not in in_timexes}
    if contract:
        kinds = {word: kind for word, kind in kinds.items() if not tree.is_heading(word)}
    verbs = {word for word in kinds if tree.is_verb(word)} | _verbs_near(tree, phrases)
    arguments = models.srl.annotate(encoded, verbs - in_timexes)
    attached = attach(tree, phrases, arguments, kinds)
    # A verb that the text gives a time belongs on a timeline, even if the tagger passed it over.
    kinds = {
        w: "occurrence" for w in attached if _is_main_verb(tree, w) and w not in in_timexes
    } | kinds

    items = [(Node(own.start, own.end, TIMEX), own) for own in placed]
    items += [(Node(word, word + 1, EVENT), None) for word in kinds]  # type: ignore[misc]
    numbered = dict(enumerate(sorted(items, key=lambda item: item[0]), 1))
    nodes = [Node(0, opening, TIMEX), *(node for node, _ in numbered.values())]
    links = [Link(*scored) for scored in models.parser.scored_parse(Annotated(encoded, nodes))]
    events = {
        number: _event(tree, stances, node.start, kinds[node.start], attached.get(node.start, ()))
        for number, (node, _) in numbered.items()
        if node.kind == EVENT
    }
    phrase_of = {part: phrase for phrase in phrases for part in phrase.parts}
    references = {
        number: phrase_of[own] for number, (_, own) in numbered.items() if own in phrase_of
    }
    if contract:
        # The parser learnt from news. And a contract may bind from before the day it was signed.
        for event in events.values():
            event.looks = min(event.looks, 0)
        date_events(events, {}, [], written.day)
        _mark_renewals(list(events.values()), key_dates)
    else:
        trusted = [link.edge for link in links if link.score >= settings.link_threshold]
        date_events(events, references, trusted, written.day)
    by_node = {number: own.timex for number, (_, own) in numbered.items() if own}
    analysis = Analysis(document, page, written, contract, key_dates, by_node, events, links)
    parties = Parties(tree, page, models.coref.annotate(encoded), in_timexes, contract)
    _add_facts(analysis, tree, parties, arguments)
    return analysis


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
    return Event(word, tree.words[word], kind, modality, negated, looks, phrases)


def _mark_renewals(events: Sequence[Event], key_dates: Sequence[KeyDate]) -> None:
    """ "Shall expire on 31 December" holds only if somebody stops the renewal."""
    ends = {key.stated.day.isoformat() for key in key_dates if key.name == INITIAL_TERM}
    for event in events:
        if any(part.timex.value in ends for phrase in event.phrases for part in phrase.parts):
            event.modality = "conditional"
            event.basis.append("the end of an initial term, which renews")


def _add_facts(
    analysis: Analysis, tree: Tree, parties: Parties, arguments: Sequence[Argument]
) -> None:
    frames = frames_of(arguments)
    for node, event in analysis.events.items():
        if is_stated_as_fact(tree, event, analysis.contract):
            found = triples(tree, parties, event.word, frames[event.word])
            analysis.facts[node] = list(dict.fromkeys(found))
