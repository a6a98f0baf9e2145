"""One wrapper makes Time-BERT, Time-RoBERTa, Time-BigBird and Time-FiD."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface

from timeloom.config.tisa import Geometry
from timeloom.errors import InputError
from timeloom.tisa.attention import Tisa
from timeloom.tisa.masks import Masks
from timeloom.training.pretrained import layer_stack

# For each architecture, a layer's self-attention and that module's query projection.
_ATTENTION = {
    "bert": ("attention.self", "query"),
    "roberta": ("attention.self", "query"),
    "xlm-roberta": ("attention.self", "query"),
    "big_bird": ("attention.self", "query"),
    "distilbert": ("attention", "q_lin"),
    "t5": ("layer.0.SelfAttention", "q"),
}


class TimeTransformer(nn.Module):
    """A transformers model with TISA in its encoder's top `layers`, by default in all.

    It changes `pretrained` in place. `hops` is the paper's K. With no geometry it adds nothing, and
    is the base model.
    """

    def __init__(
        self, pretrained: Any, geometry: Geometry | None, hops: int, layers: int | None = None
    ) -> None:
        super().__init__()
        config = pretrained.config
        if config.model_type not in _ATTENTION:
            raise InputError(
                f"Time-Transformer wraps {', '.join(_ATTENTION)}, and {config.name_or_path} is"
                f" {config.model_type}."
            )
        self.pretrained, self.temporal = pretrained, nn.ModuleList()
        self._masks: Masks | None = None
        if geometry is None:
            return
        encoder = pretrained.get_encoder() if config.is_encoder_decoder else pretrained
        path, projection = _ATTENTION[config.model_type]
        heads = config.num_attention_heads
        stack = layer_stack(encoder)
        for index, layer in enumerate(stack[-layers:] if layers else stack):
            attention: Any = layer.get_submodule(path)
            width = getattr(attention, projection).out_features // heads
            # Fork the generator, so that later modules start as they do with the base model.
            with torch.random.fork_rng([]):
                torch.default_generator.manual_seed(torch.initial_seed() + index + 1)
                self.temporal.append(Tisa(heads, width, hops, geometry))
            if config.model_type == "big_bird":
                hook = partial(_inform_big_bird, partial(self._tisa, index), attention)
                layer.get_submodule("attention.output").register_forward_pre_hook(hook)
            else:
                attention.tisa = partial(self._tisa, index)
        if config.model_type != "big_bird":
            encoder.set_attn_implementation("tisa")

    def forward(self, masks: Masks | None, **inputs: Any) -> Any:
        with self.informed(masks):
            return self.pretrained(**inputs)

    @contextmanager
    def informed(self, masks: Masks | None) -> Iterator[Any]:
        """Set the masks and yield the pretrained model, for a call such as that of its encoder."""
        self._masks = masks
        try:
            yield self.pretrained
        finally:
            self._masks = None

    def _tisa(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scaling: float
    ) -> Tensor:
        if self._masks is None:
            raise ValueError("A model with TISA needs masks: call it through its TimeTransformer.")
        return self.temporal[layer](query, key, value, self._masks, scaling)


def _informed_attention(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *mask: Any, **options: Any
) -> tuple[Tensor, None]:
    """Add TISA to ordinary attention. transformers calls this through its attention interface."""
    attended, _ = AttentionInterface()["sdpa"](module, query, key, value, *mask, **options)
    if tisa := getattr(module, "tisa", None):
        attended = attended + tisa(query, key, value, options["scaling"])
    return attended, None


def _inform_big_bird(
    tisa: Any, attention: Any, _: nn.Module, arguments: tuple[Tensor, Tensor]
) -> tuple[Tensor, Tensor]:
    """Add TISA by a hook, since BigBird doesn't use the attention interface.

    BigBird's sparse pattern doesn't limit which pieces TISA attends to.
    """
    attended, states = arguments
    query, key, value = (
        projection(states).unflatten(2, (attention.num_attention_heads, -1)).transpose(1, 2)
        for projection in (attention.query, attention.key, attention.value)
    )
    return attended + tisa(query, key, value, query.shape[-1] ** -0.5).flatten(2), states


AttentionInterface.register("tisa", _informed_attention)
AttentionMaskInterface.register("tisa", AttentionMaskInterface()["sdpa"])
