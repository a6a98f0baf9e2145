"""Wordings of relations: ours for MultiTQ's 22, and derived from the label for any other."""

import re
from typing import Literal, NamedTuple

import yaml
from lemminflect import getAllLemmas, getInflection

from timeloom.locations import resource_path

Voice = Literal["active", "passive", "nominal"]

PREPOSITIONS = frozenset(
    "about against as at by for from in into of on over to towards under with".split()  # noqa: SIM905
)
_FORMS_OF_BE = {"is", "was", "are", "were", "be"}
# These participles describe a state, although they are spelled like a past tense.
_STATE_PARTICIPLES = frozenset(
    {"based", "located", "married", "headquartered", "affiliated", "employed", "listed"}
)


class Wording(NamedTuple):
    """A core template. `resources/templates/relations.yaml` describes the voices."""

    voice: Voice
    text: str

    @property
    def past(self) -> str:
        """Return the text in the past tense. Both verbs of "praise or endorse {o}" take it."""
        words = self.text.split(" ")
        for position in (0, 2) if words[1] == "or" else (0,):
            words[position] = getInflection(words[position], "VBD")[0]
        return " ".join(words)


def bundled_wordings() -> dict[str, list[Wording]]:
    """Return the wordings of MultiTQ's relations, by their ICEWS labels."""
    table = yaml.safe_load(resource_path("templates/relations.yaml").read_bytes())
    return {
        relation: [Wording(voice, text) for voice, texts in voices.items() for text in texts]
        for relation, voices in table.items()
    }


def label_words(label: str) -> list[str]:
    """Split a label at its spaces, underscores and changes of case."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", label.strip("<>")).split()


def wordings_from_label(label: str) -> list[Wording]:
    """Derive wordings from a label such as `acquired`, `worksAt`, `CEO_of` or `has capital`.

    A label that fits no pattern is quoted, which is clumsy but never changes its meaning.
    """
    words = [
        word if word.isupper() and not label.isupper() else word.lower()
        for word in label_words(label)
    ]
    plain = words and all(re.fullmatch(r"[^\W\d_][\w-]*", word) for word in words)
    if plain and (wordings := _from_words(words)):
        return wordings
    quoted = label.replace("{", "{{").replace("}", "}}")
    return [Wording("active", f"stand in the relation “{quoted}” to {{o}}")]


def _from_words(words: list[str]) -> list[Wording]:
    copular = words[0] in _FORMS_OF_BE and len(words) > 1
    if copular:
        words = words[1:]
    first, *rest = words
    if {"or", "and"} & set(words):
        return []
    lemmas = getAllLemmas(first)
    verb = lemmas.get("VERB", (None,))[0]
    phrase, ends_in_preposition = " ".join(words), words[-1] in PREPOSITIONS
    participle = verb is not None and first != verb and first in getInflection(verb, "VBN")
    if ends_in_preposition and (copular or _reads_as_passive(words, verb, participle)):
        return [Wording("passive", f"{_with_article(words, participle)} {{o}}")]
    if copular:
        return []
    if verb == "have" and rest and not ends_in_preposition:
        if _is_participle(rest[0]):
            return _from_words(rest) or _with_kind_of_object(*rest)
        return [Wording("active", f"have {{o}} as {' '.join(rest)}")]
    if verb is None:
        known_noun = not ends_in_preposition and "NOUN" in getAllLemmas(words[-1])
        return [Wording("active", f"have {{o}} as {phrase}")] if known_noun else []
    if not rest:
        passive = Wording("passive", f"{getInflection(verb, 'VBN')[0]} by {{s}}")
        return [Wording("active", f"{verb} {{o}}"), passive]
    return [Wording("active", f"{' '.join([verb, *rest])} {{o}}")] if ends_in_preposition else []


def _with_kind_of_object(participle: str, *kind: str) -> list[Wording]:
    """Word a label such as `hasWonPrize` as "win the prize {o}"."""
    if len(kind) != 1 or "NOUN" not in getAllLemmas(kind[0]):
        return []
    return [Wording("active", f"{getAllLemmas(participle)['VERB'][0]} the {kind[0]} {{o}}")]


def _is_participle(word: str) -> bool:
    verbs = getAllLemmas(word).get("VERB", ())
    return any(word != verb and word in getInflection(verb, "VBN") for verb in verbs)


def _reads_as_passive(words: list[str], verb: str | None, participle: bool) -> bool:
    """Tell whether the words follow "was", as "founded by" does and "invested in" doesn't."""
    if verb is None or words[-1] == "by" or words[0].endswith("ing"):
        return True
    if participle:
        return words[0] in _STATE_PARTICIPLES or words[0] not in getInflection(verb, "VBD")
    return words[-1] == "of" and words[0] == verb


def _with_article(words: list[str], participle: bool) -> str:
    names_a_role = (
        words[-1] == "of" and not participle and words[0] not in ("a", "an", "the", "part")
    )
    if names_a_role:
        words = ["an" if words[0][0] in "aeiou" else "a", *words]
    return " ".join(words)
