"""Each way to write an entity's name, as a bag of words."""

from typing import NamedTuple

from timeloom.kg.names.icews import country_named, role_and_holder, role_names
from timeloom.kg.names.words import name_words


class NameBag(NamedTuple):
    """One way to write an entity. Of "Role (Holder)", `holder` has the holder's words."""

    entity: str
    words: frozenset[str]
    holder: frozenset[str]


def names_of(entity: str) -> list[NameBag]:
    role, holder = role_and_holder(entity) or ("", entity)
    country = country_named(holder)
    holders = [holder, *country.adjectives, *country.other_names] if country else [holder]
    names = (
        NameBag(entity, name_words(f"{spoken} {held_by}"), name_words(held_by if role else ""))
        for spoken in ([role, *role_names(role)] if role else [""])
        for held_by in holders
    )
    return [name for name in dict.fromkeys(names) if name.words]
