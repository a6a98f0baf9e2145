"""The relation encoder's forward pass in NumPy: a BERT sentence encoder with a low-rank adapter.

For a clause it gives a vector of the meaning, which doesn't depend on the order of the parties, and
a `voice`, which is the log-odds that the first party is the agent.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from timeloom.storage.models import WEIGHTS, read_description

Floats = NDArray[np.float32]

_PIECES_PER_BATCH = 512


class Encoder:
    """`base` is the pretrained model's folder; `adapter`, the folder that training wrote."""

    def __init__(self, base: Path, adapter: Path) -> None:
        read_description(adapter)  # refuses a later format, and damaged weights
        self._config = json.loads((base / "config.json").read_bytes())
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._config["max_position_embeddings"])
        self._pretrained = load_file(base / "model.safetensors")
        adapter_weights = {
            name: values.astype(np.float32) for name, values in load_file(adapter / WEIGHTS).items()
        }
        self._adapted = self._pretrained | adapter_weights
        for name in (key.removesuffix(".down") for key in adapter_weights if key.endswith(".down")):
            change = adapter_weights[f"{name}.up"] @ adapter_weights[f"{name}.down"]
            self._adapted[f"{name}.weight"] = self._pretrained[f"{name}.weight"] + change

    def vocabulary(self) -> list[str]:
        return list(self._tokenizer.get_vocab())

    def clauses(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        """Return the clauses' unit vectors [texts, width] and voices [texts]."""
        means, firsts = self._encode(texts, self._adapted)
        return _unit_length(means), _linear(firsts, self._adapted, "voice")[:, 0]

    def phrases(self, texts: Sequence[str]) -> Floats:
        """Return unit vectors from the model without its adapter, for texts that aren't clauses."""
        return _unit_length(self._encode(texts, self._pretrained)[0])

    def _encode(self, texts: Sequence[str], weights: dict[str, Floats]) -> tuple[Floats, Floats]:
        """Return the mean and the first of each text's hidden states.

        Texts of equal length are batched together, so that none needs padding.
        """
        pieces = [self._tokenizer.encode(text).ids for text in texts]
        by_length = defaultdict(list)
        for position, ids in enumerate(pieces):
            by_length[len(ids)].append(position)
        means, firsts = np.zeros((2, len(texts), self._config["hidden_size"]), np.float32)
        for length, positions in by_length.items():
            size = max(1, _PIECES_PER_BATCH // length)
            for start in range(0, len(positions), size):
                batch = positions[start : start + size]
                states = self._states(np.array([pieces[position] for position in batch]), weights)
                means[batch], firsts[batch] = states.mean(1), states[:, 0]
        return means, firsts

    def _states(self, ids: NDArray[np.int64], weights: dict[str, Floats]) -> Floats:
        batch_size, length = ids.shape
        heads = self._config["num_attention_heads"]

        def layer_norm(states: Floats, name: str) -> Floats:
            states -= states.mean(-1, keepdims=True)
            variance = np.einsum("ij,ij->i", states, states)[:, None] / states.shape[-1]
            states /= np.sqrt(variance + self._config["layer_norm_eps"])
            return states * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

        states = weights["embeddings.word_embeddings.weight"][ids]
        states += weights["embeddings.position_embeddings.weight"][:length]
        states += weights["embeddings.token_type_embeddings.weight"][0]
        states = layer_norm(states.reshape(batch_size * length, -1), "embeddings")
        for layer in (
            f"encoder.layer.{number}" for number in range(self._config["num_hidden_layers"])
        ):
            query, key, value = (
                _linear(states, weights, f"{layer}.attention.self.{part}")
                .reshape(batch_size, length, heads, -1)
                .swapaxes(1, 2)
                for part in ("query", "key", "value")
            )
            scores = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5
            attention = np.exp(scores - scores.max(-1, keepdims=True))
            attention /= attention.sum(-1, keepdims=True)
            context = (attention @ value).swapaxes(1, 2).reshape(states.shape)
            attended = _linear(context, weights, f"{layer}.attention.output.dense")
            states = layer_norm(attended + states, f"{layer}.attention.output")
            inner = _gelu(_linear(states, weights, f"{layer}.intermediate.dense"))
            states = layer_norm(
                _linear(inner, weights, f"{layer}.output.dense") + states, f"{layer}.output"
            )
        return states.reshape(batch_size, length, -1)


def _linear(states: Floats, weights: dict[str, Floats], name: str) -> Floats:
    result = states @ weights[f"{name}.weight"].T
    result += weights[f"{name}.bias"]
    return result


def _gelu(values: Floats) -> Floats:
    """Compute GELU in its tanh form, since NumPy has no erf. Working in place halves the time."""
    result = values * values
    result *= 0.0356774081
    result += 0.7978845608
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result *= 0.5
    return result


def _unit_length(vectors: Floats) -> Floats:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
