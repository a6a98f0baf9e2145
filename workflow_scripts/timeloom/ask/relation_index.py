"""Building the index of a graph's relations: their wordings, their synonyms and their nouns."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence

import numpy as np
import yaml
from lemminflect import getAllLemmas

from timeloom.ask.alias_files import Aliases
from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.paraphrases import paraphrases_of, wording_key
from timeloom.ask.relations import RelationIndex
from timeloom.ask.voice import PREPOSITIONS
from timeloom.ask.words import FUNCTION_WORDS, content_roots, tokens_of
from timeloom.kg.wordings import Wording, bundled_wordings, label_words
from timeloom.locations import resource_path

# These relations are symmetric by their meaning. A user's alias file may name others.
_SYMMETRIC = re.compile(
    r"x (?:is |was |has )?(?:(?:married|spouse|sibling)(?: to| of| with)?"
    r"|(?:partner|merg|team|all[iy]|collaborat)\w*(?: up)? with"
    r"|(?:armed )?clash(?:es|ed with)?|battles?|agreement|meeting|merger|partnership) y"
)
_NOUN_LABEL = re.compile(
    r"(?P<verb>(?:is|was|be|has|had|served as|serves as) )?(?:(?:an?|the) )?(?P<noun>.+?)"
    r"(?P<link> (?:of|at|for|to)(?: the)?)?"
)
# Wikidata's properties are mostly states, so its wordings say less about an event.
_EVENT_WEIGHT = 0.1
# Two labels mean the same if their clauses are this near, and people use them for one another.
_SYNONYM_COSINE = 0.75
# This near, they do so by the encoder's word alone.
_SURE_COSINE = 0.92


def index_relations(
    counts: Mapping[str, int], states: Container[str], aliases: Aliases, encoder: Encoder
) -> tuple[RelationIndex, Floats]:
    """Return the index of every relation's clauses, and the clauses' vectors."""
    relations, bundled = sorted(counts), bundled_wordings()
    nouns = {
        label: noun for label in relations if label not in bundled and (noun := _noun_of(label))
    }
    # The subject of an event such as "Abduction" is its doer.
    acts = {label for label, (_, holder) in nouns.items() if not holder and label not in states}
    rows: list[tuple[str, int, bool]] = []
    for owner, relation in enumerate(relations):
        forward_by_clause = {f"x {label} y": True for label in _alternatives(relation)}
        statements = [_statement(wording) for wording in bundled.get(relation, ())]
        statements += aliases.relations.get(relation, ())
        forward_by_clause.update(map(_as_clause, statements))
        if relation in acts:
            forward_by_clause[f"was x 's {nouns[relation][0]} of y"] = True
        rows += [(clause, owner, forward) for clause, forward in forward_by_clause.items()]
    clauses, owners, forwards = map(list, zip(*rows, strict=True))
    vectors, voices = encoder.clauses(clauses)
    symmetric = {relations[owner] for clause, owner, _ in rows if _SYMMETRIC.fullmatch(clause)}
    texts = {label: [*_alternatives(label)] for label in relations}
    groups = _lexicon_groups()
    paraphrases: dict[str, dict[str, float]] = defaultdict(dict)
    for label, shares in paraphrases_of(resource_path("ask/paraphrases"), texts).items():
        keys = {wording_key(text) for text in texts[label]}
        written = (key for group in groups if group & keys for key in group)
        for key, share in (shares | dict.fromkeys(written, 1.0)).items():
            weight = 1 if label in states else _EVENT_WEIGHT
            paraphrases[str(key)][label] = round(share * weight, 3)
    voices[[relations[owner] in acts and forward for _, owner, forward in rows]] = 1
    same_voice = ((voices > 0) == forwards).tolist()
    firsts = {label: owners.index(owner) for owner, label in enumerate(relations)}
    plain = [label for label in relations if label not in bundled and _is_short(texts[label][0])]
    synonyms = defaultdict(list)
    for label, other, cosine in _alike(plain, vectors[[firsts[label] for label in plain]]):
        keys = {wording_key(texts[name][0]) for name in (label, other)}
        if len(keys) > 1 and _is_a_role(label, nouns) != _is_a_role(other, nouns):
            continue
        if cosine >= _SURE_COSINE or len(keys) == 1 or any(keys <= group for group in groups):
            is_aligned = same_voice[firsts[label]] == same_voice[firsts[other]]
            if _is_rewording(texts[label][0], texts[other][0]):
                synonyms[label].append((other, is_aligned))
    index = RelationIndex(
        relations,
        [counts[relation] for relation in relations],
        sorted({*symmetric, *aliases.symmetric}),
        clauses,
        owners,
        forwards,
        same_voice,
        nouns,
        dict(synonyms),
        dict(paraphrases),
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


def _noun_of(label: str) -> tuple[str, str] | None:
    """Return the noun of a label such as "is CEO of", and the party that it describes, if clear."""
    parts = _NOUN_LABEL.fullmatch(next(_alternatives(label)))
    if not parts:
        return None
    words = parts["noun"].split()
    head = words[: words.index("of")] if "of" in words[1:] else words
    if not FUNCTION_WORDS.isdisjoint(head) or words[-1] in PREPOSITIONS:
        return None
    lemmas = [getAllLemmas(word) for word in (head[0], head[-1])]
    is_inflected_verb = head[0] not in lemmas[0].get("VERB", head[:1]) and "ADJ" not in lemmas[0]
    if (lemmas[1] and "NOUN" not in lemmas[1]) or (is_inflected_verb and head[0][-3:] != "ing"):
        return None
    may_be_verb = head[0] in lemmas[0].get("VERB", ()) and not (parts["link"] or parts["verb"])
    if may_be_verb and (len(head) > 2 or lemmas[0].keys().isdisjoint({"NOUN", "ADJ"})):
        return None
    if parts["link"] not in (None, " of", " of the") and not parts["verb"] and "VERB" in lemmas[0]:
        return None
    if parts["link"] or parts["verb"]:
        return parts["noun"], "object" if parts["verb"] in ("has ", "had ") else "subject"
    return parts["noun"], ""


def _lexicon_groups() -> list[set[int]]:
    """Return the wordings of each meaning that the relation encoder was trained on."""
    text = resource_path("ask/training/lexicon.yaml").read_bytes()
    acts = yaml.load(text, yaml.CSafeLoader)["acts"].values()
    return [
        {wording_key(_plain(wording.replace("_", " "))) for wording in re.split("[;|]", act)} - {0}
        for act in acts
    ]


def _is_a_role(label: str, nouns: Mapping[str, tuple[str, str]]) -> bool:
    """Tell whether a label says what a party is ("tenant of"), and not what it does."""
    return bool(nouns.get(label, ("", ""))[1])


def _is_short(text: str) -> bool:
    return 0 < len(content_roots(text)) <= 2


def _alike(labels: Sequence[str], vectors: Floats) -> Iterator[tuple[str, str, float]]:
    for label, vector in zip(labels, vectors, strict=True):
        cosines = vectors @ vector
        for position in np.flatnonzero(cosines >= _SYNONYM_COSINE).tolist():
            if labels[position] != label:
                yield label, labels[position], cosines[position]


def _is_rewording(text: str, other: str) -> bool:
    """Tell "bought" and "acquired" from "sold" and "sold to", whose objects differ."""
    links = [PREPOSITIONS.intersection(label.split()) - {"by", "of"} for label in (text, other)]
    roots, other_roots = content_roots(text), content_roots(other)
    if roots == other_roots:
        return links[0] == links[1] or all(link <= {"at", "for"} and link for link in links)
    return roots.isdisjoint(other_roots)
