"""A document's events, each with its stance and the times that its sentence gives it."""

from collections.abc import Mapping, Sequence

from timeloom.corpora.tdg import TIMEX
from timeloom.doctime.clauses import Tense
from timeloom.nlp.annotations import Stance
from timeloom.timeline.attachment import TimePhrase, attach
from timeloom.timeline.dating import Direction, Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.labels import attach_labels
from timeloom.timeline.models import Models
from timeloom.timeline.negation import ceased_verbs, read_not_until
from timeloom.timeline.states import lasting, with_starts_and_ends
from timeloom.timeline.syntax import PAST, Tree
from timeloom.timeline.verb_forms import verb_form

_DIRECTIONS: dict[Tense, Direction] = {**dict.fromkeys(PAST, "past"), Tense.FUTURE: "future"}
# How many characters before a dateline its label may begin.
_LABEL_REACH = 20


def read_stances(models: Models, analysis: Analysis) -> None:
    analysis.stances = models.stances(analysis.encoded)


def find_events(models: Models, analysis: Analysis) -> None:
    """Finds the events, each with the times that its sentence or its entry gives it."""
    tree, phrases = analysis.tree, analysis.phrases
    event_classes = _event_classes(analysis)
    labelled = attach_labels(tree, analysis.page, analysis.labels, event_classes)
    verbs = _verbs_near(tree, phrases) - analysis.timex_words
    ceased = set(ceased_verbs(tree))
    event_classes = dict.fromkeys(ceased, "state") | event_classes
    verbs = verbs | set(filter(tree.is_verb, {*event_classes, *labelled}))
    analysis.arguments = models.roles(analysis.encoded, verbs)
    attached = attach(tree, analysis.layout.text, phrases, analysis.arguments, event_classes)
    attached = with_starts_and_ends(tree, attached)
    attached = {word: [label] for word, label in labelled.items()} | attached
    # A verb that the text gives a time belongs on a timeline, even if the tagger passed it over.
    passed_over = dict.fromkeys(filter(tree.is_verb, lasting(attached)), "state")
    dated = [word for word in attached if word in verbs or _is_scheduled(tree, word, attached)]
    passed_over |= dict.fromkeys(dated, "occurrence")
    analysis.event_classes = passed_over | event_classes
    analysis.event_at = {
        word: _event(tree, analysis.stances[word], word, event_class, attached.get(word, ()))
        for word, event_class in analysis.event_classes.items()
    }
    for word, event in analysis.event_at.items():
        if word in ceased:
            event.negated, event.has_ceased, event.phrases = True, True, ()
        read_not_until(tree, event)


def _event_classes(analysis: Analysis) -> dict[int, str]:
    """Returns the TimeML class of each tagged word that is an event of the story."""
    page, dateline, timex_words = analysis.page, analysis.dateline, analysis.timex_words
    # "Published" or "Sent" before a dateline is no such event.
    dateline_label = range(0)
    if dateline:
        line_start = page.text.rfind("\n", 0, dateline.start)
        dateline_label = range(max(line_start, dateline.start - _LABEL_REACH), dateline.start)
    classes = {}
    for node in analysis.tagged:
        word = node.start
        if node.kind == TIMEX or word in timex_words or page.words[word][0] in dateline_label:
            continue
        if analysis.policy.headings_are_events or not analysis.tree.is_heading(word):
            classes[word] = node.kind
    return classes


def _is_scheduled(tree: Tree, word: int, attached: Mapping[int, list[TimePhrase]]) -> bool:
    is_subject = tree.tokens[word].dependency == "nsubjpass"
    return is_subject and any(phrase.relation == "scheduled" for phrase in attached[word])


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
    tree: Tree, stance: Stance, word: int, kind: str, phrases: Sequence[TimePhrase]
) -> Event:
    return Event(
        word,
        tree.words[word],
        kind,
        stance.modality,
        stance.negated,
        _DIRECTIONS.get(tree.clause_tense(word)),
        phrases,
        form=verb_form(tree, word),
    )
