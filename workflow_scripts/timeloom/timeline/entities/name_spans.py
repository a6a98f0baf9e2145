"""Finding the names in a document, from capitals and tags, and parting them from titles."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from timeloom.nlp.segmentation import Page
from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.name_forms import is_acronym, plain
from timeloom.timeline.syntax import Tree

_MODIFIERS = ("compound", "nmod", "amod")
# "Bank of America" is one name, but "Ada Okafor of Helix" is two.
_TAKES_OF = vocabulary.INSTITUTIONS | vocabulary.THINGS | {"company", "corporation", "duke", "earl"}
_ENDS_NO_PERSON = _TAKES_OF | vocabulary.TRADES | set(vocabulary.LEGAL_FORMS)
_IN_A_TITLE = vocabulary.TITLES | vocabulary.TITLE_MODIFIERS | {"-", "and"}
_NOT_ALONE = _IN_A_TITLE | _ENDS_NO_PERSON | vocabulary.PARTY_NOUNS
_LONGEST_NAME = 12


class NameSpan(NamedTuple):
    """A name, as words of the document. The words from `title_start` to `start` are its title."""

    title_start: int
    start: int
    end: int


def find_names(
    tree: Tree, page: Page, times: Collection[int], headline_verbs: Collection[int]
) -> list[NameSpan]:
    """Returns the names in text order. `times` has the words of time expressions.

    `headline_verbs` are verbs that spaCy may have taken for names.
    """
    return list(_NameFinder(tree, page, times, headline_verbs).names())


class _NameFinder:
    def __init__(
        self, tree: Tree, page: Page, times: Collection[int], verbs: Collection[int]
    ) -> None:
        self._tree, self._spans, self._times, self._verbs = tree, page.words, times, verbs
        self._in_name = self._name_words()
        # General Grant is also "Grant", but General Mills is never "Mills".
        self._without_general = {
            plain(tree.words[word]) for word in self._in_name if tree.words[word - 1] != "General"
        }

    def names(self) -> Iterator[NameSpan]:
        for start, end in self._tree.text.document.sentence_spans:
            word = start
            while word < end:
                if word not in self._in_name:
                    word += 1
                    continue
                first, word = word - self._follows_model_number(word), word + 1
                while (further := self._continuation(first, word, end)) > word:
                    word = further
                if word - first <= _LONGEST_NAME:
                    yield from self._parted(first, word)

    def _follows_model_number(self, word: int) -> bool:
        """As in "the 787 Dreamliner", but not in "the 12 Dreamliners" or "the 2012 Olympics"."""
        article, number = ["", "", *self._tree.words[max(0, word - 2) : word]][-2:]
        is_number = number.isdigit() and len(number) == 3 and word - 1 not in self._times
        return is_number and article == "the" and self._tree.tokens[word].tag == "NNP"

    def _name_words(self) -> set[int]:
        """A capital shows a name, except where it opens a sentence or every word has one."""
        tree = self._tree
        sure, opening, in_title_case = set(), [], []
        for start, end in tree.text.document.sentence_spans:
            capitalised = [w for w in range(start, end) if self._may_be_in_name(w)]
            verb = self._verb_in_title_case(start, end)
            for word in capitalised:
                # There, only a subject of one word is likely to be a name.
                if verb and (word > start or verb > start + 1):
                    in_title_case.append(word)
                elif word == start or tree.words[word - 1] in ('"', ":"):
                    opening.append(word)
                elif tree.tokens[word].tag.startswith(("NN", "JJ", "VB", "DT", "FW")):
                    sure.add(word)
        self._known = known = {
            tree.words[word] for word in sure if tree.tokens[word].tag.startswith("NN")
        }
        common = {word for word in tree.words if word.islower()}
        for word in opening:
            written, token = tree.words[word], tree.tokens[word]
            is_proper = token.tag.startswith("NNP") and written.lower() not in common
            opens_name = token.tag.startswith("NNP") and not sure.isdisjoint((word + 1, word + 2))
            is_proper |= word + 1 in self._verbs and written.lower() not in common
            has_inner_capital = written[1:] != written[1:].lower()
            if written in known or is_proper or opens_name or has_inner_capital:
                sure.add(word)
        known |= {tree.words[word] for word in opening if word in sure}
        return sure | {word for word in in_title_case if tree.words[word] in known}

    def _may_be_in_name(self, word: int) -> bool:
        written = self._tree.words[word]
        has_capital = written[0].isupper() or (written[1:2].isupper() and written[0].isalpha())
        # The added date line spans no characters.
        return has_capital and word not in self._times and self._spans[word][1] > 0

    def _verb_in_title_case(self, start: int, end: int) -> int | None:
        """Returns the first verb of a sentence in which every longer word has a capital."""
        tree = self._tree
        if any(word.islower() and len(word) > 3 for word in tree.words[start:end]):
            return None
        verbs = (w for w in range(start + 1, end) if tree.is_verb(w) or w in self._verbs)
        return next((verb for verb in verbs if tree.words[verb][0].isupper()), None)

    def _continuation(self, first: int, word: int, limit: int) -> int:
        """Returns the end of the name's next part, or `word` if the name ends before it."""
        if word >= limit:
            return word
        tree = self._tree
        written, token, last = tree.words[word], tree.tokens[word], plain(tree.words[word - 1])
        following = tree.words[word + 1] if word + 1 < limit else ""
        name_follows = bool(following) and word + 1 in self._in_name
        is_closed = word - first > 1 and last in vocabulary.LEGAL_FORMS
        if word in self._in_name:
            is_title = plain(written) in _IN_A_TITLE or plain(written) in vocabulary.LEGAL_FORMS
            return word + (is_title or not (is_closed or self._opens_other_phrase(first, word)))
        if written[0].isdigit():
            # In "sold Helix 40 jets", the number counts what follows.
            counts = token.head > word and tree.tokens[token.head].tag in ("NNS", "CD")
            is_model = not counts and "," not in written and following not in ("%", "percent")
            is_year = len(written) == 4 and written.startswith(("19", "20"))
            return word + (is_model and word not in self._times and not is_year and not is_closed)
        if written == "plc":
            return word + 1
        if written == ",":
            suffix = plain(following)
            is_suffix = suffix in vocabulary.LEGAL_FORMS or suffix in ("jr", "sr")
            return word + 2 * (name_follows and is_suffix and suffix != "company")
        if written == "-":
            is_tight = bool(following) and self._spans[word - 1][1] + 1 == self._spans[word + 1][0]
            # Text that was split into words has spaces around every hyphen.
            is_tight |= name_follows and tree.tokens[word - 1].dependency == "compound"
            return word + 2 * (is_tight and (name_follows or following[0].isdigit()))
        if written == "'s":
            # As in "Moody's" and "People's Bank", where nothing is owned.
            is_owner = tree.tokens[token.head].dependency == "poss" or token.tag != "POS"
            is_owner |= following.isalnum() and not tree.is_verb(word + 1) and last != "people"
            return word + (not is_owner or "&" in tree.words[first:word] or last == "people")
        if written in ("of", "for") and last in _TAKES_OF and (written == "of" or word > first + 1):
            article = following == "the" and word + 2 in self._in_name and word + 2 < limit
            return word + 3 if article else word + 2 * name_follows
        if written == "and":
            # The "and" of "Securities and Exchange Commission" joins two modifiers.
            head = tree.tokens[word - 1].head
            is_inside = all(w in self._in_name for w in range(word + 1, head + 1)) and head > word
            is_body = is_inside and plain(tree.words[head]) in _ENDS_NO_PERSON
            return word + 2 * (is_body and tree.tokens[word - 1].dependency in _MODIFIERS)
        if written in vocabulary.PARTICLES and following in (*vocabulary.PARTICLES, "-"):
            return word + 3 * (word + 2 in self._in_name and word + 2 < limit)
        return word + 2 * (name_follows and (written == "&" or written in vocabulary.PARTICLES))

    def _opens_other_phrase(self, first: int, word: int) -> bool:
        """As the second name does in "In Paris Helix opened a shop" and "sold Helix Borealis"."""
        previous = self._tree.tokens[word - 1]
        ends_phrase = previous.dependency in ("pobj", "dative") and previous.head < first
        head = word
        while self._tree.tokens[head].dependency == "compound":
            head = self._tree.tokens[head].head
        is_argument = self._tree.tokens[head].dependency in ("nsubj", "nsubjpass", "dobj")
        ends_name = plain(self._tree.words[head]) in _ENDS_NO_PERSON
        return ends_phrase and (is_argument or (head > word and not ends_name))

    def _parted(self, start: int, end: int) -> Iterator[NameSpan]:
        """Parts "Helix Chief Executive Ada Okafor" into two names, the second with a title."""
        words = [plain(word) for word in self._tree.words[start:end]]
        titles = [i for i, word in enumerate(words) if word in vocabulary.TITLES]
        # A title is also a surname, as in Martin Luther King, and a word in General Motors.
        while titles and not self._is_title(words, titles[-1]):
            titles.pop()
        if not titles:
            yield from self._untitled(start, end)
            return
        first = last = titles[-1]
        while first and words[first - 1] in _IN_A_TITLE:
            first -= 1
        if vocabulary.PORTFOLIOS.intersection(words[first : last + 1]) and "prime" not in words:
            first = 0
        yield from self._untitled(start, start + first)
        if start + last + 1 < end:
            yield NameSpan(start + first, start + last + 1, end)

    def _is_title(self, words: list[str], position: int) -> bool:
        title, rest = words[position], words[position + 1 :]
        is_office = title in vocabulary.OFFICES or title in vocabulary.PORTFOLIOS
        if not rest:
            return is_office
        if (
            rest[0] in (",", "-", "of", "'s", *vocabulary.GENERATIONS)
            or rest[-1] in _ENDS_NO_PERSON
        ):
            return False
        return title != "general" or len(rest) > 1 or rest[0] in self._without_general

    def _untitled(self, start: int, end: int) -> Iterator[NameSpan]:
        """Leaves out what only has a capital: "British", "the Company" and "Minister of Trade"."""
        tree = self._tree
        while start < end and plain(tree.words[start]) in ("the", "former", "a"):
            start += 1
        words = [plain(word) for word in tree.words[start:end]]
        before = [plain(word) for word in tree.words[max(0, start - 2) : start]]
        is_portfolio = before[1:] in (["of"], ["for"]) and before[0] in vocabulary.PORTFOLIOS
        is_portfolio &= plain(tree.words[max(0, start - 3)]) != "prime"
        has_noun = any(token.tag.startswith("NN") for token in tree.tokens[start:end])
        has_noun |= tree.words[end - 1] in self._known or is_acronym(tree.words[end - 1])
        is_generic = len(words) == 1 and words[0] in _NOT_ALONE
        is_title = all(word in _IN_A_TITLE for word in words)
        is_currency = tree.words[end : end + 1] == ["$"]
        if not (is_portfolio or is_generic or is_title or is_currency) and (
            has_noun or self._is_party(end - 1)
        ):
            yield NameSpan(start, start, end)

    def _is_party(self, word: int) -> bool:
        """Whether it stands where a noun would, whatever its tag."""
        return self._tree.tokens[word].dependency in ("nsubj", "nsubjpass", "dobj", "pobj", "poss")
