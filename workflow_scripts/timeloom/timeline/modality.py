"""Whether the text says that an event happened, and which way in time a clause looks."""

import functools
import re
from typing import Literal

from timeloom.doctime.clauses import Tense
from timeloom.time.grammar.tense import Leaning
from timeloom.timeline.syntax import FINITE, PAST, SUBJECTS, Tree

Modality = Literal["actual", "planned", "conditional", "possible"]


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_CONDITIONS = _words("if unless whether provided providing assuming lest whenever")
_CONDITION_NOUNS = _words("event case condition extent")
_HEDGES = _words(
    "allegedly reportedly possibly probably perhaps maybe supposedly purportedly likely"
)
_DOUBTS = _words(
    "believe think allege claim suspect doubt fear hope wish assume suppose suggest speculate deny"
    " dispute accuse charge rumor rumour imagine pretend wonder ask seem appear consider weigh"
    " explore discuss risk possibility allegation suspicion speculation chance possible unclear"
    " unlikely likely false untrue attempt try effort bid threat threaten reject dismiss refute"
)
_PLANS = _words(
    "plan intend expect predict forecast propose promise pledge vow schedule slate due set aim"
    " prepare postpone delay reschedule demand require request recommend urge want seek await"
    " anticipate payable"
)
_NOT_DONE = _words(
    "fail refuse decline neglect forget unable avoid prevent cancel abandon scrap block prohibit"
)
_DONE = _words(
    "manage cause begin start continue help force happen proceed come get stop finish keep"
)
_NOUN_MODIFIERS: dict[str, Modality] = {
    **dict.fromkeys(("planned", "proposed", "expected", "upcoming", "scheduled"), "planned"),
    **dict.fromkeys(("pending", "future", "forthcoming", "next"), "planned"),
    **dict.fromkeys(
        ("possible", "potential", "alleged", "suspected", "any", "rumored"), "possible"
    ),
}
_HEARSAY = _words("reports rumors rumours claims allegations speculation suggestions")
_CERTAIN = _words("fact news announcement statement confirmation proof")
_NOBODY = _words("nobody none nothing neither noone")
_COMPLEMENTS = ("xcomp", "ccomp", "pcomp", "acl", "csubj")


class Stances:
    """In a `contract`, whatever hangs from an obligation or a condition is itself conditional."""

    def __init__(self, tree: Tree, contract: bool) -> None:
        self._tree, self._contract = tree, contract
        self.modality = functools.cache(self._modality)

    def _modality(self, word: int) -> Modality:
        tree = self._tree
        if self._under_condition(word):
            return "conditional"
        if own := self._marked(word):
            return own
        above = tree.governor(word)
        if above is None:
            if tree.words[tree.sentence(word)[-1]] == "?":
                return "possible"
            return "planned" if tree.tense(word) == Tense.INFINITIVE else "actual"
        return self._governed(word, above)

    def _under_condition(self, word: int) -> bool:
        tree = self._tree
        clauses = [word, *tree.below(word, ("advcl",))]
        if tree.below(word, ("ccomp",)) and not self._contract:
            # In "if it rains, he said, we stay", the saying did happen.
            clauses = [word]
        for clause in (*clauses, *tree.ancestors(word)):
            token = tree.tokens[clause]
            markers = tree.lemmas_below(clause, "mark", "advmod")
            conceded = "even" in markers
            if markers & _CONDITIONS and not conceded:
                return True
            holder = tree.tokens[token.head]
            in_the_event = holder.lemma in _CONDITION_NOUNS and holder.dependency == "pobj"
            if token.dependency in ("acl", "relcl") and in_the_event and self._contract:
                return True
            inverted = any(
                tree.tokens[aux].lemma in ("have", "should", "be") and aux < subject
                for aux in tree.below(clause, ("aux", "auxpass"))
                for subject in tree.below(clause, SUBJECTS)
            )
            if inverted and token.dependency in ("advcl", "ccomp"):
                return True
        return False

    def _marked(self, word: int) -> Modality | None:
        """By the word's own auxiliaries, adverbs or adjectives."""
        tree = self._tree
        helpers = {tree.words[w].lower() for w in tree.below(word, ("aux", "auxpass"))}
        if helpers & {"would", "'d"}:
            return "conditional"
        if helpers & {"may", "might", "could", "can", "ca", "should"}:
            return "possible"
        if helpers & {"will", "shall", "'ll", "wo", "must"}:
            return "planned"
        if tree.lemmas_below(word, "advmod") & _HEDGES:
            return "possible"
        openers = (w for w in tree.below(word, ("mark",)) if tree.words[w] == "that")
        if any(tree.words[opener - 1].lower() in _HEARSAY for opener in openers):
            return "possible"
        modifiers = (tree.words[w].lower() for w in tree.below(word, ("amod", "det")))
        return next((_NOUN_MODIFIERS[own] for own in modifiers if own in _NOUN_MODIFIERS), None)

    def _governed(self, word: int, above: int) -> Modality:
        tree = self._tree
        dependency, lemma = tree.tokens[word].dependency, tree.tokens[above].lemma
        inherited, tense = self.modality(above), tree.clause_tense(word)
        if dependency == "conj":
            own_clause = tree.below(word, SUBJECTS) and tree.tokens[above].dependency == "ROOT"
            return "actual" if own_clause and tense in PAST else inherited
        if dependency in _COMPLEMENTS or (not tree.is_verb(word) and dependency.endswith("obj")):
            complements = tree.lemmas_below(above, "acomp", "attr")
            if lemma in _DOUBTS or complements & _DOUBTS:
                return "possible"
            hearsay = dependency in ("acl", "ccomp") and not tree.is_verb(above)
            if hearsay and "that" in tree.lemmas_below(word, "mark") and lemma not in _CERTAIN:
                return "possible"
            if lemma in _PLANS and tense not in PAST:
                return "planned"
            if dependency == "ccomp" and (self.negated(above) or inherited != "actual"):
                return inherited if inherited == "conditional" else "possible"
        if tense == Tense.INFINITIVE and lemma not in _DONE:
            if "have" in tree.lemmas_below(word, "aux"):
                return "possible"
            return inherited if inherited != "actual" else "planned"
        if self._contract:
            recites = tense in PAST and tree.tokens[tree.sentence(word).start].lemma == "whereas"
            qualifies = dependency in ("relcl", "acl", "advcl", "amod", "pcomp") and not recites
            return "conditional" if inherited != "actual" or qualifies else "actual"
        definite = tree.below(word, ("poss",)) or "the" in tree.lemmas_below(word, "det")
        if dependency in SUBJECTS and lemma in _PLANS:
            return "planned"
        if tense in PAST or (definite and dependency not in SUBJECTS):
            return "actual"
        stands_alone = dependency in ("relcl", "amod", "acl", "parataxis")
        return "actual" if stands_alone else inherited

    def negated(self, word: int) -> bool:
        tree = self._tree
        denials = [w for w in tree.below(word, ("neg",)) if tree.words[w + 1 : w + 2] != ["only"]]
        adverbs = tree.lemmas_below(word, "advmod", "preconj")
        if denials or adverbs & {"never", "almost", "nearly", "neither", "longer"}:
            return True
        for party in (word, *tree.below(word, (*SUBJECTS, "dobj"))):
            determiners = tree.lemmas_below(party, "det", "preconj")
            if determiners & {"no", "neither"} or tree.tokens[party].lemma in _NOBODY:
                return True
        token, above = tree.tokens[word], tree.governor(word)
        if above is None:
            return False
        if tree.tokens[token.head].lemma == "without" or "instead" in tree.lemmas_below(
            token.head, "advmod"
        ):
            return True
        if token.dependency == "conj":
            shared = tree.shares_auxiliaries(word) and "but" not in tree.lemmas_below(above, "cc")
            return "nor" in tree.lemmas_below(above, "cc") or (shared and self.negated(above))
        governed = ("xcomp", "pcomp") if tree.is_verb(word) else ("dobj", "nsubjpass")
        if token.dependency not in governed:
            return False
        lemma = tree.tokens[above].lemma
        if lemma in _NOT_DONE or "yet" in tree.lemmas_below(above, "advmod") | adverbs:
            return not self.negated(above) or lemma not in _NOT_DONE
        indefinite = tree.lemmas_below(word, "det") & {"a", "an", "any"}
        return (token.dependency == "xcomp" or bool(indefinite)) and self.negated(above)

    def leaning(self, word: int) -> Leaning:
        """For a time expression with that head word. It is weaker the further off the verb is."""
        tree, firm = self._tree, True
        lead = " ".join(tree.words[max(0, word - 4) : word]).lower()
        if re.search(r"\b(?:since|ended)(?: \w+\.?)?$", lead):
            return Leaning.PAST
        towards = re.search(r"\b(?:for|to|until|due|payable)\b", lead)
        for above in tree.ancestors(word):
            token = tree.tokens[above]
            if token.lemma in _PLANS | {"extend", "adjourn", "push"} and towards:
                return Leaning.RATHER_FUTURE
            if not tree.is_verb(above):
                firm &= token.tag in ("IN", "TO", "CD", "RB", "NNP")
                continue
            tense, modality = tree.clause_tense(above), self.modality(above)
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
            if modality == "planned" and governor in _PLANS | {"be", "go", "agree"}:
                return Leaning.RATHER_FUTURE
            firm = False
        return Leaning.NEITHER
