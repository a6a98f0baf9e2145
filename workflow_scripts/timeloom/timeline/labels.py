"""Giving an entry's date to the events that the entry tells of."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence

from timeloom.corpora.timeml import words_under
from timeloom.doctime.clauses import Tense
from timeloom.nlp.segmentation import Page
from timeloom.timeline.attachment import TimePhrase, TimexSpan
from timeloom.timeline.entries import Entry
from timeloom.timeline.syntax import Tree

# An entry that says "had bought" or "will open" tells of another time than its own.
_OTHER_TIMES = (Tense.PAST_PERFECT, Tense.FUTURE, Tense.MODAL, Tense.INFINITIVE)


def split_labels(
    timexes: Sequence[TimexSpan], entries: Sequence[Entry]
) -> tuple[dict[Entry, list[TimexSpan]], list[TimexSpan]]:
    """Returns the timexes in each entry's label, and then all the other timexes."""
    starts = [entry.label[0] for entry in entries]
    labels, others = defaultdict(list), []
    for span in timexes:
        index = bisect_right(starts, span.timex.start) - 1
        if index >= 0 and span.timex.start < entries[index].label[1]:
            labels[entries[index]].append(span)
        else:
            others.append(span)
    return labels, others


def attach_labels(
    tree: Tree,
    page: Page,
    labels: Mapping[Entry, list[TimexSpan]],
    event_classes: Mapping[int, str],
) -> dict[int, TimePhrase]:
    """Returns each entry's date by the head word of each of its main clauses.

    `event_classes` has the TimeML class of each word that was tagged as an event.
    """
    attached = {}
    for entry, parts in labels.items():
        if entry.is_message:
            continue
        # A year in one cell and its day in the next are one date, and no range.
        if len(parts) > 1 and "\t" in page.text[parts[0].timex.end : parts[1].timex.start]:
            parts = parts[1:]
        label_text = " ".join(page.text[parts[0].timex.start : parts[-1].timex.end].split())
        in_label = range(*words_under(page, *entry.label))
        for word in range(*words_under(page, entry.start, entry.end)):
            if word not in in_label and _happens_at_entry_date(tree, word, event_classes.get(word)):
                attached[word] = TimePhrase(parts, "within", f"{label_text}, the entry's date")
    return attached


def _happens_at_entry_date(tree: Tree, word: int, event_class: str | None) -> bool:
    token = tree.tokens[word]
    path = (word, *tree.ancestors(word))
    is_main = all(tree.tokens[step].dependency in ("conj", "ROOT") for step in path)
    roots = [other for other in tree.sentence(word) if tree.tokens[other].head == other]
    if not any(map(tree.is_verb, roots)):
        # A line without a clause, such as "Sale of the fleet" or "Plant opened in Leeds".
        return event_class is not None and (is_main or token.dependency in ("acl", "amod"))
    if not is_main or not tree.is_verb(word) or token.lemma in ("be", "have"):
        return False
    tense = tree.clause_tense(word)
    if event_class == "state" and tense == Tense.PRESENT:
        return False
    is_imperative = tense == Tense.INFINITIVE and not tree.below(word, ("aux",))
    return is_imperative or tense not in _OTHER_TIMES
