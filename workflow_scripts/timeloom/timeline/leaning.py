"""Which way in time the clause around a time expression looks, so that "Friday" can be placed."""

import re
from collections.abc import Sequence

from timeloom.doctime.clauses import Tense
from timeloom.nlp.annotations import Stance
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.vocabulary import word_set
from timeloom.timeline.syntax import FINITE, PAST, Tree

# What "was postponed to Friday" lies ahead, although the verb is past.
_LOOK_AHEAD = word_set(
    "plan intend expect predict forecast propose promise pledge vow schedule slate due set aim"
    " prepare postpone delay reschedule demand require request recommend urge want seek await"
    " anticipate payable extend adjourn push"
)
_LEAD_WORDS = 4


def leaning_at(tree: Tree, stances: Sequence[Stance], word: int) -> Leaning:
    """For a time expression with that head word. It is weaker the further off the verb is."""
    firm = True
    lead = " ".join(tree.words[max(0, word - _LEAD_WORDS) : word]).lower()
    if re.search(r"\b(?:since|ended)(?: \w+\.?)?$", lead):
        return Leaning.PAST
    towards = re.search(r"\b(?:for|to|until|due|payable)\b", lead)
    for above in tree.ancestors(word):
        token = tree.tokens[above]
        if token.lemma in _LOOK_AHEAD and towards:
            return Leaning.RATHER_FUTURE
        if not tree.is_verb(above):
            firm &= token.tag in ("IN", "TO", "CD", "RB", "NNP")
            continue
        tense, modality = tree.clause_tense(above), stances[above].modality
        if tense == Tense.FUTURE:
            return Leaning.FUTURE if firm else Leaning.RATHER_FUTURE
        if tense in PAST:
            return Leaning.PAST if firm and not towards else Leaning.RATHER_PAST
        if tense == Tense.PRESENT:
            ahead = firm and token.lemma != "say"
            return Leaning.RATHER_FUTURE if ahead else Leaning.NEITHER
        if tense in FINITE:
            looks_back = "have" in tree.lemmas_below(above, "aux")
            return Leaning.RATHER_PAST if looks_back else Leaning.RATHER_FUTURE
        if tense == Tense.PARTICIPLE and token.dependency == "acl" and modality == "actual":
            return Leaning.RATHER_PAST
        governor = tree.tokens[token.head].lemma
        if modality == "planned" and governor in _LOOK_AHEAD | {"be", "go", "agree"}:
            return Leaning.RATHER_FUTURE
        firm = False
    return Leaning.NEITHER
