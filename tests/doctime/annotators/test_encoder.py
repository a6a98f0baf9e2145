import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from timeloom.config.doctime import Encoder
from timeloom.doctime.annotators.encoder import (
    encode_documents,
    encode_words,
    load_word_encoder,
    windows,
)
from timeloom.errors import InputError
from timeloom.nlp.documents import Document
from timeloom.training.pretrained import embed_texts, load_encoder


def encode(location, sentences, sentence_location=None, **settings):
    document = Document("d", "train", sentences)
    return encode_documents([document], Encoder(**settings), location, sentence_location)


@given(st.integers(1, 500), st.integers(6, 60), st.integers(0, 4))
def test_windows_cover_everything_and_overlap(length, longest, overlap):
    rows = windows(length, longest, overlap)
    assert rows.unique().tolist() == list(range(length))
    assert rows.shape[1] <= longest
    assert (rows[:-1, -1] - rows[1:, 0] + 1 >= overlap).all()


def test_a_word_is_the_mean_of_its_pieces_in_the_whole_model(tiny_encoder):
    tokenizer, model = load_encoder(tiny_encoder)
    batch = tokenizer("ab c", return_tensors="pt").to(model.device)
    states = model(**batch, output_hidden_states=True).hidden_states[1][0].cpu()
    features = encode(tiny_encoder, [["ab", "c"]], layers=[1], window=64)
    expected = torch.stack([states[1:3].mean(0), states[3]])
    torch.testing.assert_close(features["words/d"][:, 0].float(), expected, atol=5e-3, rtol=0)
    torch.testing.assert_close(
        features["sentences/d"][0].float(), expected.mean(0), atol=5e-3, rtol=0
    )


def test_a_long_sentence_and_an_invisible_word_are_not_cut(tiny_encoder):
    words = ["word"] * 100 + ["\u200b", "end"]
    features = encode(tiny_encoder, [words], tiny_encoder, layers=[1, 2], window=16, overlap=4)
    assert features["words/d"].shape == (102, 2, 16)
    assert features["words/d"].isfinite().all()
    other_end = encode(
        tiny_encoder, [[*words[:-1], "fin"]], tiny_encoder, layers=[1], window=32, overlap=4
    )
    assert not torch.equal(features["sentences/d"], other_end["sentences/d"])


@pytest.mark.parametrize("pooling", ["mean", "cls"])
def test_a_texts_vector_does_not_depend_on_its_batch(tiny_encoder, pooling):
    encoder, texts = load_encoder(tiny_encoder), ["a much longer question", "who"]
    singly = torch.cat([embed_texts(*encoder, [text], pooling) for text in texts])
    torch.testing.assert_close(embed_texts(*encoder, texts, pooling), singly, atol=5e-3, rtol=0)


def test_a_layer_that_the_model_lacks_is_refused(tiny_encoder):
    with pytest.raises(InputError, match="has 2 layers, not 11"):
        encode(tiny_encoder, [["a"]])


@torch.no_grad()
def test_documents_that_share_padded_batches_get_their_own_vectors(tiny_encoder):
    settings = Encoder(layers=[1, 2], window=16, overlap=4, mixed_precision=False)
    encoder = load_word_encoder(tiny_encoder, settings)
    documents = [["a", "mill"], ["the", "flood"] * 9, ["z"]]
    alone = [encode_words(*encoder, [words], settings)[0] for words in documents]
    torch.testing.assert_close(encode_words(*encoder, documents, settings, 64), alone)
