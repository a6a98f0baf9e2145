import pytest

from timeloom.doctime.annotators.coref import conll_scores
from timeloom.nlp.annotations import Mention


def test_conll_scores_worked_by_hand():
    def mentions(*clusters):
        return [
            Mention(cluster, ord(name), ord(name) + 1)
            for cluster, names in enumerate(clusters)
            for name in names
        ]

    # MUC: 2 of 5 links each way. B³: recall 5/12, precision 1/2. CEAF-e: 1.3 over 2 and 3 entities.
    scores = conll_scores([mentions("abc", "defg", "z")], [mentions("ab", "cd", "fghi")])
    expected = {"muc_f1": 0.4, "b_cubed_f1": 5 / 11, "ceaf_e_f1": 0.52}
    assert scores == pytest.approx({**expected, "conll_f1": sum(expected.values()) / 3})
