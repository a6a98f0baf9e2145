"""The training pairs of TempEval-3 and TimeBank-Dense."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language

from timeloom.corpora.timeml import TimeML, words_under
from timeloom.nlp.segmentation import segment
from timeloom.nlp.syntax import syntax_of
from timeloom.time.allen import END, START, BasicRelation
from timeloom.tisa.nli.recasting import CLAIMS, Claim, Pair, Parsed

Link = tuple[str, BasicRelation, str]

_TIMEML_RELATIONS = {
    "BEFORE": BasicRelation.BEFORE,
    "AFTER": BasicRelation.AFTER,
    "IBEFORE": BasicRelation.MEETS,
    "IAFTER": BasicRelation.MET_BY,
    "INCLUDES": BasicRelation.CONTAINS,
    "IS_INCLUDED": BasicRelation.DURING,
    "BEGINS": BasicRelation.STARTS,
    "BEGUN_BY": BasicRelation.STARTED_BY,
    "ENDS": BasicRelation.FINISHES,
    "ENDED_BY": BasicRelation.FINISHED_BY,
    "DURING": BasicRelation.DURING,
    "DURING_INV": BasicRelation.CONTAINS,
    "SIMULTANEOUS": BasicRelation.EQUALS,
    "IDENTITY": BasicRelation.EQUALS,
}
_DENSE_RELATIONS = {
    "b": BasicRelation.BEFORE,
    "a": BasicRelation.AFTER,
    "i": BasicRelation.CONTAINS,
    "ii": BasicRelation.DURING,
    "s": BasicRelation.EQUALS,
}
# TimeBank-Dense's "before" leaves open whether the earlier event ends before the later starts.
_LEFT_OPEN = {
    BasicRelation.BEFORE: (Claim(0, END, START), Claim(1, START, END)),
    BasicRelation.AFTER: (Claim(1, END, START), Claim(0, START, END)),
}
_MATCHED_LETTERS = 60


def timeml_links(timeml: TimeML) -> list[Link]:
    return [
        (first, _TIMEML_RELATIONS[name], second)
        for first, name, second in timeml.event_links
        if name in _TIMEML_RELATIONS
    ]


def dense_links(folder: Path) -> dict[str, list[Link]]:
    """Return TimeBank-Dense's links by document, without the vague ones."""
    links = defaultdict(list)
    for line in (folder / "data/TimebankDense.T3.txt").read_text("utf-8").splitlines():
        document, first, second, label = line.split()
        if label in _DENSE_RELATIONS:
            links[document].append((first, _DENSE_RELATIONS[label], second))
    return links


def is_source_of(timeml: TimeML, premises: Iterable[str]) -> bool:
    """Say whether any of the premises comes from this document.

    The official pairs name no documents and are tokenised differently, so letters are compared.
    """
    text = _letters(timeml.text)
    ends = (end for letters in map(_letters, premises) for end in _ends(letters))
    return any(end in text for end in ends)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


def _ends(letters: str) -> tuple[str, str]:
    """Return the start and the end of a premise, whose two sentences may lie far apart."""
    return letters[:_MATCHED_LETTERS], letters[-_MATCHED_LETTERS:]


def recast(
    timeml: TimeML, links: Iterable[Link], pipeline: Language, dense: bool
) -> Iterator[Pair]:
    """Yield the training pairs for each link between two verbs."""
    document, page = segment(
        "", "train", timeml.text, [(tag.start, tag.end) for tag in timeml.tags]
    )
    parsed = Parsed(document, syntax_of(pipeline, [document])[0])
    word_of_tag = {tag.identifier: words_under(page, tag.start, tag.end)[0] for tag in timeml.tags}
    events = {
        name
        for name, word in word_of_tag.items()
        if name.startswith("e") and parsed.is_predicate(word)
    }
    for first, relation, second in links:
        if {first, second} <= events and first != second:
            premise, phrases = parsed.premise([word_of_tag[first], word_of_tag[second]])
            for claim in CLAIMS:
                if not (dense and claim in _LEFT_OPEN.get(relation, ())):
                    yield Pair(
                        "train", premise, claim.wording(phrases), claim.follows_from(relation)
                    )
