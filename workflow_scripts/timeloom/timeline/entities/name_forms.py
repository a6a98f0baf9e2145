"""What the spelling of a name shows: its parts, its kind, and which names it may stand for."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from timeloom.kg.names.icews import country_named
from timeloom.kg.names.words import CONNECTORS, unaccented
from timeloom.timeline.entities import vocabulary

Kind = Literal["person", "organisation", "place"]
PERSON: Kind = "person"
ORGANISATION: Kind = "organisation"
PLACE: Kind = "place"
Key = TypeVar("Key")
Value = TypeVar("Value")

_WORD = re.compile(r"(?:[^\W\d_]\.){2,}|[^\W_]+(?:[-'’.][^\W_]+)*\+*|&")
_ACRONYM = re.compile(r"[A-Z]{2,6}|(?:[A-Z]\.){2,6}")
_IMPERSONAL = vocabulary.TRADES | vocabulary.INSTITUTIONS | vocabulary.THINGS | CONNECTORS
_MOST_PERSONAL_WORDS = 5
_SHORTEST_NICKNAME = 3


class NameForm(NamedTuple):
    """A name without its case, accents and punctuation. Equal forms are spellings of one name.

    "The Helix Motor Company" has the stem ("helix",), the trade ("motor",) and the legal form "co".
    """

    stem: tuple[str, ...]
    trade: tuple[str, ...] = ()
    legal_form: str | None = None

    @property
    def words(self) -> tuple[str, ...]:
        return self.stem + self.trade

    @property
    def is_one_word(self) -> bool:
        return len(self.stem) == 1 and not self.trade and not self.legal_form

    @property
    def kind(self) -> Kind | None:
        """The kind that the words alone show."""
        if self.legal_form or self.trade or vocabulary.INSTITUTIONS.intersection(self.stem):
            return ORGANISATION
        return None

    @property
    def may_be_full_name(self) -> bool:
        """Whether it looks like a person's given names and surname."""
        return (
            1 < len(self.stem) <= _MOST_PERSONAL_WORDS
            and not self.kind
            and _IMPERSONAL.isdisjoint(self.stem[:1] if len(self.stem) == 2 else self.stem)
            and not any(map(str.isdigit, "".join(self.stem)))
        )

    @property
    def surname(self) -> str:
        return self._without_generation[-1]

    @property
    def _without_generation(self) -> tuple[str, ...]:
        has_generation = len(self.stem) > 1 and self.stem[-1] in vocabulary.GENERATIONS
        return self.stem[:-1] if has_generation else self.stem

    @property
    def initials(self) -> set[str]:
        """With and without the connectors and the legal form: "BoA", "GM" and "GMC"."""
        words = [part for word in self.words for part in word.split("-")]
        main = "".join(word[0] for word in words if word not in CONNECTORS)
        found = {main, "".join(word[0] for word in words), main + (self.legal_form or "")[:1]}
        return found if len(main) > 1 else set()

    def is_short_for_person(self, other: "NameForm") -> bool:
        """Whether it is `other` with fewer or shorter given names, as "Steve Jobs" may be."""
        *given, surname = self._without_generation
        *other_given, other_surname = other._without_generation
        same_generation = self.stem[len(given) + 1 :] == other.stem[len(other_given) + 1 :]
        if self == other or surname != other_surname or not same_generation:
            return False
        if not (given and other_given and _abbreviates(given[0], other_given[0])):
            return False
        rest = iter(other_given[1:])
        return all(any(_abbreviates(name, longer) for longer in rest) for name in given[1:])


def _abbreviates(short: str, long: str) -> bool:
    """ "J" and "Jon" abbreviate "Jonathan", but "Paul" is not "Paula" or "Pauline"."""
    is_nickname = len(short) >= _SHORTEST_NICKNAME and not long.endswith(("a", "e"))
    return short == long or (long.startswith(short) and (len(short) == 1 or is_nickname))


def plain(word: str) -> str:
    """Returns a word as the vocabulary lists it."""
    return word.lower().replace(".", "")


@functools.lru_cache(maxsize=100_000)
def form_of(name: str) -> NameForm:
    written = _WORD.findall(unaccented(name).replace("’", "'"))
    # A stop matters only in a number: Windows 3.1 is not Windows 31.
    words = [word if word[0].isdigit() else plain(word) for word in written] or [name]
    words = ["and" if word == "&" else word for word in words]
    if words[0] == "the" and len(words) > 1:
        del words[0]
    legal_form = None
    while len(words) > 1 and (words[-1] in vocabulary.LEGAL_FORMS or words[-1] == "and"):
        legal_form = vocabulary.LEGAL_FORMS.get(words.pop(), legal_form)
    end = len(words)
    while end > 1 and words[end - 1] in vocabulary.TRADES:
        end -= 1
    # A MacBook Air is no airline.
    end = len(words) if words[end:] == ["air"] and not legal_form else end
    return NameForm(tuple(words[:end]), tuple(words[end:]), legal_form)


def is_acronym(name: str) -> bool:
    return bool(_ACRONYM.fullmatch(name))


def country_of(name: str) -> str | None:
    """Returns the usual name of a country or a region: "United States" for "U.S."."""
    country = country_named(name.replace(".", ""))
    if country and country.other_names:
        return country.other_names[0]
    return name if name.lower() in vocabulary.REGIONS else None


def fullest(names: Iterable[str]) -> str:
    """Returns the name with the most words. One in capitals loses to any other spelling."""

    def fullness(name: str) -> tuple[int, bool, bool, int]:
        form = form_of(name)
        return (
            len(form.words),
            bool(form.legal_form),
            not name.isupper(),
            sum(map(str.isalpha, name)),
        )

    return max(names, key=fullness)


def longer_names(forms: Sequence[NameForm]) -> dict[NameForm, NameForm]:
    """Maps each name of a person to the fullest that it is short for, if there is just one."""
    by_initial = grouped((form.stem[0][0], form) for form in forms)
    longer = {
        form: [other for other in by_initial[form.stem[0][0]] if form.is_short_for_person(other)]
        for form in forms
    }
    fullest_of = {form: [f for f in others if not longer[f]] for form, others in longer.items()}
    return {form: others[0] for form, others in fullest_of.items() if len(others) == 1}


def firms_among(forms: Sequence[NameForm], by_trade: bool = False) -> list[list[NameForm]]:
    """Groups names that share a stem, so that each group is one firm.

    "Helix", "Helix Inc" and "Helix Computer" are one. Beside "Helix Motors", or with `by_trade`,
    each trade is a firm of its own. Beside "Helix Ltd", the bare name could mean either.
    """
    longest = max((form.trade for form in forms), key=len)
    is_one_trade = not by_trade and all(f.trade == longest[: len(f.trade)] for f in forms)
    if is_one_trade and _have_one_legal_form(forms):
        return [list(forms)]
    firms = []
    for group in grouped((form.trade, form) for form in forms).values():
        firms += [group] if _have_one_legal_form(group) else [[form] for form in group]
    return firms


def _have_one_legal_form(forms: Sequence[NameForm]) -> bool:
    return len({form.legal_form for form in forms} - {None}) <= 1


def grouped(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, list[Value]]:
    groups: dict[Key, list[Value]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
