"""ICEWS's naming conventions, as a supplier of aliases.

ICEWS calls an actor "Role (Holder)", where the holder is usually a country. This module splits such
a name and gives the other names of each part, so that "Police (Philippines)" can be found from "the
Philippine police".
"""

import functools
import re
from itertools import product
from typing import Any, NamedTuple

import countryinfo
import yaml

from timeloom.kg.names.words import proper_qualifier, unaccented
from timeloom.locations import resource_path

_ISO_CODE_LETTERS = 3


class Country(NamedTuple):
    adjectives: list[str]
    other_names: list[str]


@functools.cache
def name_lexicon() -> dict[str, Any]:
    """Return the bundled word lists for roles, adjectives and articles."""
    lexicon: dict[str, Any] = yaml.safe_load(resource_path("templates/names.yaml").read_bytes())
    return lexicon


@functools.cache
def _countries() -> dict[str, Country]:
    """Return the countries, each under all its names.

    A demonym that several countries share goes to the most populous, so "French" means France.
    """
    countries: dict[str, Country] = {}
    used_demonyms = set()
    for country in sorted(countryinfo.all_countries(), key=lambda c: -(c.population() or 0)):
        demonym = re.split(r"[,/]| and ", country.demonym() or "")[0]
        adjectives = [demonym] if demonym and demonym not in used_demonyms else []
        used_demonyms.add(demonym)
        name = country.name().removeprefix("The ")
        spellings = [unaccented(spelling) for spelling in country.alt_spellings() or []]
        # Most short spellings are ISO codes; only an abbreviation of the name is in everyday use.
        initials = "".join(word[0] for word in name.split() if word[0].isupper())
        names = [name]
        for spelling in spellings:
            is_abbreviation = " " in name and spelling.startswith(initials)
            if len(spelling) > _ISO_CODE_LETTERS or is_abbreviation:
                names.append(spelling)
        for key in names:
            countries.setdefault(unaccented(key), Country(adjectives, names))
    for name, adjective in name_lexicon()["adjectives"].items():
        known = countries.get(name, Country([], []))
        countries[name] = Country([adjective, *known.adjectives], known.other_names)
    return countries


def country_named(name: str) -> Country | None:
    return _countries().get(unaccented(name))


def country_names() -> list[str]:
    return list(_countries())


def people_nouns() -> list[str]:
    """Return the nouns that end the names of roles, such as "Minister" and "Police"."""
    roles = (name for names in name_lexicon()["roles"].values() for name in names)
    return [
        *name_lexicon()["people"],
        *name_lexicon()["plurals"],
        *(name.split()[-1] for name in roles),
    ]


def role_and_holder(name: str) -> tuple[str, str] | None:
    """Split "Police (Philippines)" into its two parts, or return None for any other name."""
    holder = proper_qualifier(name)
    return (name.removesuffix(f" ({holder})"), holder) if holder else None


def role_names(role: str) -> list[str]:
    """Return a role's everyday names.

    "Defense / Security Ministry" gives "Defense Ministry" and "Security Ministry".
    """
    if role in name_lexicon()["roles"]:
        return list(name_lexicon()["roles"][role])
    choices = role.split(" / ")
    if choices[-1].endswith(" Ministry"):
        choices = [f"{choice.removesuffix(' Ministry')} Ministry" for choice in choices]
    words = (product(*(word.split("/") for word in choice.split())) for choice in choices)
    return [" ".join(variant) for variants in words for variant in variants]
