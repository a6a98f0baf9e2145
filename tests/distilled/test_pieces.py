import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from timeloom.distilled.pieces import PADDING, PIECE, SHAPE, WORD, Splitter, batches_of
from timeloom.nlp.documents import Document

WORDS = st.sampled_from(["a", "Bob", "NATO", "\u200b", "x" * 90, "1,5"])
DOCUMENTS = st.lists(st.lists(WORDS, min_size=1, max_size=25), min_size=1, max_size=6).map(
    lambda sentences: Document("d", "train", sentences)
)


@pytest.fixture(scope="module")
def splitter(tiny_encoder):
    return Splitter(Tokenizer.from_file(f"{tiny_encoder}/tokenizer.json"), 20)


@given(DOCUMENTS)
def test_every_word_is_in_one_window_of_at_most_twice_the_size(splitter, document):
    windows = splitter.windows([document])
    assert sum(window.words for window in windows) == len(document.words)
    for window in windows:
        assert set(window.pieces[1:-1, WORD].tolist()) == set(range(window.words))
        assert len(window.pieces) <= 2 * 20 + 2


def test_a_sentence_that_fits_is_not_cut(splitter):
    document = Document("d", "train", [["a"] * 13, ["b"] * 13, ["c"] * 3, ["d"] * 11])
    assert [window.words for window in splitter.windows([document])] == [26, 14]


def test_case_and_sentence_starts_are_told_apart_from_the_pieces(splitter):
    (window,) = splitter.windows([Document("d", "train", [["Us", "us", "Us", "US"]])])
    first_pieces = window.pieces[1:-1:2]
    assert len(set(first_pieces[:, PIECE].tolist())) == 1
    assert len(set(first_pieces[:, SHAPE].tolist())) == 4


@given(st.lists(DOCUMENTS, min_size=1, max_size=3), st.integers(1, 120))
def test_batches_hold_each_window_once_and_keep_to_their_size(splitter, documents, size):
    windows, seen = splitter.windows(documents), []
    for members, batch in batches_of(windows, size):
        assert len(members) == 1 or batch[..., WORD].size <= size
        for index, row in zip(members, batch, strict=True):
            assert row[row[:, WORD] != PADDING].tolist() == windows[index].pieces.tolist()
        seen += members
    assert sorted(seen) == list(range(len(windows)))
