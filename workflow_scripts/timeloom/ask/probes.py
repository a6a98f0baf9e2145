"""Test questions for `ask`, from a graph's facts and wordings written apart from its lexicon.

Their answers come from a scan of the facts, and not from the executor that `ask` uses.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import yaml

from timeloom.ask.answers import Answer
from timeloom.kg.executor import FOREVER
from timeloom.kg.facts import Fact, distinct_links
from timeloom.kg.names.icews import role_and_holder, spoken_names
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
    """`kind` is "natural", or one of NO_ANSWER."""

    question: str
    answers: list[str]
    kind: str
    relation: str


class _When(NamedTuple):
    text: str
    first: int
    last: int


def natural_wordings(split: str) -> dict[str, Wordings]:
    """By section: `icews`, `yago`, and `other` for labels of no known graph."""
    path = resource_path("ask/natural") / f"{split}.yaml"
    sections: dict[str, Wordings] = yaml.safe_load(path.read_bytes())
    return sections


def invented_graph(relations: Sequence[str], seed: int) -> list[Fact]:
    chance = random.Random(seed)
    names = sorted({_invented_name(chance) for _ in range(_INVENTED_NAMES)})
    first, last = Period.of(2015).first, Period.of(2022).last
    facts = []
    for relation in relations:
        for _ in range(_INVENTED_FACTS):
            subject, target = chance.sample(names, 2)
            day = period_around(chance.randint(first, last), "day")
            facts.append(Fact(subject, relation, target, day, day))
    return facts


def build_probes(facts: Sequence[Fact], wordings: Wordings, each: int, seed: int) -> list[Probe]:
    """For each wording, up to `each` questions with an answer, and one of each kind without."""
    builder = _Builder(distinct_links(facts), random.Random(seed))
    probes = (
        next(builder.attempts(kind, relation, wording), None)
        for relation, own in wordings.items()
        for wording in own
        for kind in (*["natural"] * each, *NO_ANSWER)
    )
    return list({probe.question: probe for probe in probes if probe}.values())


def score_probes(
    probes: Sequence[Probe], answers: Sequence[Answer], scored: Evaluation
) -> list[Metric]:
    """A question is `wrong` if it gets an answer, and not the right set."""
    outcomes = defaultdict(list)
    for probe, answer in zip(probes, answers, strict=True):
        right = set(answer.answers) == set(probe.answers)
        for name in {probe.kind, "natural" if probe.answers else "no_answer"}:
            outcomes["exact_set", name].append(right)
            outcomes["wrong", name].append(bool(answer.answers) and not right)
    return [
        scored.row(metric, proportion(own), name)
        for (metric, name), own in sorted(outcomes.items())
    ]


class _Builder:
    def __init__(self, facts: Sequence[Fact], chance: random.Random) -> None:
        self._chance = chance
        self._facts = defaultdict(list)
        for fact in facts:
            self._facts[fact.relation].append(fact)
        self._names = sorted(
            {name for fact in facts for name in (fact.subject, fact.object) if name}
        )
        self._spoken = spoken_names(self._names)
        self._known = {name_words(name) for name in self._names}
        self._known |= {name_words(alias.text) for own in self._spoken.values() for alias in own}

    def attempts(self, kind: str, relation: str, wording: str) -> Iterator[Probe]:
        facts = self._facts[relation]
        # A marriage has no direction, so none to reverse.
        mutual = "married" in relation.lower()
        if not facts or (kind == "reversed_direction" and mutual):
            return
        if mutual:
            facts = facts + [f._replace(subject=str(f.object), object=f.subject) for f in facts]
        for _ in range(_ATTEMPTS):
            fact = self._chance.choice(facts)
            parties = (fact.subject, fact.object)[:: -1 if kind == "reversed_direction" else 1]
            names = {
                k: name for k, name in zip("so", parties, strict=True) if f"{{{k}}}" in wording
            }
            when = _When("", -FOREVER, FOREVER)
            if "{when}" in wording:
                when = self._when(fact.start, away=kind == "empty_period")
            answers = _answers(facts, names.get("s"), names.get("o"), when)
            said = {key: self._said(str(name)) for key, name in names.items()}
            if kind == "unknown_name":
                key = self._chance.choice(sorted(names))
                said[key], answers = self._unknown(str(names[key])), []
            if (
                answers is not None
                and len(answers) <= _MOST_ANSWERS
                and bool(answers) == (kind == "natural")
            ):
                question = wording.format(when=when.text, **said)
                yield Probe(question[0].upper() + question[1:], answers, kind, relation)

    def _said(self, name: str) -> str:
        """As the graph writes it, or as people say it."""
        return self._chance.choice([name, self._chance.choice(self._spoken[name]).text])

    def _when(self, date: Period, away: bool) -> _When:
        """A time that holds the date, or if `away` one that is near it."""
        chance = self._chance
        unit = chance.choice([u for u in GRANULARITIES if not is_finer(u, date.granularity)])
        own = period_around(date.first, unit)
        length = own.last - own.first + 1
        if away:
            own = period_around(
                own.first + chance.choice([-2, -1, 1, 2]) * length + length // 2, unit
            )
        earlier = period_around(own.first - chance.randint(1, 3 * length), unit)
        later = period_around(own.last + chance.randint(1, 3 * length), unit)
        at, start, end = (chance.choice(spellings(period)) for period in (own, earlier, later))
        within = _When(f"{'on' if unit == 'day' else 'in'} {at}", own.first, own.last)
        others = [
            _When(f"between {start} and {end}", earlier.first, later.last),
            _When(f"before {end}", -FOREVER, later.first - 1),
            _When(f"after {start}", earlier.last + 1, FOREVER),
            _When(f"since {at}", own.first, FOREVER),
            _When(f"until {at}", -FOREVER, own.last),
        ]
        return chance.choice([within, chance.choice(others)])

    def _unknown(self, name: str) -> str:
        """Mostly a near miss: a role that the holder lacks, or halves of two known names."""
        for _ in range(_ATTEMPTS):
            other = self._chance.choice(self._names)
            role, held = role_and_holder(other), role_and_holder(name)
            if role and (held or " " not in name):
                made = f"{role[0]} ({held[1] if held else name})"
            elif not role and not held and " " in name and " " in other:
                made = f"{name.split()[0]} {other.split()[-1]}"
            else:
                continue
            said = self._chance.choice([made, self._chance.choice(spoken_names([made])[made]).text])
            if not any(name_words(text) <= known for known in self._known for text in (said, made)):
                return said
        return _invented_name(self._chance)


def _answers(
    facts: Sequence[Fact], subject: str | None, target: str | None, when: _When
) -> list[str] | None:
    """None where a fact may count or not: "marry" goes by its start, "be married" by its span."""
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


def _invented_name(chance: random.Random) -> str:
    def word() -> str:
        return "".join(chance.choice("bdfgklmnprtvz") + chance.choice("aeiou") for _ in range(3))

    return f"{word()} {word()}".title()
