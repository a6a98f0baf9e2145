"""A document's temporal graph, and from it the events' dates."""

from collections.abc import Sequence
from datetime import date

from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.nlp.annotations import Node
from timeloom.timeline.attachment import TimexSpan, stated_order
from timeloom.timeline.contracts.wording import INITIAL_TERM, KeyDate
from timeloom.timeline.dating import Event, Link, date_events
from timeloom.timeline.document import Analysis
from timeloom.timeline.likely_dates.choice import Calibration, give_dates, give_stated_dates
from timeloom.timeline.models import Models
from timeloom.timeline.passages import Parts, date_by_passage
from timeloom.timeline.tenures import find_tenures


def parse_graph(models: Models, analysis: Analysis) -> None:
    """Numbers the timexes and events in text order, after the document's date, and links them."""
    mentions: list[tuple[Node, TimexSpan | Event]] = []
    mentions += [(Node(span.start, span.end, TIMEX), span) for span in analysis.spans]
    mentions += [(Node(word, word + 1, EVENT), event) for word, event in analysis.event_at.items()]
    analysis.timex_spans, analysis.events = {}, {}
    nodes = [analysis.date_line]
    for node, mention in sorted(mentions, key=lambda pair: pair[0]):
        if isinstance(mention, Event):
            analysis.events[len(nodes)] = mention
        else:
            analysis.timex_spans[len(nodes)] = mention
        nodes.append(node)
    scored = models.graph(analysis.encoded, nodes)
    analysis.links = [Link(*link) for link in scored]


def bound_events(models: Models, analysis: Analysis) -> None:
    """Gives each event the bounds that the text makes sure."""
    if analysis.policy.dates_by_graph:
        _date_by_graph(analysis)
    else:
        _date_clauses(analysis.events, analysis.key_dates, analysis.document_date.day)


def choose_dates(models: Models, analysis: Analysis) -> None:
    """Gives each event its likeliest date, within its bounds."""
    calibration = Calibration(**models.date_calibration)
    if analysis.policy.guesses_dates:
        give_dates(models.small.networks["dates"], calibration, analysis)
    else:
        give_stated_dates(analysis.events.values(), calibration)


def pair_facts(models: Models, analysis: Analysis) -> None:
    analysis.tenures = list(find_tenures(analysis.events, analysis.facts))


def _date_by_graph(analysis: Analysis) -> None:
    phrase_of = {part: phrase for phrase in analysis.phrases for part in phrase.parts}
    references = {
        node: phrase_of[span] for node, span in analysis.timex_spans.items() if span in phrase_of
    }
    threshold = analysis.settings.link_threshold
    trusted = [link.edge for link in analysis.links if link.score >= threshold]
    order = [
        (analysis.event_at[earlier], analysis.event_at[later])
        for earlier, later in stated_order(analysis.tree, analysis.event_classes)
    ]
    parts = Parts(analysis.page, analysis.setting, analysis.layout.entries)
    date_by_passage(parts, analysis.events, references, trusted, order)


def _date_clauses(
    events: dict[int, Event], key_dates: Sequence[KeyDate], document_day: date | None
) -> None:
    """Dates a contract's events by their own clauses alone."""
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
