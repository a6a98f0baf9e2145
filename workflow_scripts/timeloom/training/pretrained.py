"""Frozen transformer encoders."""

from collections.abc import Sequence
from typing import Any, Literal

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from timeloom.training.device import job_device
from timeloom.training.progress import tracked

_TEXTS_PER_BATCH = 128


def load_encoder(location: str, **tokenizer_options: Any) -> tuple[Any, Any]:
    """The tokenizer and the model, on the job's device."""
    tokenizer = AutoTokenizer.from_pretrained(location, **tokenizer_options)
    model = AutoModel.from_pretrained(location, dtype=torch.float32, use_safetensors=True)
    return tokenizer, model.to(job_device()).eval()


def layer_stack(model: nn.Module) -> nn.ModuleList:
    return next(module for module in model.modules() if isinstance(module, nn.ModuleList))


def piece_limit(tokenizer: Any, model: Any) -> int:
    return int(min(tokenizer.model_max_length, model.config.max_position_embeddings))


@torch.no_grad()
def embed_texts(
    tokenizer: Any, model: Any, texts: Sequence[str], pooling: Literal["mean", "cls"]
) -> Tensor:
    """[texts, width] in half precision. A text that is too long is averaged over its windows."""
    vectors = torch.zeros(len(texts), model.config.hidden_size, dtype=torch.float16)
    by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    for start in tracked(range(0, len(texts), _TEXTS_PER_BATCH), "batches of texts"):
        chosen = by_length[start : start + _TEXTS_PER_BATCH]
        batch = tokenizer(
            [texts[index] for index in chosen],
            padding=True,
            truncation=True,
            max_length=piece_limit(tokenizer, model),
            return_overflowing_tokens=True,
            return_tensors="pt",
        ).to(model.device)
        owners = batch.pop("overflow_to_sample_mapping")
        states = model(**batch).last_hidden_state
        weights = batch["attention_mask"].unsqueeze(-1).clone()
        if pooling == "cls":
            weights[:, 1:] = 0
        sums = states.new_zeros(len(chosen), states.shape[-1])
        sums.index_add_(0, owners, (states * weights).sum(1))
        counts = weights.new_zeros(len(chosen), 1).index_add_(0, owners, weights.sum(1))
        vectors[chosen] = (sums / counts).half().cpu()
    return vectors
