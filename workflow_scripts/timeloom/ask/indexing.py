"""Building the index of a graph's names, and the word lists that tell names from other words.

This is the only place where `ask` takes in ICEWS's conventions. A holder becomes a parent in the
`NameIndex`, its "Role (Holder)" entities become its members, and countries become a kind.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from lemminflect import getAllLemmas

from timeloom.ask.alias_files import Aliases
from timeloom.ask.names import NameIndex, bag_key, spelling_key
from timeloom.ask.words import Vocabulary, content_roots, tokens_of
from timeloom.kg.names.bags import names_of
from timeloom.kg.names.icews import (
    country_named,
    country_names,
    people_nouns,
    role_and_holder,
    role_names,
)
from timeloom.kg.names.words import name_words
from timeloom.locations import resource_path

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe"})
_PEOPLE = "ambassador diplomat staff troops soldier army government delegation agency company bank"
_COUNTRY_NOUNS = ("country", "countries", "nation", "nations")
_ORDER_WORDS = ("first", "last", "final", "next", "current", "latest", "second", "third")


def index_names(degrees: Counter[str], aliases: Aliases) -> NameIndex:
    """Index the entities by all their names. `degrees` counts each entity's facts."""
    entities = sorted(degrees, key=lambda name: (-degrees[name], name))
    # Each inner dict serves as an ordered set of entity numbers.
    literal, spellings, bags, postings = (defaultdict[str, dict[int, None]](dict) for _ in range(4))
    country_forms = _country_forms()
    for number, entity in enumerate(entities):
        for name in (entity, *aliases.entities.get(entity, ())):
            literal[" ".join(token.stem for token in tokens_of(name))][number] = None
        for name in (entity, entity.translate(_UMLAUTS)):
            spellings[spelling_key([token.stem for token in tokens_of(name)])][number] = None
        for stem in name_words(entity):
            postings[stem][number] = None
        for bag in _alias_bags(entity, country_forms):
            bags[bag_key(bag)][number] = None
    parents, members, all_role_names = _memberships(entities)
    countries = [number for number, name in enumerate(entities) if country_named(name)]
    return NameIndex(
        entities,
        literal=_as_lists(literal),
        spellings=_as_lists(spellings),
        bags=_as_lists(bags),
        postings=_as_lists(postings),
        stems=sorted({stem for key in (*bags, *literal) for stem in key.split()}),
        parents=parents,
        members=members,
        role_names=all_role_names,
        adjectives=_demonym_stems(),
        reserved_names=sorted({bag_key(name_words(name)) for name in country_names()}),
        untitled=countries,
        kinds={"countries": countries},
        kind_nouns=dict.fromkeys(_COUNTRY_NOUNS, "countries") if countries else {},
    )


def _alias_bags(
    entity: str, country_forms: Mapping[str, list[frozenset[str]]]
) -> list[frozenset[str]]:
    bags = [name.words for name in names_of(entity)]
    stems = name_words(entity)
    if len(stems) > 1 and not role_and_holder(entity) and not country_named(entity):
        # The Iraqi Communist Party is the Communist Party of Iraq.
        for stem in stems:
            bags += [(stems - {stem}) | form for form in country_forms.get(stem, ())]
    return bags


def _memberships(
    entities: Sequence[str],
) -> tuple[dict[str, str], dict[str, list[list[int]]], list[str]]:
    """Return a NameIndex's `parents`, `members` and `role_names`, from "Role (Holder)" names."""
    parents: dict[str, str] = {}
    members = defaultdict(list)
    role_numbers: dict[str, int] = {}
    for number, entity in enumerate(entities):
        if parts := role_and_holder(entity):
            role, holder = parts
            names = dict.fromkeys([role, *role_names(role)])
            roles = [role_numbers.setdefault(name, len(role_numbers)) for name in names]
            members[holder].append([number, *roles])
            parents[bag_key(name_words(holder))] = holder
            for bag in [name.words for name in names_of(holder)] + _adjectives(holder):
                parents.setdefault(bag_key(bag), holder)
    parents.pop("", None)
    return parents, dict(members), list(role_numbers)


def _demonym_stems() -> list[str]:
    countries = [country for name in country_names() if (country := country_named(name))]
    adjectives = {adjective for country in countries for adjective in country.adjectives}
    adjectives -= {name for country in countries for name in country.other_names[:1]}
    return sorted({tokens_of(adjective)[-1].stem for adjective in adjectives})


def _adjectives(holder: str) -> list[frozenset[str]]:
    """Derive the regular adjectives that the table of demonyms may lack, such as "Serbian"."""
    forms = (re.sub(*rule, holder) for rule in (("a$", "an"), ("i?stan$", "")))
    return [name_words(form) for form in forms if form != holder]


def _as_lists(table: Mapping[str, Mapping[int, None]]) -> dict[str, list[int]]:
    return {key: list(numbers) for key, numbers in table.items() if key}


def _country_forms() -> dict[str, list[frozenset[str]]]:
    """Map each one-word name or adjective of a country to its name and all its adjectives."""
    forms: dict[str, list[frozenset[str]]] = {}
    for name in country_names():
        if country := country_named(name):
            bags = [name_words(form) for form in (*country.other_names[:1], *country.adjectives)]
            forms |= {min(bag): bags for bag in bags if len(bag) == 1}
    return forms


def build_vocabulary(clauses: Sequence[str], encoder_words: Sequence[str]) -> Vocabulary:
    """Collect the word lists that tell a question's ordinary words from its names."""
    lexicon = (
        resource_path("ask/training/lexicon.yaml").read_text("utf-8").partition("\nstances:")[2]
    )
    lexicon_words = " ".join(re.findall(r"[a-z]+", re.sub(r"#.*", "", lexicon)))
    labels = content_roots(" ".join(clauses))
    pairs = (pair for clause in clauses for pair in pairwise(clause.split()[:-1]))
    people = re.findall(r"be (?:the|an?) (?:\w+ )?(\w+) (?:of|to|at) _", lexicon)
    lemmas = {word: getAllLemmas(word) for word in encoder_words}
    return Vocabulary(
        labels,
        labels | content_roots(lexicon_words),
        name_words(" ".join([_PEOPLE, *people, *people_nouns()])),
        frozenset(word for word, by_tag in lemmas.items() if set(by_tag) - {"PROPN"}),
        frozenset(word for word, by_tag in lemmas.items() if word in by_tag.get("VERB", ())),
        frozenset(" ".join(pair) for pair in pairs if pair[0] in _ORDER_WORDS),
    )
