"""The training pairs of TempEval-3 and TimeBank-Dense."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language

from timeloom.corpora.timeml import TimeML, words_under
from timeloom.nlp.segmentation import segment
from timeloom.nlp.syntax import syntax_of
from timeloom.time.allen import END, START, Basic
from timeloom.tisa.nli.recasting import CLAIMS, Claim, Pair, Parsed

Link = tuple[str, Basic, str]

_TIMEML = {
    "BEFORE": Basic.BEFORE,
    "AFTER": Basic.AFTER,
    "IBEFORE": Basic.MEETS,
    "IAFTER": Basic.MET_BY,
    "INCLUDES": Basic.CONTAINS,
    "IS_INCLUDED": Basic.DURING,
    "BEGINS": Basic.STARTS,
    "BEGUN_BY": Basic.STARTED_BY,
    "ENDS": Basic.FINISHES,
    "ENDED_BY": Basic.FINISHED_BY,
    "DURING": Basic.DURING,
    "DURING_INV": Basic.CONTAINS,
    "SIMULTANEOUS": Basic.EQUALS,
    "IDENTITY": Basic.EQUALS,
}
_DENSE = {
    "b": Basic.BEFORE,
    "a": Basic.AFTER,
    "i": Basic.CONTAINS,
    "ii": Basic.DURING,
    "s": Basic.EQUALS,
}
# TimeBank-Dense's "before" leaves open whether the earlier event ends before the later starts.
_LEFT_OPEN = {
    Basic.BEFORE: (Claim(0, END, START), Claim(1, START, END)),
    Basic.AFTER: (Claim(1, END, START), Claim(0, START, END)),
}
_MATCHED_LETTERS = 60


def timeml_links(marked: TimeML) -> list[Link]:
    return [(x, _TIMEML[name], y) for x, name, y in marked.event_links if name in _TIMEML]


def dense_links(folder: Path) -> dict[str, list[Link]]:
    """By document, without the vague ones."""
    links = defaultdict(list)
    for line in (folder / "data/TimebankDense.T3.txt").read_text("utf-8").splitlines():
        document, first, second, label = line.split()
        if label in _DENSE:
            links[document].append((first, _DENSE[label], second))
    return links


def is_source_of(marked: TimeML, premises: Iterable[str]) -> bool:
    """The official pairs name no documents, and are tokenised another way."""
    text = _letters(marked.text)
    ends = (end for own in map(_letters, premises) for end in _ends(own))
    return any(end in text for end in ends)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


def _ends(letters: str) -> tuple[str, str]:
    """A premise's two sentences may be far apart in their document."""
    return letters[:_MATCHED_LETTERS], letters[-_MATCHED_LETTERS:]


def recast(
    marked: TimeML, links: Iterable[Link], pipeline: Language, dense: bool
) -> Iterator[Pair]:
    """Links between two verbs."""
    document, page = segment("", "train", marked.text, [own[:2] for own in marked.tags])
    parsed = Parsed(document, syntax_of(pipeline, document))
    words = {tag.identifier: words_under(page, tag.start, tag.end)[0] for tag in marked.tags}
    events = {name for name, word in words.items() if name[:1] == "e" and parsed.is_predicate(word)}
    for first, relation, second in links:
        if {first, second} <= events and first != second:
            premise, phrases = parsed.premise([words[first], words[second]])
            for claim in CLAIMS:
                if not (dense and claim in _LEFT_OPEN.get(relation, ())):
                    yield Pair(
                        "train", premise, claim.wording(phrases), claim.follows_from(relation)
                    )
