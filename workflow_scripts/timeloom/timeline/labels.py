"""Giving an entry's date to the events that the entry tells of."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence

from timeloom.corpora.timeml import words_under
from timeloom.doctime.clauses import Tense
from timeloom.nlp.segmentation import Page
from timeloom.timeline.attachment import Phrase, Placed
from timeloom.timeline.entries import Entry
from timeloom.timeline.syntax import Tree

# An entry that says "had bought" or "will open" tells of another time than its own.
_OTHER_TIMES = (Tense.PAST_PERFECT, Tense.FUTURE, Tense.MODAL, Tense.INFINITIVE)


def split_labels(
    timexes: Sequence[Placed], entries: Sequence[Entry]
) -> tuple[dict[Entry, list[Placed]], list[Placed]]:
    """The timexes of each entry's label, and all the others."""
    starts = [entry.label[0] for entry in entries]
    labels, others = defaultdict(list), []
    for placed in timexes:
        place = bisect_right(starts, placed.timex.start) - 1
        if place >= 0 and placed.timex.start < entries[place].label[1]:
            labels[entries[place]].append(placed)
        else:
            others.append(placed)
    return labels, others


def attach_labels(
    tree: Tree, page: Page, labels: Mapping[Entry, list[Placed]], kinds: Mapping[int, str]
) -> dict[int, Phrase]:
    """By the head of each main clause. `kinds` has the TimeML class of each tagged event."""
    attached = {}
    for entry, parts in labels.items():
        if entry.is_message:
            continue
        # A year in one cell and its day in the next are one date, and no range.
        if len(parts) > 1 and "\t" in page.text[parts[0].timex.end : parts[1].timex.start]:
            parts = parts[1:]
        written = " ".join(page.text[parts[0].timex.start : parts[-1].timex.end].split())
        in_label = range(*words_under(page, *entry.label))
        for word in range(*words_under(page, entry.start, entry.end)):
            if word not in in_label and _is_told(tree, word, kinds.get(word)):
                attached[word] = Phrase(parts, "within", f"{written}, the entry's date")
    return attached


def _is_told(tree: Tree, word: int, kind: str | None) -> bool:
    is_main = all(
        tree.tokens[own].dependency in ("conj", "ROOT") for own in (word, *tree.above(word))
    )
    if not any(tree.is_verb(own) for own in tree.sentence(word) if _is_root(tree, own)):
        # A line without a clause, such as "Sale of the fleet" or "Plant opened in Leeds".
        return kind is not None and (is_main or tree.tokens[word].dependency in ("acl", "amod"))
    if not is_main or not tree.is_verb(word) or tree.tokens[word].lemma in ("be", "have"):
        return False
    tense = tree.clause_tense(word)
    is_imperative = tense == Tense.INFINITIVE and not tree.below(word, ("aux",))
    return (is_imperative or tense not in _OTHER_TIMES) and not (
        kind == "state" and tense == Tense.PRESENT
    )


def _is_root(tree: Tree, word: int) -> bool:
    return tree.tokens[word].head == word
