"""An event's part of speech, tense and aspect, in TimeML's terms."""

from typing import NamedTuple

from timeloom.doctime.clauses import Tense
from timeloom.timeline.syntax import Tree

_PARTS_OF_SPEECH = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJECTIVE", "IN": "PREPOSITION"}
_TENSES = {
    Tense.PAST: "PAST",
    Tense.PAST_PERFECT: "PAST",
    Tense.PRESENT: "PRESENT",
    Tense.PRESENT_PERFECT: "PRESENT",
    Tense.FUTURE: "FUTURE",
    Tense.INFINITIVE: "INFINITIVE",
    Tense.GERUND: "PRESPART",
    Tense.PARTICIPLE: "PASTPART",
}


class VerbForm(NamedTuple):
    pos: str = "NOUN"
    tense: str = "NONE"
    aspect: str = "NONE"


def verb_form(tree: Tree, word: int) -> VerbForm:
    if not tree.is_verb(word):
        # TimeML's two schemas share no name for other parts of speech, which are mostly mistags.
        return VerbForm(_PARTS_OF_SPEECH.get(tree.tokens[word].tag[:2], "NOUN"))
    auxiliaries = [tree.tokens[auxiliary] for auxiliary in tree.below(word, ("aux", "auxpass"))]
    is_perfect = any(token.lemma in ("have", "'ve") for token in auxiliaries)
    has_ing_form = any(token.tag == "VBG" for token in (*auxiliaries[1:], tree.tokens[word]))
    aspects = []
    if is_perfect:
        aspects.append("PERFECTIVE")
    if has_ing_form and auxiliaries:
        aspects.append("PROGRESSIVE")
    tense = _TENSES.get(tree.clause_tense(word), "NONE")
    return VerbForm("VERB", tense, "_".join(aspects) or "NONE")
