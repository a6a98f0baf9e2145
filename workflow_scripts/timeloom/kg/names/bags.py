"""Each way to write an entity's name, as a bag of words."""

from typing import NamedTuple

from timeloom.kg.names.icews import country_named, role_and_holder, role_names
from timeloom.kg.names.words import name_words


class NameBag(NamedTuple):
    """One way to write an entity's name.

    For a name of the form "Role (Holder)", `holder` has the holder's words. Otherwise it is empty.
    """

    entity: str
    words: frozenset[str]
    holder: frozenset[str]


def names_of(entity: str) -> list[NameBag]:
    """Return the entity's name and its aliases, which vary the role and the country."""
    role, holder = role_and_holder(entity) or ("", entity)
    country = country_named(holder)
    holder_names = [holder, *country.adjectives, *country.other_names] if country else [holder]
    bags = []
    for role_name in [role, *role_names(role)] if role else [""]:
        for holder_name in holder_names:
            words = name_words(f"{role_name} {holder_name}")
            if words:
                bags.append(NameBag(entity, words, name_words(holder_name if role else "")))
    return list(dict.fromkeys(bags))
