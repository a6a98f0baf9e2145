"""Which of a premise's events a hypothesis names. Only their words tell."""

import functools
import re

from lemminflect import getInflection

from timeloom.nlp.text_graphs import Mention, TextGraph

_WORD = re.compile(r"\w+")
_TEMPLATE = re.compile(r"\b(?:started|ended)(?= before|\.$)|\b(?:did take or will take\b.*)")


@functools.cache
def ing_form(lemma: str) -> str:
    return str(next(iter(getInflection(lemma, "VBG")), lemma))


def named_events(hypothesis: str, premise: str, graph: TextGraph) -> dict[int, Mention]:
    """By the premise's node, its place in the hypothesis.

    Of events with one lemma, that is taken whose words, up to the next node, it repeats.
    """
    own_words = _TEMPLATE.sub(lambda match: "|" * len(match[0]), hypothesis)
    starts = [*(node.start for node in graph.nodes[1:]), len(premise)]
    named: dict[int, Mention] = {}
    for word in _WORD.finditer(own_words):
        after = _words(own_words[word.end() :].partition("|")[0])
        shared = {
            index: len(after & _words(premise[node.end : starts[index]]))
            for index, node in enumerate(graph.nodes)
            if node.lemma
            and index not in named
            and word[0].lower() in (ing_form(node.lemma), premise[node.start : node.end].lower())
        }
        if shared:
            named[max(shared, key=shared.__getitem__)] = Mention(*word.span())
    return named


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))
