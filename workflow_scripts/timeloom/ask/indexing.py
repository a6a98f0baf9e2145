"""Building the indexes of a graph's names and relations.

This is the only place where `ask` takes in ICEWS's conventions. A holder becomes a parent in the
`NameIndex`, its "Role (Holder)" entities become its members, and countries become a kind.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from lemminflect import getAllLemmas

from timeloom.ask.alias_files import Aliases
from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.names import NameIndex, bag_key, spelling_key
from timeloom.ask.relations import RelationIndex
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
from timeloom.kg.wordings import Wording, bundled_wordings, label_words
from timeloom.locations import resource_path

# These relations are symmetric by their meaning. A user's alias file may name others.
_SYMMETRIC = re.compile(r"x (?:is |was |has )?(?:married|spouse|sibling)(?: to| of| with)? y")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe"})
_PEOPLE = "ambassador diplomat staff troops soldier army government delegation agency company bank"
_COUNTRY_NOUNS = ("country", "countries", "nation", "nations")
_ORDER_WORDS = ("first", "last", "final", "next", "current", "latest")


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


def index_relations(
    counts: Mapping[str, int], aliases: Aliases, encoder: Encoder
) -> tuple[RelationIndex, Floats]:
    """Return the index of every relation's clauses, and the clauses' vectors."""
    relations, bundled = sorted(counts), bundled_wordings()
    rows: list[tuple[str, int, bool]] = []
    for owner, relation in enumerate(relations):
        forward_by_clause = {f"x {label} y": True for label in _alternatives(relation)}
        statements = [_statement(wording) for wording in bundled.get(relation, ())]
        statements += aliases.relations.get(relation, ())
        forward_by_clause.update(map(_as_clause, statements))
        rows += [(clause, owner, forward) for clause, forward in forward_by_clause.items()]
    clauses, owners, forwards = map(list, zip(*rows, strict=True))
    vectors, voices = encoder.clauses(clauses)
    symmetric = {relations[owner] for clause, owner, _ in rows if _SYMMETRIC.fullmatch(clause)}
    index = RelationIndex(
        relations,
        [counts[relation] for relation in relations],
        sorted({*symmetric, *aliases.symmetric}),
        clauses,
        owners,
        forwards,
        ((voices > 0) == forwards).tolist(),
    )
    return index, vectors


def _alternatives(label: str) -> Iterator[str]:
    """Yield a label's readings: "Impose embargo or boycott" is also "impose boycott"."""
    text = " ".join(label_words(re.sub(r"^\w+://.*[/#]|^\w+:(?=\w)", "", label))).lower()
    short = re.sub(r" ?\(.*\)", "", text)
    yield _plain(text.replace("(s)", "s"))
    yield _plain(short) or _plain(text)
    first, *others = (part.split() for part in re.split(r",? or |, ", short))
    if first and others and all(others):
        before, after = first[:-1], others[-1][1:]
        for choice in (first[-1:], *others[:-1], others[-1][:1]):
            yield _plain(" ".join([*before, *choice, *after]))


def _plain(text: str) -> str:
    return " ".join(token.word for token in tokens_of(text) if token.word != ",")


def _statement(wording: Wording) -> str:
    agent = "{s}" if "{o}" in wording.text else "{o}"
    if wording.voice == "nominal":
        return f"was the {wording.text}"
    return f"{agent} {wording.past}" if wording.voice == "active" else f"{agent} was {wording.text}"


def _as_clause(statement: str) -> tuple[str, bool]:
    """Return a statement as a clause about x and y, and whether its subject comes first.

    A statement that names neither party is read like a label, with the subject before it.
    """
    if "{s}" not in statement:
        statement = f"{{s}} {statement} {{o}}"
    forward = statement.index("{s}") < statement.index("{o}")
    subject, target = ("x", "y") if forward else ("y", "x")
    return _plain(statement.replace("{s}", subject).replace("{o}", target)), forward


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
