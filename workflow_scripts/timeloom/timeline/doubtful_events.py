"""Which words count as events although the tagger doubts it.

TimeML often leaves out "Helix sells sensors" and "Helix's request", but a timeline of Helix wants
them. A lower threshold for all words would add mostly nouns that are no events.
"""

import numpy as np

from timeloom.doctime.inference.arrays import Array
from timeloom.timeline.syntax import SUBJECTS, Tree

# The shares of the tagger's threshold that a word needs.
_VERB, _NAMED_VERB, _NOUN, _NAMED_NOUN = 0.6, 0.15, 0.85, 0.4
_PARTICIPANTS = (*SUBJECTS, "dobj", "poss", "compound", "nmod")
_PRONOUNS = {"it", "he", "she", "they", "its", "his", "her", "their"}


def threshold_shares(tree: Tree) -> Array:
    """[words]: lowest for a verb or noun in which somebody takes part by name or by pronoun."""
    shares = np.ones(len(tree.tokens))
    for word, token in enumerate(tree.tokens):
        if tree.is_verb(word):
            if token.dependency not in ("aux", "auxpass", "amod") and token.lemma != "be":
                shares[word] = _NAMED_VERB if _has_named_participant(tree, word) else _VERB
        elif token.tag in ("NN", "NNS") and token.dependency != "compound":
            shares[word] = _NAMED_NOUN if _has_named_participant(tree, word) else _NOUN
    return shares


def _has_named_participant(tree: Tree, word: int) -> bool:
    participants = tree.below(word, _PARTICIPANTS)
    for preposition in tree.below(word, ("prep", "agent")):
        if tree.tokens[preposition].lemma in ("of", "by"):
            participants += tree.below(preposition, ("pobj",))
    if tree.tokens[word].dependency in ("relcl", "acl"):
        participants.append(tree.tokens[word].head)
    tokens = (tree.tokens[participant] for participant in participants)
    return any(token.tag.startswith("NNP") or token.lemma in _PRONOUNS for token in tokens)
