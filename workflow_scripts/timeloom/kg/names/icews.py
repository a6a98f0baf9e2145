"""How people say a graph's names: "the Philippine police" for "Police (Philippines)"."""

import functools
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import product
from typing import Any, NamedTuple

import countryinfo
import yaml

from timeloom.kg.names.words import name_words, unaccented
from timeloom.locations import resource_path

_ROLE_AND_HOLDER = re.compile(r"(.+) \(([^()]+)\)")


class Alias(NamedTuple):
    text: str
    plural: bool = False


class Country(NamedTuple):
    adjectives: list[str]
    other_names: list[str]


@functools.cache
def _lexicon() -> dict[str, Any]:
    lexicon: dict[str, Any] = yaml.safe_load(resource_path("templates/names.yaml").read_bytes())
    return lexicon


@functools.cache
def _countries() -> dict[str, Country]:
    """By every name. A demonym that several share goes to the most populous: "French" is France."""
    countries: dict[str, Country] = {}
    taken = set()
    for country in sorted(countryinfo.all_countries(), key=lambda c: -(c.population() or 0)):
        demonym = re.split(r"[,/]| and ", country.demonym() or "")[0]
        adjectives = [demonym] if demonym and demonym not in taken else []
        taken.add(demonym)
        name = country.name().removeprefix("The ")
        spellings = [unaccented(spelling) for spelling in country.alt_spellings() or []]
        # Most short spellings are ISO codes; only an abbreviation of the name is in everyday use.
        initials = "".join(word[0] for word in name.split() if word[0].isupper())
        names = [
            name,
            *(s for s in spellings if len(s) > 3 or (" " in name and s.startswith(initials))),
        ]
        for key in names:
            countries.setdefault(unaccented(key), Country(adjectives, names))
    for name, adjective in _lexicon()["adjectives"].items():
        known = countries.get(name, Country([], []))
        countries[name] = Country([adjective, *known.adjectives], known.other_names)
    return countries


def country_named(name: str) -> Country | None:
    return _countries().get(unaccented(name))


def country_names() -> list[str]:
    return list(_countries())


def people_nouns() -> list[str]:
    """The last words of roles: "Minister", "Citizen", "Police"."""
    roles = (name for names in _lexicon()["roles"].values() for name in names)
    return [*_lexicon()["people"], *_lexicon()["plurals"], *(name.split()[-1] for name in roles)]


def role_and_holder(name: str) -> tuple[str, str] | None:
    """A lower-case bracket, as in "Titanic (film)", is a note and not a holder."""
    match = _ROLE_AND_HOLDER.fullmatch(name)
    return (match[1], match[2]) if match and match[2][0].isupper() else None


def role_names(role: str) -> list[str]:
    """ "Defense / Security Ministry" is the Defense Ministry and the Security Ministry."""
    if role in _lexicon()["roles"]:
        return list(_lexicon()["roles"][role])
    choices = role.split(" / ")
    if choices[-1].endswith(" Ministry"):
        choices = [f"{choice.removesuffix(' Ministry')} Ministry" for choice in choices]
    words = (product(*(word.split("/") for word in choice.split())) for choice in choices)
    return [" ".join(variant) for variants in words for variant in variants]


def spoken_names(names: Collection[str]) -> dict[str, list[Alias]]:
    """Each entity's aliases. One that could mean two entities is used for neither."""
    aliases = {name: {alias: name_words(alias.text) for alias in _aliases(name)} for name in names}
    uses = Counter(
        key for name, own in aliases.items() for key in {name_words(name), *own.values()}
    )
    return {
        name: [alias for alias, key in own.items() if uses[key] == 1]
        or [Alias(_with_article(name))]
        for name, own in aliases.items()
    }


def _aliases(name: str) -> Iterator[Alias]:
    parts = role_and_holder(name)
    if parts is None:
        yield Alias(_with_article(name))
        return
    country = country_named(parts[1])
    holder = _with_article(re.sub(r"^(.+), (Occupied)$", r"\2 \1", parts[1]))
    for role in role_names(parts[0]):
        head, of, rest = re.split(r"( of | for | with |$)", role, maxsplit=1)
        noun, plural = head.rpartition(" ")[2], _is_plural(head)
        common = " ".join(word if _keeps_capital(word) else word.lower() for word in role.split())
        if holder in _lexicon()["adjectival_holders"]:
            yield Alias(f"the {holder} {role}", plural)
            continue
        yield Alias(f"the {role} of {holder}", plural)
        if country is None:
            continue
        adjective = country.adjectives[0] if country.adjectives else None
        if noun in _lexicon()["people"]:
            many = re.sub(rf"(?i)\b{noun}\b", lambda m: _pluralised(m[0]), common, count=1)
            yield Alias(f"{many} from {holder}", plural=True)
            if adjective:
                yield Alias(f"{adjective} {many}", plural=True)
                article = "an" if re.match(r"[AEIO]|U(?![kr]|ga)", adjective) else "a"
                yield Alias(f"{article} {adjective} {common}")
        else:
            yield Alias(f"{holder}'{'s' * (not holder.endswith('s'))} {role}", plural)
            if adjective:
                yield Alias(f"the {adjective} {role if of and rest else common}", plural)


def _keeps_capital(word: str) -> bool:
    return word.isupper() or word in _lexicon()["proper"]


def _with_article(name: str) -> str:
    definite = not re.search(r"^The |\)$", name) and set(name.split()) & set(_lexicon()["definite"])
    return f"the {name}" if definite else name


def _is_plural(head: str) -> bool:
    noun = head.rpartition(" ")[2]
    return noun in _lexicon()["plurals"] or (
        noun.endswith("s") and noun not in _lexicon()["singulars"]
    )


def _pluralised(noun: str) -> str:
    return f"{noun[:-3]}men" if noun.endswith("man") else f"{noun}s"
