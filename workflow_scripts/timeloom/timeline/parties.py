"""Who a phrase refers to: its own name, a contract's definition, or a coreferent name."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence

from timeloom.nlp.annotations import Mention
from timeloom.nlp.segmentation import Page
from timeloom.timeline.contracts.definitions import LEGAL_FORM, named_parties
from timeloom.timeline.syntax import SUBJECTS, Tree

_MOST_WORDS = 10
_TITLES = {"Mr.", "Ms.", "Mrs.", "Dr.", "Sen.", "Gov.", "CEO", "President", "Chairman"}
# Each document has its own.
_ROLES = {
    "company", "corporation", "firm", "group", "bank", "party", "parties", "buyer", "seller",
    "supplier", "customer", "client", "licensor", "licensee", "landlord", "tenant", "lender",
    "borrower", "distributor", "consultant", "contractor", "employee", "employer", "executive",
    "purchaser",
}  # fmt: skip
_INSIDE_A_NAME = ("compound", "amod", "nmod", "nummod", "poss", "case", "quantmod")
_RELATIVE = ("WP", "WDT")


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split()).strip('"“”,;: ')
    return name if re.search(r"\.\w\.$", name) else name.removesuffix(".")


class Parties:
    def __init__(
        self,
        tree: Tree,
        page: Page,
        mentions: Sequence[Mention],
        times: Collection[int],
        contract: bool,
    ) -> None:
        """`times` has the words of time expressions, which are no parties."""
        self._tree, self._page, self._times, self._contract = tree, page, times, contract
        self._defined = named_parties(page.text) if contract else {}
        quoted = re.findall(r"[\"“]([A-Z][\w ]{1,40})[,.]?[\"”]", page.text) if contract else []
        self._roles = _ROLES | {" ".join(term.lower().split()) for term in quoted}
        self._in_full = functools.cache(self._full_name)
        self._cluster = {tree.text.head_of(m.start, m.end): m.cluster for m in mentions}
        self._heads = defaultdict(list)
        for head, cluster in sorted(self._cluster.items()):
            self._heads[cluster].append(head)
        heads = (w for w, t in enumerate(tree.tokens) if t.dependency not in _INSIDE_A_NAME)
        self._names = {self._phrase(head) for head in heads if self._is_name(head)}

    def names(self, start: int, end: int) -> list[str]:
        """One for each of "A and B", and none for a clause or an unresolved pronoun."""
        tree = self._tree
        heads = [tree.text.head_of(start, end)]
        if tree.tokens[heads[0]].tag in _RELATIVE:
            clause = next(
                (w for w in tree.ancestors(heads[0]) if tree.tokens[w].dependency == "relcl"), None
            )
            heads = [] if clause is None else [tree.tokens[clause].head]
        for head in heads:
            heads += [word for word in tree.below(head, ("conj",)) if start <= word < end]
        return [name for head in heads if (name := self._name(head))]

    def _name(self, head: int) -> str | None:
        tree = self._tree
        tag, phrase = tree.tokens[head].tag, self._phrase(head)
        if not tag.startswith(("NN", "PRP")) or head in self._times:
            return None
        if phrase.lower() in self._defined:
            return _tidy(self._defined[phrase.lower()])
        if self._is_name(head) and "this" not in tree.lemmas_below(head, "det"):
            return self._in_full(phrase)
        beside = [word for word in tree.below(head, ("appos",)) if word - head < 3]
        beside += [tree.tokens[head].head] * (tree.tokens[head].dependency == "appos")
        if named := [word for word in beside if self._is_name(word)]:
            return self._in_full(self._phrase(named[0]))
        pronoun, role = tag.startswith("PRP"), phrase.lower() in self._roles
        role |= self._contract and "this" in tree.lemmas_below(head, "det")
        # In a contract, a wrong link would make one party's deed the other's.
        if (pronoun or (role and not self._contract)) and (earlier := self._antecedent(head)):
            return self._name(earlier[-1])
        if pronoun:
            return None
        return f"{phrase} ({tree.text.document.name})" if role else phrase

    def _antecedent(self, head: int) -> list[int]:
        """The names in its cluster, or else the nouns. Only a link to a subject is trusted."""
        tree = self._tree
        earlier = [word for word in self._heads[self._cluster.get(head, -1)] if word < head]
        if not earlier or tree.tokens[earlier[-1]].dependency not in (*SUBJECTS, "poss", "appos"):
            return []
        nouns = [word for word in earlier if tree.tokens[word].tag.startswith("NN")]
        return [word for word in nouns if self._is_name(word)] or nouns

    def _is_name(self, head: int) -> bool:
        word = self._tree.words[head]
        proper = self._tree.tokens[head].tag.startswith("NNP") and word[:1].isupper()
        return proper and self._phrase(head).lower() not in self._roles

    def _full_name(self, name: str) -> str:
        """ "Helix" is "Helix Corp", and "Okafor" "Ada Okafor", if the document has no other."""
        forms = rf"{re.escape(name)},? (?:{LEGAL_FORM}|Co|Corporation|Group|Holdings|Labs)"
        forms += rf"|[A-Z][a-z]+ {re.escape(name)}" * (" " not in name and self._is_person(name))
        longer = [other for other in self._names if re.fullmatch(forms, other)]
        return longer[0] if len(longer) == 1 else name

    def _is_person(self, name: str) -> bool:
        """A place or a thing also follows "in", "of" or "the", as "York" and "Bank" do."""
        return not re.search(rf"\b(?:[Ii]n|[Tt]he|of)\s+{re.escape(name)}\b", self._page.text)

    def _phrase(self, head: int) -> str:
        """The noun with the words before it and any "of" after it, but without its article."""
        tree, first, last = self._tree, head, head
        inside = [head]
        for word in inside:
            inside += [w for w in tree.below(word, _INSIDE_A_NAME) if w < head]
        first = max(min(inside), head - _MOST_WORDS)
        if tree.tokens[head].tag.startswith("NNP"):
            # Not "rival" in "rival Borealis Labs", nor the owner in "Helix's Ada Okafor".
            while plain := [w for w in range(first, head) if _ends_prefix(tree, w)]:
                first = plain[-1] + 1
        while first < head and tree.tokens[first].tag in ("PRP$", "DT"):
            first += 1
        following = tree.words[head + 1 : head + 3]
        if following[:1] == [","] and re.fullmatch(LEGAL_FORM, following[-1]):
            last = head + 2
        elif following[:1] == ["of"]:
            objects = [w for w in tree.below(head + 1, ("pobj",)) if w - first < _MOST_WORDS]
            is_firm = re.fullmatch(LEGAL_FORM, tree.words[head])
            last = head if is_firm else max([head, *objects])
        return _tidy(self._page.text[self._page.words[first][0] : self._page.words[last][1]])


def _ends_prefix(tree: Tree, word: int) -> bool:
    written = tree.words[word]
    return written in _TITLES or (written.islower() and written not in ("of", "de", "van", "al"))
