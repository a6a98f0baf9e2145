"""The times that a sentence itself gives its events: "acquired ... on 3 March", "by Friday"."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from timeloom.doctime.clauses import CONNECTIVES
from timeloom.nlp.annotations import TEMPORAL, Argument
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.values import Bounds
from timeloom.time.period import Period, period_around
from timeloom.timeline.entries import is_set_as_label
from timeloom.timeline.syntax import SUBJECTS, Tree

Relation = Literal[
    "within", "throughout", "before", "by", "until", "after", "since", "from", "scheduled",
    "unrelated",
]  # fmt: skip

# How many characters before a timex its preposition may begin.
_PREPOSITION_REACH = 40
_SEPARATOR_REACH = 10
_PREPOSITIONS: dict[Relation, str] = {
    "by": r"on or (?:before|prior to)|not? later than|by|through|up to",
    "until": r"until|till",
    "since": r"on (?:or|and) after|from and after|not? (?:earlier|sooner) than|not before|since"
    r"|(?:starting|beginning|commencing|effective) from",
    "before": r"before|prior to|ahead of|preceding",
    "after": r"after|following|subsequent to|post|beyond",
    "from": r"from",
    "scheduled": r"for|to",
    "unrelated": r"than|with|versus|vs\.?|unlike|except|ended|ending|dated(?: as of)?"
    r"|before,? (?:on,? )?or after|(?:earlier|later) of(?:~\(\w\))?",
}
_PREPOSITION = compiled(
    rf"\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _PREPOSITIONS.items())})"
    r"(?:[-\s]+(?:and including|the close of business on|at least|the|about|around|early))*"
    r"[-\s]+$"
)
_RANGE = compiled(r"~[-–—,]~|,? (?:to|through|thru|until|till|and|or)(?: (?:and including|on))? ")
_TIME_AND_DAY = compiled(r",? (?:on|at) ")
_NOUN_MODIFIERS = ("nummod", "compound", "poss", "nmod", "amod")
_MODIFIERS = ("pobj", "npadvmod", "advmod", "appos", *_NOUN_MODIFIERS)
_NO_CLAUSE_HEADS = ("aux", "auxpass", "amod", "acl", "prep")
_INCLUSIVE: dict[Relation, Relation] = {"before": "by", "after": "since"}
_SCHEDULING_VERBS = {"schedule", "set", "plan", "slate", "postpone", "reschedule", "move", "delay"}
_HAPPENING_VERBS = {"occur", "happen", "hold", "be"}
_OPENING_WORDS = {"start", "begin", "commence", "effective", "follow", "period", "term"}
_CONTENT_TAGS = ("NN", "VB", "PRP", "CD", "W")


class TimexSpan(NamedTuple):
    """A timex with the indices of its first word and of the word after its last."""

    timex: Timex
    start: int
    end: int


class TimePhrase(NamedTuple):
    """One timex, or a range or list of them, with the preposition that brings it in."""

    parts: list[TimexSpan]
    relation: Relation
    words: str

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def period(self) -> Bounds:
        """The time that the phrase names, whatever its preposition."""
        starts = [part.timex.bounds.earliest for part in self.parts]
        ends = [part.timex.bounds.latest for part in self.parts]
        first = None if None in starts else min(filter(None, starts))
        last = None if None in ends else max(filter(None, ends), key=lambda period: period.last)
        return Bounds(first, last)

    @property
    def bounds(self) -> Bounds:
        """The bounds that the phrase puts on an event: "before 2015" ends with 2014."""
        first, last = self.period
        match self.relation:
            case "by" | "until":
                return Bounds(None, last)
            case "since" | "from":
                return Bounds(first, None)
            case "before":
                return Bounds(None, _period_before(first) if first else None)
            case "after":
                return Bounds(_period_after(last) if last else None, None)
            case "unrelated":
                return Bounds()
        return Bounds(first, last)


def _period_before(period: Period) -> Period:
    return period_around(period.first - 1, period.granularity)


def _period_after(period: Period) -> Period:
    return period_around(period.last + 1, period.granularity)


def find_phrases(tree: Tree, text: str, timexes: Sequence[TimexSpan]) -> list[TimePhrase]:
    """Groups dates, times and offsets into phrases.

    A date that an offset counts from, as in "two days before 3 March", is in no phrase.
    """
    groups: list[list[TimexSpan]] = []
    for span in timexes:
        timex = span.timex
        is_date = timex.type in ("DATE", "TIME") and not timex.value.endswith("_REF")
        if timex.is_trigger or not (is_date or timex.offset):
            continue
        if groups and _continues_phrase(tree, text, groups[-1][-1], span):
            groups[-1].append(span)
        else:
            groups.append([span])
    return [_phrase(tree, text, group) for group in groups]


def _continues_phrase(tree: Tree, text: str, previous: TimexSpan, span: TimexSpan) -> bool:
    if (
        span.timex.offset
        or previous.timex.offset
        or span.start not in tree.sentence(previous.start)
    ):
        return False
    gap = text[previous.timex.end : span.timex.start]
    has_time_of_day = "TIME" in (previous.timex.type, span.timex.type)
    return bool(_RANGE.fullmatch(gap) or (has_time_of_day and _TIME_AND_DAY.fullmatch(gap)))


def _describes_a_noun(tree: Tree, span: TimexSpan) -> bool:
    token = tree.tokens[tree.text.head_of(span.start, span.end)]
    return token.dependency in _NOUN_MODIFIERS and token.head >= span.end


def _phrase(tree: Tree, text: str, parts: list[TimexSpan]) -> TimePhrase:
    first, last = parts[0].timex, parts[-1].timex
    if first.offset and (first.mod or first.type != "DATE" or not first.bounds.closed):
        lasts = first.bounds.closed and first.offset.lower().startswith("for ")
        words = f"{first.offset} {first.trigger}"
        return TimePhrase(parts, "throughout" if lasts else "within", words)
    preposition = _PREPOSITION.search(text, max(0, first.start - _PREPOSITION_REACH), first.start)
    relation: Relation = next(
        (name for name in _PREPOSITIONS if preposition and preposition[name]), "within"
    )
    if len(parts) > 1 and relation == "from":
        relation = "throughout"
    # "After 5 p.m. on Friday" and "after Friday's vote" may still be on Friday.
    if _describes_a_noun(tree, parts[-1]) or any(part.timex.type == "TIME" for part in parts):
        relation = _INCLUSIVE.get(relation, relation)
    words = text[preposition.start() if preposition else first.start : last.end]
    if first.offset:
        words = f"{preposition[0] if preposition else ''} {first.offset} {first.trigger}"
    return TimePhrase(parts, relation, " ".join(words.split()))


def attach(
    tree: Tree,
    text: str,
    phrases: Sequence[TimePhrase],
    arguments: Sequence[Argument],
    events: Collection[int],
) -> dict[int, list[TimePhrase]]:
    """Returns the phrases by the word that they date, which is mostly one of `events` or a verb.

    Semantic roles are tried before dependencies, since spaCy often attaches "on Monday" to the
    noun before it.
    """
    temporal_arguments = defaultdict(list)
    for argument in arguments:
        if argument.role == TEMPORAL:
            temporal_arguments[tree.sentence(argument.start)].append(argument)
    attached = defaultdict(list)
    for phrase in phrases:
        span = phrase.parts[0]
        predicates = [
            argument.predicate
            for argument in temporal_arguments[tree.sentence(span.start)]
            if argument.start <= span.start < argument.end
            and all(_is_function_word(tree, word) for word in range(argument.start, span.start))
        ]
        if follows_not_until(tree, span.start) and (verb := _next_verb(tree, phrase)):
            predicates = [verb]
        elif phrase.relation == "from":
            # As in "rose 5% from 2019", it may be no time of the verb. The roles tell.
            predicates = predicates if _opens_a_state(tree, phrase) else []
        elif phrase.relation == "scheduled" or not predicates:
            governor = _modified_word(tree, span, events)
            predicates = [] if governor is None else [governor]
        if phrase.relation == "throughout" and (copula := _copula_above(tree, span)):
            predicates = [copula]
        sentence, last = tree.sentence(span.start), phrase.parts[-1]
        before = "".join(tree.words[sentence.start : span.start])
        after = text[last.timex.end : last.timex.end + _SEPARATOR_REACH]
        if not predicates and is_set_as_label(before, after):
            # As in "Yesterday: Helix buys Borealis", it dates the first verb.
            rest = range(last.end, sentence.stop)
            predicates = [word for word in rest if word in events and tree.is_verb(word)][:1]
        elif _describes_a_noun(tree, span):
            # In "after Friday's vote", the vote itself is on Friday.
            noun = tree.tokens[tree.text.head_of(span.start, span.end)].head
            if noun in events:
                timex_words = " ".join(tree.words[span.start : span.end])
                attached[noun].append(TimePhrase(phrase.parts, "within", timex_words))
            predicates = [word for word in predicates if word != noun]
        if pairs := _respectively(tree, phrase, predicates):
            for word, part in pairs:
                words = f"{text[part.timex.start : part.timex.end]}, respectively"
                attached[word].append(TimePhrase([part], "within", words))
            continue
        for predicate in predicates:
            for word in _dated_words(tree, predicate, phrase.relation, events):
                attached[word].append(phrase)
    return attached


def follows_not_until(tree: Tree, word: int) -> bool:
    """As the year does in "not until 1998 did it open" and "it was not until 1998 that"."""
    lead = " ".join(tree.words[max(tree.sentence(word).start, word - 4) : word]).lower()
    return bool(re.search(r"(?:^not|(?:was|is|be) n[o']t|\bit \w+ not be) (?:until|till)\b", lead))


def _next_verb(tree: Tree, phrase: TimePhrase) -> int | None:
    rest = range(phrase.parts[-1].end, tree.sentence(phrase.start).stop)
    verbs = (word for word in rest if tree.tokens[word].dependency not in _NO_CLAUSE_HEADS)
    verbs = (word for word in verbs if tree.is_verb(word) and tree.words[word] != "did")
    return next(verbs, None)


def _copula_above(tree: Tree, span: TimexSpan) -> int | None:
    """The "was" of "was chairman from 2007 to 2010", whichever word the range hangs from."""
    verb = next(filter(tree.is_verb, tree.ancestors(span.start)), None)
    is_copula = verb is not None and tree.tokens[verb].lemma == "be" and tree.below(verb, ("attr",))
    return verb if is_copula else None


def _opens_a_state(tree: Tree, phrase: TimePhrase) -> bool:
    """ "From a year ago", "from Friday's close" and "5% from 2019" only compare."""
    span = phrase.parts[0]
    has_figure = any(word[0].isdigit() for word in tree.words[span.start : span.end])
    before = tree.tokens[max(0, span.start - 2)]
    follows_amount = before.tag == "CD" or before.lemma in ("%", "percent", "cent", "up", "down")
    return has_figure and not follows_amount and not _describes_a_noun(tree, span)


def _respectively(
    tree: Tree, phrase: TimePhrase, predicates: Sequence[int]
) -> list[tuple[int, TimexSpan]]:
    """Pairs conjoined events with as many dates: "opened and closed in 2008 and 2013"."""
    if len(phrase.parts) < 2 or not predicates:
        return []
    sentence = tree.sentence(phrase.start)
    if "respectively" not in (word.lower() for word in tree.words[sentence.start : sentence.stop]):
        return []

    def first_conjunct(word: int) -> int:
        path = (word, *tree.ancestors(word))
        return next(step for step in path if tree.tokens[step].dependency != "conj")

    first = first_conjunct(predicates[0])
    conjuncts = [word for word in sentence if first_conjunct(word) == first]
    is_matched = len(conjuncts) == len(phrase.parts)
    return list(zip(conjuncts, phrase.parts, strict=True)) if is_matched else []


def _dated_words(
    tree: Tree, predicate: int, relation: Relation, events: Collection[int]
) -> list[int]:
    """A phrase dates its predicate, or the subject of "is scheduled for", or both of "occurred"."""
    if relation == "unrelated":
        return []
    subjects = [word for word in tree.below(predicate, SUBJECTS) if word in events]
    lemma = tree.tokens[predicate].lemma
    if relation == "scheduled" and lemma in ("schedule", "reschedule", "postpone"):
        # Whatever is scheduled for a day is an event, even if the tagger passed it over.
        passive = tree.below(predicate, ("nsubjpass",))
        return subjects or [word for word in passive if tree.tokens[word].tag in ("NN", "NNS")]
    if relation == "scheduled":
        return subjects if lemma in _SCHEDULING_VERBS else []
    if relation == "throughout" and lemma in _SCHEDULING_VERBS:
        # What "was moved from 3 May to 9 June" was moved at neither time.
        return []
    takes_place = lemma == "take" and "place" in tree.lemmas_below(predicate, "dobj")
    if lemma in _HAPPENING_VERBS or takes_place:
        return [predicate, *subjects]
    return [predicate]


def _is_function_word(tree: Tree, word: int) -> bool:
    """Whether it only leads up to a date, as each word of "for the period starting on" does."""
    token = tree.tokens[word]
    return token.lemma in _OPENING_WORDS or not token.tag.startswith(_CONTENT_TAGS)


def _modified_word(tree: Tree, span: TimexSpan, events: Collection[int]) -> int | None:
    """Returns the event or verb that a timex modifies in the dependency tree, if there is one."""
    head = tree.text.head_of(span.start, span.end)
    token, governor = tree.tokens[head], tree.governor(head)
    if governor is None or token.dependency not in _MODIFIERS:
        return None
    # A length after "of", as in "a loss of ten days", dates nothing.
    if tree.tokens[token.head].lemma == "of" and span.timex.offset:
        return None
    if governor in events or (tree.is_verb(governor) and token.dependency != "poss"):
        return governor
    return None


def stated_order(tree: Tree, events: Collection[int]) -> list[tuple[int, int]]:
    """Returns the (earlier, later) pairs of events that a connective puts in order.

    Examples are "died before the trial began" and "after the vote, he left".
    """
    pairs = []
    for word in events:
        connective, governor = CONNECTIVES[tree.connective(word)], tree.governor(word)
        if governor in events and governor is not None:
            if connective in ("before", "until"):
                pairs.append((governor, word))
            elif connective in ("after", "following"):
                pairs.append((word, governor))
    return pairs
