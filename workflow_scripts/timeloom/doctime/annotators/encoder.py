"""The one encoder pass that all heads and DocTime share (DocTime §3.1).

The encoder is not quantised: on dev, int8 costs 0.7 to 0.9 points of F1, and saves only a quarter
of bfloat16's time.
"""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from timeloom.config.doctime import Encoder
from timeloom.errors import InputError
from timeloom.nlp.documents import Document
from timeloom.training.device import transformer_precision
from timeloom.training.loop import chunks
from timeloom.training.pretrained import embed_texts, layer_stack, load_encoder, piece_limit
from timeloom.training.progress import tracked

_WINDOWS_PER_BATCH = 8
# Each window opens with CLS and closes with SEP.
_SPECIAL_PIECES = 2
_NO_WORD = -1


@torch.no_grad()
def encode_documents(
    documents: Sequence[Document], settings: Encoder, location: str, sentence_location: str | None
) -> dict[str, Tensor]:
    """Returns the vectors of each document's words and sentences.

    `words/<document>` is [words, layers, width], and `sentences/<document>` is [sentences, width].
    Without a sentence model, a sentence is the mean of its words in the last of those layers.
    """
    tokenizer, model = load_word_encoder(location, settings)
    sentence_model = load_encoder(sentence_location) if sentence_location else None
    features = {}
    # Autocast encloses the whole loop, so that it converts the weights only once.
    with transformer_precision(settings.mixed_precision):
        for document in tracked(documents, "documents"):
            (words,) = encode_words(tokenizer, model, [document.words], settings)
            if sentence_model:
                lines = [" ".join(sentence) for sentence in document.sentences]
                sentences = embed_texts(*sentence_model, lines, "mean")
            else:
                sentences = sentence_means(words, document)
            features[f"words/{document.name}"] = words.half().cpu()
            features[f"sentences/{document.name}"] = sentences.half().cpu()
    return features


def encode_words(
    tokenizer: Any,
    model: Any,
    documents: Sequence[list[str]],
    settings: Encoder,
    batch_pieces: int = 0,
) -> list[Tensor]:
    """Returns [words, layers, width] for each document: a word's mean over its pieces and windows.

    With `batch_pieces`, the windows of all the documents share padded batches of that size, as
    suits a GPU. Otherwise a batch has a few windows of one document.
    """
    groups, first_word = [], 0
    for words in documents:
        groups.append(_windows_of(tokenizer, words, settings, first_word).to(model.device))
        first_word += len(words)
    if batch_pieces:
        rows = sorted((window for group in groups for window in group), key=len)
        batches = chunks(rows, max(1, batch_pieces // settings.window))
    else:
        batches = [batch.unbind() for group in groups for batch in group.split(_WINDOWS_PER_BATCH)]
    shape = first_word, len(settings.layers), model.config.hidden_size
    sums = torch.zeros(shape, device=model.device)
    counts = sums.new_zeros(first_word, 1, 1)
    for batch in batches:
        padded = pad_sequence(list(batch), batch_first=True, padding_value=_NO_WORD)
        ids, word_indices = padded.unbind(2)
        is_padding, is_word = ids == _NO_WORD, word_indices != _NO_WORD
        with transformer_precision(settings.mixed_precision):
            layers = model(
                input_ids=ids.masked_fill(is_padding, tokenizer.pad_token_id),
                attention_mask=~is_padding,
                output_hidden_states=True,
            ).hidden_states
        states = torch.stack([layers[layer][is_word] for layer in settings.layers], dim=1)
        sums.index_add_(0, word_indices[is_word], states.float())
        counts.index_add_(0, word_indices[is_word], counts.new_ones(len(states), 1, 1))
    return list((sums / counts).split([len(words) for words in documents]))


def _windows_of(tokenizer: Any, words: list[str], settings: Encoder, first_word: int) -> Tensor:
    """Returns [windows, size, 2]: each piece's id, and its word as counted from `first_word`."""
    per_word = tokenizer(
        [[word] for word in words], is_split_into_words=True, add_special_tokens=False
    )
    # A tokenizer drops some characters altogether, and every word needs a vector.
    pieces = torch.tensor(
        [
            (piece, word)
            for word, ids in enumerate(per_word["input_ids"], first_word)
            for piece in ids or [tokenizer.unk_token_id]
        ]
    )
    positions = windows(len(pieces), settings.window - _SPECIAL_PIECES, settings.overlap)
    framed = nn.functional.pad(pieces[positions], (0, 0, 1, 1), value=_NO_WORD)
    framed[:, 0, 0], framed[:, -1, 0] = tokenizer.cls_token_id, tokenizer.sep_token_id
    return framed


def sentence_means(words: Tensor, document: Document) -> Tensor:
    """[words, layers, width] → [sentences, width], from the last layer."""
    return torch.stack([words[start:end, -1].mean(0) for start, end in document.sentence_spans])


def windows(length: int, longest: int, overlap: int) -> Tensor:
    """Returns [windows, size] positions: the fewest windows of one size that cover `length`.

    Equal sizes need no padding, and leave no short last window without context.
    """
    if length <= longest:
        return torch.arange(length)[None]
    count = math.ceil((length - overlap) / (longest - overlap))
    size = math.ceil((length + (count - 1) * overlap) / count)
    starts = torch.arange(count) * (length - size) // (count - 1)
    return starts[:, None] + torch.arange(size)


def load_word_encoder(location: str, settings: Encoder) -> tuple[Any, Any]:
    """Returns the tokenizer, and the model without the layers above those that are read."""
    tokenizer, model = load_encoder(location, add_prefix_space=True)
    depth, top = model.config.num_hidden_layers, max(settings.layers)
    if top > depth:
        raise InputError(f"encoder.layers: {settings.model} has {depth} layers, not {top}.")
    if settings.window > (limit := piece_limit(tokenizer, model)):
        raise InputError(f"encoder.window: {settings.model} reads at most {limit} pieces.")
    if top > 0:
        del layer_stack(model)[top:]
    return tokenizer, model
