"""The one encoder pass that all heads and DocTime share (DocTime §3.1)."""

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


@torch.no_grad()
def encode_documents(
    documents: Sequence[Document], settings: Encoder, location: str, sentence_location: str | None
) -> dict[str, Tensor]:
    """`words/<document>`: [words, layers, width] and `sentences/<document>`: [sentences, width].

    Without a sentence model, a sentence is the mean of its words in the last chosen layer.
    """
    tokenizer, model = load_word_encoder(location, settings)
    sentence_model = load_encoder(sentence_location) if sentence_location else None
    features = {}
    # Around the loop as well, so that the weights are converted only once.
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
    """[words, layers, width]: each word's mean over its pieces and their windows."""
    per_word = tokenizer([[w] for w in words], is_split_into_words=True, add_special_tokens=False)
    # A tokenizer drops some characters altogether, and every word needs a vector.
    word_pieces = [ids or [tokenizer.unk_token_id] for ids in per_word["input_ids"]]
    pieces = torch.tensor([piece for ids in word_pieces for piece in ids], device=model.device)
    owners = pieces.new_tensor([word for word, ids in enumerate(word_pieces) for _ in ids])
    sums = torch.zeros(len(words), len(settings.layers), model.config.hidden_size).to(model.device)
    counts = sums.new_zeros(len(words), 1, 1)
    for positions in windows(len(pieces), settings.window - 2, settings.overlap).split(
        _WINDOWS_PER_BATCH
    ):
        ids = nn.functional.pad(pieces[positions], (1, 1))
        ids[:, 0], ids[:, -1] = tokenizer.cls_token_id, tokenizer.sep_token_id
        with transformer_precision(settings.mixed_precision):
            layers = model(input_ids=ids, output_hidden_states=True).hidden_states
        states = torch.stack([layers[layer][:, 1:-1] for layer in settings.layers], dim=2)
        where = owners[positions].flatten()
        sums.index_add_(0, where, states.flatten(0, 1).float())
        counts.index_add_(0, where, counts.new_ones(len(where), 1, 1))
    return sums / counts


def sentence_means(words: Tensor, document: Document) -> Tensor:
    """[words, layers, width] → [sentences, width], from the last layer."""
    return torch.stack([words[a:b, -1].mean(0) for a, b in document.sentence_spans])


def windows(length: int, longest: int, overlap: int) -> Tensor:
    """[windows, size] positions: the fewest windows that cover `length`, all of one size.

    Equal sizes need no padding, and leave no short last window without context.
    """
    if length <= longest:
        return torch.arange(length)[None]
    count = -(-(length - overlap) // (longest - overlap))
    size = -(-(length + (count - 1) * overlap) // count)
    starts = torch.arange(count) * (length - size) // (count - 1)
    return starts[:, None] + torch.arange(size)


def load_word_encoder(location: str, settings: Encoder) -> tuple[Any, Any]:
    """The tokenizer, and the model without the layers above those that are read."""
    tokenizer, model = load_encoder(location, add_prefix_space=True)
    depth, top = model.config.num_hidden_layers, max(settings.layers)
    if top > depth:
        raise InputError(f"encoder.layers: {settings.model} has {depth} layers, not {top}.")
    if settings.window > (limit := piece_limit(tokenizer, model)):
        raise InputError(f"encoder.window: {settings.model} reads at most {limit} pieces.")
    if top > 0:
        del layer_stack(model)[top:]
    return tokenizer, model
