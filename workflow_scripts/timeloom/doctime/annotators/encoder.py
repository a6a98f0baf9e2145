"""The one encoder pass that all heads and DocTime share (DocTime §3.1).

The encoder is not quantised: on dev, int8 costs 0.7 to 0.9 points of F1, and saves only a quarter
of bfloat16's time.
"""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from timeloom.config.doctime import Encoder
from timeloom.errors import InputError
from timeloom.nlp.documents import Document
from timeloom.training.device import transformer_precision
from timeloom.training.pretrained import embed_texts, layer_stack, load_encoder, piece_limit
from timeloom.training.progress import tracked

_WINDOWS_PER_BATCH = 8
# Each window opens with CLS and closes with SEP.
_SPECIAL_PIECES = 2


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
            words = encode_words(tokenizer, model, document.words, settings)
            if sentence_model:
                lines = [" ".join(sentence) for sentence in document.sentences]
                sentences = embed_texts(*sentence_model, lines, "mean")
            else:
                sentences = sentence_means(words, document)
            features[f"words/{document.name}"] = words.half().cpu()
            features[f"sentences/{document.name}"] = sentences.half().cpu()
    return features


def encode_words(tokenizer: Any, model: Any, words: list[str], settings: Encoder) -> Tensor:
    """Returns [words, layers, width]: each word's mean over its pieces and their windows."""
    per_word = tokenizer(
        [[word] for word in words], is_split_into_words=True, add_special_tokens=False
    )
    # A tokenizer drops some characters altogether, and every word needs a vector.
    word_pieces = [ids or [tokenizer.unk_token_id] for ids in per_word["input_ids"]]
    pieces = torch.tensor([piece for ids in word_pieces for piece in ids], device=model.device)
    word_of_piece = pieces.new_tensor([word for word, ids in enumerate(word_pieces) for _ in ids])
    sums = torch.zeros(len(words), len(settings.layers), model.config.hidden_size).to(model.device)
    counts = sums.new_zeros(len(words), 1, 1)
    all_windows = windows(len(pieces), settings.window - _SPECIAL_PIECES, settings.overlap)
    for positions in all_windows.split(_WINDOWS_PER_BATCH):
        ids = nn.functional.pad(pieces[positions], (1, 1))
        ids[:, 0], ids[:, -1] = tokenizer.cls_token_id, tokenizer.sep_token_id
        with transformer_precision(settings.mixed_precision):
            layers = model(input_ids=ids, output_hidden_states=True).hidden_states
        states = torch.stack([layers[layer][:, 1:-1] for layer in settings.layers], dim=2)
        word_indices = word_of_piece[positions].flatten()
        sums.index_add_(0, word_indices, states.flatten(0, 1).float())
        counts.index_add_(0, word_indices, counts.new_ones(len(word_indices), 1, 1))
    return sums / counts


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
