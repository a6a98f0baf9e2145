from typing import get_args

import pytest

from tests.builders import inputs_of, random_text, sample_graphs
from timeloom.config import doctime as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.inference.arrays import DISTANCES
from timeloom.nlp.annotations import Node
from timeloom.nlp.documents import Document


@pytest.mark.parametrize("cue", get_args(config.Cue))
def test_each_column_stays_within_its_stated_size(cue):
    for document, _ in sample_graphs():
        inputs = inputs_of(document, config.DocTime(cues=(cue,)))
        for columns, sizes in zip(
            (inputs.node_cues, inputs.pair_cues), cue_sizes([cue]), strict=True
        ):
            assert columns.min() >= 0
            assert all(
                largest < size
                for largest, size in zip(columns.amax(0).tolist(), sizes, strict=True)
            )


def test_paragraph_cues_worked_by_hand():
    words = Document("d", "test", [["date"], ["a", "b"], ["c"], ["d"]], [1, 3])
    nodes = [Node(word, word + 1, "event" if word else "timex") for word in range(5)]
    inputs = inputs_of(Annotated(random_text(words), nodes), config.DocTime(cues=("paragraphs",)))
    # The paragraph, the sentence within it, and the events before and after within it.
    assert (inputs.node_cues[1:, 1:] - DISTANCES // 2).tolist() == [
        [1, 0, 0, 2],
        [1, 0, 1, 1],
        [1, 1, 2, 0],
        [2, 0, 0, 0],
    ]
    of_c = (inputs.candidates.children == 3) & (inputs.candidates.parents > 0)
    assert (inputs.pair_cues[of_c, 1] - 1 - DISTANCES // 2).tolist() == [0, 0, 1]
