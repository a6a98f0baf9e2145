"""Building what `ask` needs to know of a graph's names and relations."""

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

# These hold both ways by their very meaning. A user's file may name others.
_SYMMETRIC = re.compile(r"x (?:is |was |has )?(?:married|spouse|sibling)(?: to| of| with)? y")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe"})
_PEOPLE = "ambassador diplomat staff troops soldier army government delegation agency company bank"
_ORDER_WORDS = ("first", "last", "final", "next", "current", "latest")


def index_names(degrees: Counter[str], aliases: Aliases) -> NameIndex:
    entities = sorted(degrees, key=lambda name: (-degrees[name], name))
    literal, spellings, bags, postings = (defaultdict[str, dict[int, None]](dict) for _ in range(4))
    holders: dict[str, str] = {}
    roles = defaultdict(list)
    role_numbers: dict[str, int] = {}
    forms = _country_forms()
    for number, entity in enumerate(entities):
        for name in (entity, *aliases.entities.get(entity, ())):
            literal[" ".join(token.stem for token in tokens_of(name))][number] = None
        for name in (entity, entity.translate(_UMLAUTS)):
            spellings[spelling_key([token.stem for token in tokens_of(name)])][number] = None
        own = name_words(entity)
        for stem in own:
            postings[stem][number] = None
        ways = [name.words for name in names_of(entity)]
        if parts := role_and_holder(entity):
            role, holder = parts
            said = dict.fromkeys([role, *role_names(role)])
            numbers = [role_numbers.setdefault(name, len(role_numbers)) for name in said]
            roles[holder].append([number, *numbers])
            holders[bag_key(name_words(holder))] = holder
            for words in (*(name.words for name in names_of(holder)), *_adjectives(holder)):
                holders.setdefault(bag_key(words), holder)
        elif len(own) > 1 and not country_named(entity):
            # The Iraqi Communist Party is the Communist Party of Iraq.
            ways += [own - {stem} | form for stem in own for form in forms.get(stem, ())]
        for words in ways:
            bags[bag_key(words)][number] = None
    countries = [country for name in country_names() if (country := country_named(name))]
    adjectives = {adjective for country in countries for adjective in country.adjectives}
    adjectives -= {name for country in countries for name in country.other_names[:1]}
    return NameIndex(
        entities,
        literal=_as_lists(literal),
        spellings=_as_lists(spellings),
        bags=_as_lists(bags),
        postings=_as_lists(postings),
        holders={key: holder for key, holder in holders.items() if key},
        roles=dict(roles),
        role_names=list(role_numbers),
        adjectives=sorted({tokens_of(adjective)[-1].stem for adjective in adjectives}),
        country_names=sorted({bag_key(name_words(name)) for name in country_names()}),
        countries=[number for number, name in enumerate(entities) if country_named(name)],
    )


def _adjectives(holder: str) -> list[frozenset[str]]:
    """The regular ones, which the table of demonyms may lack: Serbian, African, Uzbek."""
    forms = (re.sub(*rule, holder) for rule in (("a$", "an"), ("i?stan$", "")))
    return [name_words(form) for form in forms if form != holder]


def _as_lists(table: Mapping[str, Mapping[int, None]]) -> dict[str, list[int]]:
    return {key: list(own) for key, own in table.items() if key}


def _country_forms() -> dict[str, list[frozenset[str]]]:
    """From a country's one-word name to its adjectives, and back."""
    forms: dict[str, list[frozenset[str]]] = {}
    for name in country_names():
        country = country_named(name)
        own = (
            [name_words(form) for form in (*country.other_names[:1], *country.adjectives)]
            if country
            else []
        )
        forms |= {min(words): own for words in own if len(words) == 1}
    return forms


def index_relations(
    counts: Mapping[str, int], aliases: Aliases, encoder: Encoder
) -> tuple[RelationIndex, Floats]:
    relations, bundled = sorted(counts), bundled_wordings()
    rows = [
        (clause, owner, forward)
        for owner, relation in enumerate(relations)
        for clause, forward in dict(
            [
                *((f"x {label} y", True) for label in _alternatives(relation)),
                *(_as_clause(_statement(wording)) for wording in bundled.get(relation, ())),
                *map(_as_clause, aliases.relations.get(relation, ())),
            ]
        ).items()
    ]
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
    """ "Impose embargo, boycott, or sanctions" is also "impose boycott"."""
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
    """With whether the subject comes first. A wording that names neither party is like a label."""
    if "{s}" not in statement:
        statement = f"{{s}} {statement} {{o}}"
    forward = statement.index("{s}") < statement.index("{o}")
    subject, target = "xy" if forward else "yx"
    return _plain(statement.replace("{s}", subject).replace("{o}", target)), forward


def build_vocabulary(clauses: Sequence[str], encoder_words: Sequence[str]) -> Vocabulary:
    lexicon = (
        resource_path("ask/training/lexicon.yaml").read_text("utf-8").partition("\nstances:")[2]
    )
    general = " ".join(re.findall(r"[a-z]+", re.sub(r"#.*", "", lexicon)))
    labels = content_roots(" ".join(clauses))
    pairs = (pair for clause in clauses for pair in pairwise(clause.split()[:-1]))
    people = re.findall(r"be (?:the|an?) (?:\w+ )?(\w+) (?:of|to|at) _", lexicon)
    lemmas = {word: getAllLemmas(word) for word in encoder_words}
    return Vocabulary(
        labels,
        labels | content_roots(general),
        name_words(" ".join([_PEOPLE, *people, *people_nouns()])),
        frozenset(word for word, found in lemmas.items() if set(found) - {"PROPN"}),
        frozenset(word for word, found in lemmas.items() if word in found.get("VERB", ())),
        frozenset(" ".join(pair) for pair in pairs if pair[0] in _ORDER_WORDS),
    )
