"""Test questions for `ask`, from a graph's facts and wordings written apart from its lexicon.

Their answers come from a scan of the facts, and not from the executor that `ask` uses.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import yaml

from timeloom.ask.answers import Answer
from timeloom.kg.facts import Fact, distinct_facts_with_object
from timeloom.kg.index import FOREVER
from timeloom.kg.names.icews import role_and_holder
from timeloom.kg.names.spoken import spoken_names
from timeloom.kg.names.words import name_words
from timeloom.locations import resource_path
from timeloom.metrics.table import Evaluation, Metric, proportion
from timeloom.time.period import GRANULARITIES, Period, is_finer, period_around
from timeloom.time.spelling import spellings

NO_ANSWER = ("reversed_direction", "empty_period", "unknown_name")

_ATTEMPTS = 50
_MOST_ANSWERS = 20
_INVENTED_FACTS = 200
_INVENTED_NAMES = 60

Wordings = Mapping[str, Sequence[str]]


class Probe(NamedTuple):
    """A test question with its gold answers. `kind` is "natural" or one of NO_ANSWER."""

    question: str
    answers: list[str]
    kind: str
    relation: str


class _TimeConstraint(NamedTuple):
    text: str
    first: int
    last: int


def natural_wordings(split: str) -> dict[str, Wordings]:
    """Return the wordings in the sections `icews`, `yago` and `other` (of no known graph)."""
    path = resource_path("ask/natural") / f"{split}.yaml"
    sections: dict[str, Wordings] = yaml.safe_load(path.read_bytes())
    return sections


def invented_graph(relations: Sequence[str], seed: int) -> list[Fact]:
    """Return random facts with these relations, between made-up names."""
    rng = random.Random(seed)
    names = sorted({_invented_name(rng) for _ in range(_INVENTED_NAMES)})
    first, last = Period.of(2015).first, Period.of(2022).last
    facts = []
    for relation in relations:
        for _ in range(_INVENTED_FACTS):
            subject, target = rng.sample(names, 2)
            day = period_around(rng.randint(first, last), "day")
            facts.append(Fact(subject, relation, target, day, day))
    return facts


def build_probes(
    facts: Sequence[Fact], wordings: Wordings, per_wording: int, seed: int
) -> list[Probe]:
    """Build up to `per_wording` answerable questions a wording, and one of each NO_ANSWER kind."""
    builder = _ProbeBuilder(distinct_facts_with_object(facts), random.Random(seed))
    kinds = ["natural"] * per_wording + list(NO_ANSWER)
    probes = {}
    for relation, relation_wordings in wordings.items():
        for wording, kind in product(relation_wordings, kinds):
            if probe := next(builder.attempts(kind, relation, wording), None):
                probes[probe.question] = probe
    return list(probes.values())


def score_probes(
    probes: Sequence[Probe], answers: Sequence[Answer], evaluation: Evaluation
) -> list[Metric]:
    """Score the answers. One is `wrong` if it is neither empty nor the gold set."""
    outcomes = defaultdict(list)
    for probe, answer in zip(probes, answers, strict=True):
        # The gold date of a state is its start, and the answer may go on to its end.
        is_date = answer.query and answer.query["asks"] == "dates"
        given = {text.partition("/")[0] if is_date else text for text in answer.answers}
        right = given == set(probe.answers)
        for slice_name in {probe.kind, "natural" if probe.answers else "no_answer"}:
            outcomes["exact_set", slice_name].append(right)
            outcomes["wrong", slice_name].append(bool(answer.answers) and not right)
    return [
        evaluation.row(metric, proportion(flags), slice_name)
        for (metric, slice_name), flags in sorted(outcomes.items())
    ]


class _ProbeBuilder:
    def __init__(self, facts: Sequence[Fact], rng: random.Random) -> None:
        self._rng = rng
        self._facts = defaultdict(list)
        for fact in facts:
            self._facts[fact.relation].append(fact)
        self._names = sorted(
            {name for fact in facts for name in (fact.subject, fact.object) if name}
        )
        self._aliases = spoken_names(self._names)
        self._known_bags = {name_words(name) for name in self._names}
        self._known_bags |= {
            name_words(alias.text) for aliases in self._aliases.values() for alias in aliases
        }

    def attempts(self, kind: str, relation: str, wording: str) -> Iterator[Probe]:
        facts = self._facts[relation]
        # A marriage has no direction, so none to reverse.
        mutual = "married" in relation.lower()
        if not facts or (kind == "reversed_direction" and mutual):
            return
        if mutual:
            facts = facts + [
                fact._replace(subject=str(fact.object), object=fact.subject) for fact in facts
            ]
        for _ in range(_ATTEMPTS):
            fact = self._rng.choice(facts)
            parties = {"s": fact.subject, "o": fact.object}
            if kind == "reversed_direction":
                parties = {"s": fact.object, "o": fact.subject}
            names = {key: name for key, name in parties.items() if f"{{{key}}}" in wording}
            when = _TimeConstraint("", -FOREVER, FOREVER)
            if "{when}" in wording:
                when = self._time_constraint(fact.start, away=kind == "empty_period")
            answers = _gold_answers(facts, names.get("s"), names.get("o"), when)
            phrases = {key: self._random_alias(str(name)) for key, name in names.items()}
            if kind == "unknown_name":
                key = self._rng.choice(sorted(names))
                phrases[key], answers = self._unknown_name(str(names[key])), []
            if (
                answers is not None
                and len(answers) <= _MOST_ANSWERS
                and bool(answers) == (kind == "natural")
            ):
                question = wording.format(when=when.text, **phrases)
                yield Probe(question[0].upper() + question[1:], answers, kind, relation)

    def _random_alias(self, name: str) -> str:
        """Return the name either as the graph writes it or as people say it."""
        return self._rng.choice([name, self._rng.choice(self._aliases[name]).text])

    def _time_constraint(self, date: Period, away: bool) -> _TimeConstraint:
        """Return a constraint that the date meets, or with `away` one around a nearby date."""
        rng = self._rng
        unit = rng.choice([unit for unit in GRANULARITIES if not is_finer(unit, date.granularity)])
        target = period_around(date.first, unit)
        length = target.last - target.first + 1
        if away:
            target = period_around(
                target.first + rng.choice([-2, -1, 1, 2]) * length + length // 2, unit
            )
        earlier = period_around(target.first - rng.randint(1, 3 * length), unit)
        later = period_around(target.last + rng.randint(1, 3 * length), unit)
        at, start, end = (rng.choice(spellings(period)) for period in (target, earlier, later))
        within = _TimeConstraint(
            f"{'on' if unit == 'day' else 'in'} {at}", target.first, target.last
        )
        others = [
            _TimeConstraint(f"between {start} and {end}", earlier.first, later.last),
            _TimeConstraint(f"before {end}", -FOREVER, later.first - 1),
            _TimeConstraint(f"after {start}", earlier.last + 1, FOREVER),
            _TimeConstraint(f"since {at}", target.first, FOREVER),
            _TimeConstraint(f"until {at}", -FOREVER, target.last),
        ]
        return rng.choice([within, rng.choice(others)])

    def _unknown_name(self, name: str) -> str:
        """Make up a name that the graph lacks.

        It is usually a near miss: a role that the holder lacks, or the halves of two known names.
        """
        for _ in range(_ATTEMPTS):
            other = self._rng.choice(self._names)
            other_parts, name_parts = role_and_holder(other), role_and_holder(name)
            if other_parts and (name_parts or " " not in name):
                made_up = f"{other_parts[0]} ({name_parts[1] if name_parts else name})"
            elif not other_parts and not name_parts and " " in name and " " in other:
                made_up = f"{name.split()[0]} {other.split()[-1]}"
            else:
                continue
            phrase = self._rng.choice(
                [made_up, self._rng.choice(spoken_names([made_up])[made_up]).text]
            )
            if not any(
                name_words(text) <= known
                for known in self._known_bags
                for text in (phrase, made_up)
            ):
                return phrase
        return _invented_name(self._rng)


def _gold_answers(
    facts: Sequence[Fact], subject: str | None, target: str | None, when: _TimeConstraint
) -> list[str] | None:
    """Return the answers by a scan of the facts, or None if they depend on the wording.

    A marriage is dated by its start for "marry", but by its whole span for "be married".
    """
    answers = set()
    for fact in facts:
        if subject in (None, fact.subject) and target in (None, fact.object):
            if when.first <= fact.start.first and fact.start.last <= when.last:
                party = fact.object if target is None else fact.subject
                answers.add(fact.start.iso() if subject and target else str(party))
            elif fact.start.first <= when.last and (
                fact.end is None or fact.end.last >= when.first
            ):
                return None
    return sorted(answers)


def _invented_name(rng: random.Random) -> str:
    def word() -> str:
        return "".join(rng.choice("bdfgklmnprtvz") + rng.choice("aeiou") for _ in range(3))

    return f"{word()} {word()}".title()
