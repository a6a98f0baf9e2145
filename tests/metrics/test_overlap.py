from timeloom.metrics.overlap import Overlap, macro_f1, micro_f1


def test_macro_weighs_documents_and_micro_items():
    overlaps = [Overlap.of("a", "a"), Overlap.of("abc", "xyz")]
    assert (macro_f1(overlaps).value, micro_f1(overlaps).value) == (0.5, 0.25)
