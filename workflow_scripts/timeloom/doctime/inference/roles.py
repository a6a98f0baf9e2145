"""Finding each predicate's semantic roles."""

from collections.abc import Sequence

import numpy as np

from timeloom.doctime.inference.arrays import (
    DISTANCES,
    Array,
    Network,
    Vectors,
    distance_bucket,
    integers,
)
from timeloom.doctime.inference.tagging import best_tags, to_spans
from timeloom.nlp.annotations import PREDICATE, Argument
from timeloom.nlp.parsed import DEPENDENCIES, Parsed

_HIGHEST_CLIMB = 4
PATH_FEATURES = (_HIGHEST_CLIMB + 1, len(DEPENDENCIES), len(DEPENDENCIES), 2, DISTANCES)


def find_roles(
    score_predicates: Network,
    score_roles: Network,
    parsed: Parsed,
    vectors: Vectors,
    roles: Sequence[str],
    predicates: set[int] | None = None,
) -> list[Argument]:
    """Return the arguments of `predicates`, or by default of those that the network finds."""
    arguments = []
    for start, end in parsed.document.sentence_spans:
        sentence = vectors[start:end], parsed.label_ids[start:end]
        if predicates is None:
            in_sentence = (start + np.flatnonzero(score_predicates(*sentence)[0] > 0)).tolist()
        else:
            in_sentence = [word for word in range(start, end) if word in predicates]
        if not in_sentence:
            continue
        paths = path_features(parsed, start, end, in_sentence)
        (scores,) = score_roles(*sentence, integers(in_sentence) - start, paths)
        for predicate, tags in zip(in_sentence, best_tags(scores), strict=True):
            arguments.append(Argument(predicate, predicate, predicate + 1, PREDICATE))
            arguments += [
                Argument(predicate, start + first, start + stop, roles[role])
                for first, stop, role in to_spans(tags)
            ]
    return arguments


def path_features(parsed: Parsed, start: int, end: int, predicates: Sequence[int]) -> Array:
    """Describe the path in the dependency tree from each predicate to each word of its sentence.

    The result is [predicates, words, 5]. The features are the steps up to the lowest common
    ancestor, the label on the way down from it, the label on the way up to it, whether the word
    starts a new branch, and the distance. An argument is usually one whole branch.
    """
    paths, dependency_ids = parsed.paths, parsed.dependency_ids
    rows: list[int] = []
    for predicate in predicates:
        predicate_path = paths[predicate]
        steps_up_to = {ancestor: steps for steps, ancestor in enumerate(predicate_path)}
        previous_branch = None
        for word in range(start, end):
            branch, label_down = word, 0
            for ancestor in paths[word]:
                if ancestor in steps_up_to:
                    break
                branch, label_down = ancestor, dependency_ids[ancestor]
            climb = steps_up_to.get(ancestor, len(predicate_path) - 1)
            label_up = dependency_ids[predicate_path[climb - 1]] if climb else 0
            rows += climb, label_down, label_up, branch != previous_branch, word - predicate
            previous_branch = branch
    features = integers(rows).reshape(len(predicates), end - start, len(PATH_FEATURES))
    features[..., 0] = np.minimum(features[..., 0], _HIGHEST_CLIMB)
    features[..., -1] = distance_bucket(features[..., -1])
    return features
