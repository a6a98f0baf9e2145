"""Finding the events of a premise that a hypothesis names, by their words alone."""

import functools
import re

from timeloom.nlp.text_graphs import Mention, TextGraph

_WORD = re.compile(r"\w+")
# The fixed words of the hypotheses' templates, which name no event.
_TEMPLATE = re.compile(r"\b(?:started|ended)(?= before|\.$)|\b(?:did take or will take\b.*)")


@functools.cache
def ing_form(lemma: str) -> str:
    """Return a verb's -ing form, or the lemma itself if it has none."""
    # lemminflect imports spaCy, which takes seconds, and most readers never inflect a word.
    from lemminflect import getInflection

    forms = getInflection(lemma, "VBG")
    return str(forms[0]) if forms else lemma


def named_events(hypothesis: str, premise: str, graph: TextGraph) -> dict[int, Mention]:
    """Return the span in the hypothesis of each event that it names, by the premise's node.

    If several events have the same lemma, the words after each one, up to the next node, decide:
    the event that shares most of them with the hypothesis is taken.
    """
    without_template = _TEMPLATE.sub(lambda match: "|" * len(match[0]), hypothesis)
    next_starts = [*(node.start for node in graph.nodes[1:]), len(premise)]
    named: dict[int, Mention] = {}
    for word in _WORD.finditer(without_template):
        following_words = _words(without_template[word.end() :].partition("|")[0])
        shared_counts = {
            index: len(following_words & _words(premise[node.end : next_starts[index]]))
            for index, node in enumerate(graph.nodes)
            if node.lemma
            and index not in named
            and word[0].lower() in (ing_form(node.lemma), premise[node.start : node.end].lower())
        }
        if shared_counts:
            named[max(shared_counts, key=shared_counts.__getitem__)] = Mention(*word.span())
    return named


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))
