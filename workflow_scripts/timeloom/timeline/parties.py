"""Who a phrase refers to: its own name, a contract's definition, or a name that it corefers with."""

import re
from collections import defaultdict
from collections.abc import Sequence

from timeloom.text.annotations import Mention
from timeloom.text.segmentation import Page
from timeloom.timeline.syntax import Tree

_MOST_WORDS = 10
_NAME = r"[A-Z\d][\w&.'’-]*(?:(?:\s+(?:of|&|de|van))?\s+[A-Z&][\w&.'’-]*){0,7}"
_LEGAL_FORM = r"(?i:inc|llc|l\.l\.c|ltd|limited|l\.?p|llp|plc|corp|n\.a|s\.a|gmbh)\b\.?"
_PARTY = re.compile(
    rf"(?:\b(?i:between|among|and|by|with)\b:?|\)[,;]|^)\s*(?:[Tt]he\s+)?(?P<name>{_NAME}(?:,\s+{_LEGAL_FORM})?)"
    r"(?P<description>(?:,|\s+(?:an?|with|having|of|located)\b)(?:(?!between|among)[^()]){0,350}?)?\s*"
    r"\((?:[\w\s,]{0,40}\s)?[\"“](?P<term>[A-Z][\w .&-]{1,30}?)[,.]?[\"”]",
    re.MULTILINE,
)
_IS_A_BODY = re.compile(
    rf"\b(?:{_LEGAL_FORM}|(?i:corporation|company|partnership|individual|trust|resid))"
)
_NOT_A_PARTY = re.compile(r"(?i)agreement|date|part(?:y|ies)|contract|term\b")
# Each document has its own.
_ROLES = {
    "company", "corporation", "firm", "group", "bank", "party", "buyer", "seller", "purchaser",
    "supplier", "customer", "client", "licensor", "licensee", "landlord", "tenant", "lender",
    "borrower", "distributor", "consultant", "contractor", "employee", "employer", "executive",
}  # fmt: skip
_INSIDE_A_NAME = ("compound", "amod", "nmod", "nummod", "poss", "case", "quantmod")
_RELATIVE = ("WP", "WDT")


def defined_parties(text: str) -> dict[str, str]:
    """ "Helix Corp, a Delaware corporation (the "Company")" gives {"company": "Helix Corp"}."""
    parties: dict[str, str] = {}
    position = 0
    while match := _PARTY.search(text, position, 20_000):
        position = match.end()
        if _IS_A_BODY.search(match[0]) and not _NOT_A_PARTY.search(match["term"] + match["name"]):
            parties.setdefault(match["term"].lower(), _tidy(match["name"]))
    return parties


def _tidy(name: str) -> str:
    name = " ".join(name.split()).strip('"“”,;: ')
    return name if re.search(r"\.\w\.$", name) else name.removesuffix(".")


class Parties:
    def __init__(self, tree: Tree, page: Page, mentions: Sequence[Mention], contract: bool) -> None:
        self._tree, self._page, self._contract = tree, page, contract
        self._defined = defined_parties(page.text) if contract else {}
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
                (w for w in tree.above(heads[0]) if tree.tokens[w].dependency == "relcl"), None
            )
            heads = [] if clause is None else [tree.tokens[clause].head]
        for head in heads:
            heads += [word for word in tree.below(head, ("conj",)) if start <= word < end]
        return [name for head in heads if (name := self._name(head))]

    def _name(self, head: int) -> str | None:
        tree = self._tree
        tag, phrase = tree.tokens[head].tag, self._phrase(head)
        if not tag.startswith(("NN", "PRP")):
            return None
        if phrase.lower() in self._defined:
            return self._defined[phrase.lower()]
        if self._is_name(head):
            return self._in_full(phrase)
        for apposition in tree.below(head, ("appos",)):
            if self._is_name(apposition) and apposition - head < 3:
                return self._in_full(self._phrase(apposition))
        pronoun = tag.startswith("PRP")
        role = phrase.lower() in _ROLES or (self._contract and phrase[:1].isupper())
        if pronoun or (role and not self._contract):
            earlier = [w for w in self._heads[self._cluster.get(head, -1)] if w < head]
            named = [w for w in earlier if self._is_name(w)]
            nouns = [w for w in earlier if tree.tokens[w].tag.startswith("NN")] * pronoun
            if named or nouns:
                return self._name((named or nouns)[-1])
        if pronoun:
            return None
        return f"{phrase} ({tree.text.document.name})" if role else phrase

    def _is_name(self, head: int) -> bool:
        """In a contract, capitals mark its own defined terms as often as names."""
        word = self._tree.words[head]
        proper = self._tree.tokens[head].tag.startswith("NNP") and word[:1].isupper()
        if proper and self._contract:
            return bool(re.search(rf"\s{_LEGAL_FORM}$|\sCorporation$", self._phrase(head)))
        return proper and self._phrase(head).lower() not in _ROLES

    def _in_full(self, name: str) -> str:
        """ "Helix" is "Helix Corp", and "Okafor" "Ada Okafor", if the document has no other."""
        forms = rf"{re.escape(name)},? (?:{_LEGAL_FORM}|Co|Corporation|Group|Holdings|Labs)"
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
        if following[:1] == [","] and re.fullmatch(_LEGAL_FORM, following[-1]):
            last = head + 2
        elif following[:1] == ["of"]:
            objects = [w for w in tree.below(head + 1, ("pobj",)) if w - first < _MOST_WORDS]
            is_firm = re.fullmatch(_LEGAL_FORM, tree.words[head])
            last = head if is_firm else max([head, *objects])
        return _tidy(self._page.text[self._page.words[first][0] : self._page.words[last][1]])


def _ends_prefix(tree: Tree, word: int) -> bool:
    written = tree.words[word]
    return (written.islower() and written not in ("of", "de", "van", "al", "bin")) or written in (
        "Mr.", "Ms.", "Mrs.", "Dr.",
    )  # fmt: skip
