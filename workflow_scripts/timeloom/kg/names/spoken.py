"""Phrases for ICEWS's names in generated questions: "the Philippine police".

The benchmark's generator and the probes of `ask` both write their questions with these.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from timeloom.kg.names.icews import country_named, name_lexicon, role_and_holder, role_names
from timeloom.kg.names.words import name_words


class Alias(NamedTuple):
    text: str
    plural: bool = False


def spoken_names(names: Collection[str]) -> dict[str, list[Alias]]:
    """Return each entity's aliases. An alias that could mean two entities is used for neither."""
    bags = {name: {alias: name_words(alias.text) for alias in _aliases(name)} for name in names}
    uses: Counter[frozenset[str]] = Counter()
    for name, bag_by_alias in bags.items():
        uses.update({name_words(name), *bag_by_alias.values()})
    aliases = {}
    for name, bag_by_alias in bags.items():
        unambiguous = [alias for alias, bag in bag_by_alias.items() if uses[bag] == 1]
        aliases[name] = unambiguous or [Alias(_with_article(name))]
    return aliases


def _aliases(name: str) -> Iterator[Alias]:
    parts = role_and_holder(name)
    if parts is None:
        yield Alias(_with_article(name))
        return
    country = country_named(parts[1])
    holder = _with_article(re.sub(r"^(.+), (Occupied)$", r"\2 \1", parts[1]))
    for role in role_names(parts[0]):
        head, preposition, complement = re.split(r"( of | for | with |$)", role, maxsplit=1)
        noun, plural = head.rpartition(" ")[2], _is_plural(head)
        lowered = " ".join(word if _keeps_capital(word) else word.lower() for word in role.split())
        if holder in name_lexicon()["adjectival_holders"]:
            yield Alias(f"the {holder} {role}", plural)
            continue
        yield Alias(f"the {role} of {holder}", plural)
        if country is None:
            continue
        adjective = country.adjectives[0] if country.adjectives else None
        if noun in name_lexicon()["people"]:
            pluralised = re.sub(
                rf"(?i)\b{noun}\b", lambda match: _pluralised(match[0]), lowered, count=1
            )
            yield Alias(f"{pluralised} from {holder}", plural=True)
            if adjective:
                yield Alias(f"{adjective} {pluralised}", plural=True)
                article = "an" if re.match(r"[AEIO]|U(?![kr]|ga)", adjective) else "a"
                yield Alias(f"{article} {adjective} {lowered}")
        else:
            possessive = f"{holder}'" if holder.endswith("s") else f"{holder}'s"
            yield Alias(f"{possessive} {role}", plural)
            if adjective:
                yield Alias(
                    f"the {adjective} {role if preposition and complement else lowered}", plural
                )


def _keeps_capital(word: str) -> bool:
    return word.isupper() or word in name_lexicon()["proper"]


def _with_article(name: str) -> str:
    definite = not re.search(r"^The |\)$", name) and set(name.split()) & set(
        name_lexicon()["definite"]
    )
    return f"the {name}" if definite else name


def _is_plural(head: str) -> bool:
    noun = head.rpartition(" ")[2]
    return noun in name_lexicon()["plurals"] or (
        noun.endswith("s") and noun not in name_lexicon()["singulars"]
    )


def _pluralised(noun: str) -> str:
    return f"{noun[:-3]}men" if noun.endswith("man") else f"{noun}s"
