"""Packing the small model for ONNX Runtime."""

import copy
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from timeloom.distilled.model import SmallModel
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.inference.roles import PATH_FEATURES
from timeloom.storage.models import TOKENIZER

_OPSET = 20
_QUANTISED = {
    "encoder": ["MatMul", "Gather"],
    "roles": ["MatMul", "LSTM"],
    "triggers": ["MatMul", "LSTM"],
    "antecedents": ["MatMul"],
    "graph": ["MatMul"],
}


class _Method(nn.Module):
    """One method of a module, as the exporter wants it."""

    def __init__(self, module: nn.Module, method: Callable[..., Any]) -> None:
        super().__init__()
        self.module, self.method = module, method

    def forward(self, *inputs: Tensor) -> Any:
        return self.method(*inputs)


class _RowScaled(nn.Module):
    """A linear layer that brings every word's input to the same range, and scales its output back.

    Inputs are rounded to int8 with one scale for all, and a few words' are far the largest.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear

    def forward(self, inputs: Tensor) -> Tensor:
        scale = inputs.abs().amax(-1, keepdim=True) + 1e-6
        return nn.functional.linear(inputs / scale, self.linear.weight) * scale + self.linear.bias


def export_networks(model: SmallModel, folder: Path) -> None:
    """Writes the tokenizer and each network, with 8-bit weights where they save much time."""
    model = copy.deepcopy(model).cpu()
    for name, layer in list(model.encoder.named_modules()):
        if isinstance(layer, nn.Linear):
            model.encoder.set_submodule(name, _RowScaled(layer))
    examples = _example_inputs(model)
    for name, method in model.networks().items():
        export_network(model, method, examples[name], folder / f"{name}.onnx")
    for name, operators in _QUANTISED.items():
        _quantise(folder / f"{name}.onnx", operators)
    model.splitter.tokenizer.save(str(folder / TOKENIZER), pretty=False)


def export_network(
    module: nn.Module, method: Callable[..., Any], example: Sequence[Tensor], path: Path
) -> None:
    """Traces a method of `module`. Any axis of an input may have another size than `example`'s."""
    names = [f"input_{index}" for index in range(len(example))]
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(max(1, tensor.ndim - 1))}
        for name, tensor in zip(names, example, strict=True)
    }
    # The tracer warns of every Python value that it fixes. A test compares each export with torch.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            _Method(module, method).eval(),
            tuple(example),
            path,
            input_names=names,
            dynamic_axes=axes,
            opset_version=_OPSET,
            # The newer exporter can't leave an LSTM's length open.
            dynamo=False,
        )


def _quantise(path: Path, operators: list[str]) -> None:
    """Weights use only 7 bits, since products of 8 overflow on processors without VNNI."""
    quantize_dynamic(
        path,
        path,
        op_types_to_quantize=operators,
        per_channel=True,
        reduce_range=True,
        extra_options={"MatMulConstBOnly": True},
    )


def _example_inputs(model: SmallModel) -> dict[str, list[Tensor]]:
    words, items = 7, 3

    def zeros(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.long)

    sentence = [torch.zeros(words, model.parser.shape.word_width), zeros(words, 2)]
    cues = cue_sizes(model.parser.settings.cues)
    pairs = [zeros(words, len(cues.nodes)), zeros(items, len(cues.pairs))]
    return {
        "encoder": [zeros(1, words, 3)],
        "triggers": sentence,
        "predicates": sentence,
        "roles": [*sentence, zeros(items), zeros(items, words, len(PATH_FEATURES))],
        "mentions": [*sentence, zeros(words), zeros(words, 2)],
        "antecedents": [torch.zeros(words, model.coref.settings.hidden), zeros(items, 6)],
        "graph": [*sentence, *pairs, zeros(items), zeros(items), zeros(items)],
        "events": sentence,
    }
