"""What the words around a name show of its bearer."""

import unicodedata
from collections.abc import Mapping, Sequence

from timeloom.nlp.segmentation import Page
from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.linking import Gender, Occurrence
from timeloom.timeline.entities.name_forms import ORGANISATION, PERSON, PLACE, Kind, plain
from timeloom.timeline.entities.name_spans import NameSpan
from timeloom.timeline.syntax import SUBJECTS, Tree

_PERSONAL_NOUNS = vocabulary.TITLES | vocabulary.MALE_NOUNS | vocabulary.FEMALE_NOUNS
_MALE = vocabulary.MALE_TITLES | vocabulary.MALE_NOUNS | {"he", "his", "him", "himself"}
_FEMALE = vocabulary.FEMALE_TITLES | vocabulary.FEMALE_NOUNS | {"she", "her", "herself"}
# What follows "in" after these is no place.
_HOLDINGS = {"stake", "share", "stock", "interest", "invest", "investment", "holding", "role"}
_OF_A_FIRM = vocabulary.OFFICES | {"shares", "stock", "subsidiary", "employees", "executives"}
# As in "Helix, formerly known as Borealis".
_RENAMING = {"known", "formerly", "called", "renamed"}
_BESIDE_RENAMING = {",", "(", '"', "also", "better", "then", "now", "later", "was", "as", "the"}
_DONE_TO_FIRMS = {"join", "found", "acquire"}
_CORPORATE_VERBS = {"acquire", "merge", "recall", "manufacture", "employ"}


def occurrences_of(
    tree: Tree, page: Page, names: Sequence[NameSpan], clusters: Mapping[int, int]
) -> list[Occurrence]:
    """`clusters` has the coreference cluster of each word that heads a mention."""
    found: list[Occurrence] = []
    previous_end = 0
    for name in names:
        head = tree.text.head_of(name.title_start, name.end)
        nouns = describing_words(tree, name, head)
        occurrence = Occurrence(
            written(page, name.start, name.end),
            tree.text.document.sentence_of[head],
            in_heading=tree.is_heading(head),
            is_subject=is_subject(tree, head),
            has_article=tree.words[name.title_start - 1].lower() == "the"
            and tree.tokens[name.title_start - 1].head == head,
            cluster=clusters.get(head),
            kind=_kind(tree, name, head, nouns),
            gender=next(filter(None, map(gender_of, nouns)), None),
        )
        between = {word.lower() for word in tree.words[previous_end : name.start]}
        if found and between == {"("}:
            occurrence.glosses = found[-1]
        if found and between & _RENAMING and between <= _RENAMING | _BESIDE_RENAMING:
            occurrence.renames = found[-1]
        found.append(occurrence)
        previous_end = name.end
    return found


def written(page: Page, start: int, end: int) -> str:
    text = page.text[page.words[start][0] : page.words[end - 1][1]]
    return " ".join(unicodedata.normalize("NFC", text).split())


def gender_of(word: str) -> Gender | None:
    return "male" if word in _MALE else "female" if word in _FEMALE else None


def is_subject(tree: Tree, word: int) -> bool:
    token = tree.tokens[word]
    is_beside = token.dependency in ("appos", "conj") and not tree.is_verb(token.head)
    return (tree.tokens[token.head] if is_beside else token).dependency in SUBJECTS


def appositions(tree: Tree, name: NameSpan, head: int) -> list[int]:
    """Returns the nouns in apposition to a name. The parser finds many more than there are."""
    tokens, nouns = tree.tokens, []
    for noun in tree.below(head, ("appos",))[:1]:
        between = tokens[name.end + 1 : noun]
        is_near = all(t.dependency not in ("prep", "cc") and t.lemma != "," for t in between)
        nouns += [noun] * (noun > name.end and tree.words[name.end] == "," and is_near)
    noun = tokens[head].head
    if tokens[head].dependency == "appos" and noun < name.title_start:
        # In "the chairman of Helix, Ben Dunn", the parser takes him for Helix.
        holder = tokens[tokens[noun].head].head
        is_held = tokens[noun].dependency == "pobj" and tokens[holder].lemma in _PERSONAL_NOUNS
        noun = holder if is_held and name.end - name.start > 1 else noun
        between = tokens[noun + 1 : name.title_start]
        lemma = tokens[noun].lemma
        is_somebody = lemma in _PERSONAL_NOUNS or vocabulary.is_firm_noun(lemma)
        has_phrase = len(between) > 1 and between[0].lemma == "of" and between[-1].lemma == ","
        is_next = all(t.lemma in (",", "the", '"') for t in between)
        nouns += [noun] * (is_next or (is_somebody and has_phrase))
    return [noun for noun in nouns if tokens[noun].tag in ("NN", "NNP")]


def describing_words(tree: Tree, name: NameSpan, head: int) -> list[str]:
    """Returns the name's titles, and the nouns in apposition to it or that it is said to be."""
    token = tree.tokens[head]
    nouns = appositions(tree, name, head)
    if name.start and tree.tokens[name.start - 1].tag == "NN" and token.head != name.start - 1:
        nouns.append(name.start - 1)
    if token.dependency == "nsubj" and tree.tokens[token.head].lemma == "be":
        nouns += tree.below(token.head, ("attr",))
    title = [plain(word) for word in tree.words[name.title_start : name.start]]
    return title + [tree.tokens[noun].lemma for noun in nouns if not name.start <= noun < name.end]


def _kind(tree: Tree, name: NameSpan, head: int, nouns: Sequence[str]) -> Kind | None:
    token, above = tree.tokens[head], tree.tokens[tree.tokens[head].head]
    following = [plain(word) for word in tree.words[name.end : name.end + 2]]
    if name.title_start < name.start:
        return PERSON
    if any(map(vocabulary.is_firm_noun, nouns)):
        return ORGANISATION
    if _PERSONAL_NOUNS.intersection(nouns) and above.lemma not in ("of", "in", "at"):
        return PERSON
    if token.dependency in SUBJECTS:
        if above.lemma in vocabulary.PERSONAL_VERBS or following == [",", "who"]:
            return PERSON
        if above.lemma in _CORPORATE_VERBS or following[1:] in (["it"], ["its"], ["which"]):
            return ORGANISATION
        if following[1:] in (["he"], ["she"], ["his"]):
            return PERSON
    is_one_word = name.end - name.start == 1
    if token.dependency == "dobj" and above.lemma in _DONE_TO_FIRMS and is_one_word:
        return ORGANISATION
    if token.dependency == "pobj" and above.lemma in ("in", "near"):
        governors = {tree.tokens[above.head].lemma, tree.tokens[token.head - 1].lemma}
        return None if governors & _HOLDINGS else PLACE
    # In "named Ada Okafor chairman", the office is her own.
    is_appointed = tree.tokens[min(name.end, len(tree.tokens) - 1)].dependency == "oprd"
    is_appointed |= token.dependency == "dobj" or name.end == tree.sentence(head)[-1]
    return ORGANISATION if following and following[0] in _OF_A_FIRM and not is_appointed else None
