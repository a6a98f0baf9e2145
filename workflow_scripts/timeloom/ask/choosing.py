"""Choosing the entity that each of a question's names means."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product

from timeloom.ask.names import Name, NameResolver
from timeloom.ask.refusal import Refusal, listed

_TIE_MARGIN = 0.02
_MOST_CANDIDATES = 200
_MOST_CHOICES = 40_000


def numbers_in(party: str) -> list[int]:
    """Return the names of "@0" or "@0|@1"."""
    return [int(number) for number in re.findall(r"\d+", party)]


class NameChoices:
    """The entities that have been chosen for one question's names, by the names' numbers."""

    def __init__(self, names: Sequence[Name], resolver: NameResolver) -> None:
        self._names, self._resolver = names, resolver
        self._entities = resolver.index.entities
        self.chosen: dict[int, str] = {}

    def candidates(self, party: str) -> list[str]:
        return [
            self._entities[candidate.entity]
            for number in numbers_in(party)
            if number < len(self._names)
            for candidate in self._names[number].candidates[:_MOST_CANDIDATES]
        ]

    def of(self, party: str) -> tuple[str, ...]:
        numbers = numbers_in(party)
        for number in numbers:
            self.choose([number], lambda _: False)
        return tuple(self.chosen[number] for number in numbers)

    def choose(
        self, numbers: Sequence[int], are_linked: Callable[[Mapping[int, str]], bool]
    ) -> None:
        """Choose for several names at once, preferring entities that a fact joins."""
        open_ = [number for number in dict.fromkeys(numbers) if number not in self.chosen]
        if not open_:
            return
        names = [self._names[number] for number in open_]
        limit = min(_MOST_CANDIDATES, int(_MOST_CHOICES ** (1 / len(names))))
        choices = list(product(*(name.candidates[:limit] for name in names)))
        guessed = [name for name in names if name.candidates[0].guess]
        linked = []
        if len(set(numbers)) > 1 and (guessed or len(choices) > 1):
            for choice in choices:
                entities = [self._entities[candidate.entity] for candidate in choice]
                if are_linked(self.chosen | dict(zip(open_, entities, strict=True))):
                    linked.append(choice)
        if guessed and not linked:
            raise self._resolver.unknown(guessed[0])
        scores = {choice: sum(one.score for one in choice) for choice in linked or choices}
        least = max(scores.values()) - _TIE_MARGIN
        tied = [choice for choice, score in scores.items() if score > least]
        for number, name, rivals in zip(open_, names, zip(*tied, strict=True), strict=True):
            entities = list(dict.fromkeys(self._entities[rival.entity] for rival in rivals))
            if len(entities) > 1:
                raise Refusal(
                    f"“{name.text}” could be: {listed(entities)}.", "ambiguous_name", entities
                )
            self.chosen[number] = entities[0]

    def notes(self) -> list[str]:
        """Say how each name was read that wasn't written as in the table."""
        return [
            f"“{name.text}” is read as {entity}."
            for number, entity in sorted(self.chosen.items())
            for name in [self._names[number]]
            if not name.exact or len(name.candidates) > 1
        ]
