"""Loading pretrained transformer encoders, and embedding texts with them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer
from transformers.utils.logging import set_tqdm_hook

from timeloom.errors import InputError
from timeloom.training.device import job_device
from timeloom.training.progress import tracked

_TEXTS_PER_BATCH = 128


def load_encoder(location: str, **tokenizer_options: Any) -> tuple[Any, Any]:
    """Returns the tokenizer and the model, on the job's device.

    Only hidden states are read, so a checkpoint may have a task's head and may lack the pooler.
    Any other missing weight would be left random, and is refused.
    """
    tokenizer = AutoTokenizer.from_pretrained(location, **tokenizer_options)
    with _without_load_report():
        model, loading = AutoModel.from_pretrained(
            location, dtype=torch.float32, use_safetensors=True, output_loading_info=True
        )
    missing = sorted(key for key in loading["missing_keys"] if not key.startswith("pooler."))
    if missing:
        raise InputError(
            f"{location} lacks {len(missing)} of its encoder's weights, such as {missing[0]}."
            " Name a complete model."
        )
    return tokenizer, model.to(job_device()).eval()


@contextmanager
def _without_load_report() -> Iterator[None]:
    """Leaves out the progress bar and the table of unmatched weights, which the caller checks.

    The unused pooler can't be left out instead: tuned parsers are stored with it, and its
    initialisation draws from the seeded generator.
    """

    def is_other_message(record: logging.LogRecord) -> bool:
        return record.funcName != "log_state_dict_report"

    loader_log = logging.getLogger("transformers.modeling_utils")
    loader_log.addFilter(is_other_message)
    previous_hook = set_tqdm_hook(lambda bar, args, options: bar(*args, **options, disable=True))
    try:
        yield
    finally:
        set_tqdm_hook(previous_hook)
        loader_log.removeFilter(is_other_message)


def layer_stack(model: nn.Module) -> nn.ModuleList:
    """Returns the list of a transformer's layers, whatever its architecture calls it."""
    return next(module for module in model.modules() if isinstance(module, nn.ModuleList))


def piece_limit(tokenizer: Any, model: Any) -> int:
    """Returns the most word pieces that the model reads at once."""
    return int(min(tokenizer.model_max_length, model.config.max_position_embeddings))


@torch.no_grad()
def embed_texts(
    tokenizer: Any, model: Any, texts: Sequence[str], pooling: Literal["mean", "cls"]
) -> Tensor:
    """Returns [texts, width] in half precision. A long text is averaged over its windows."""
    vectors = torch.zeros(len(texts), model.config.hidden_size, dtype=torch.float16)
    by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    for start in tracked(range(0, len(texts), _TEXTS_PER_BATCH), "batches of texts"):
        text_indices = by_length[start : start + _TEXTS_PER_BATCH]
        batch = tokenizer(
            [texts[index] for index in text_indices],
            padding=True,
            truncation=True,
            max_length=piece_limit(tokenizer, model),
            return_overflowing_tokens=True,
            return_tensors="pt",
        ).to(model.device)
        text_of_window = batch.pop("overflow_to_sample_mapping")
        states = model(**batch).last_hidden_state
        weights = batch["attention_mask"].unsqueeze(-1).clone()
        if pooling == "cls":
            weights[:, 1:] = 0
        sums = states.new_zeros(len(text_indices), states.shape[-1])
        sums.index_add_(0, text_of_window, (states * weights).sum(1))
        counts = weights.new_zeros(len(text_indices), 1).index_add_(
            0, text_of_window, weights.sum(1)
        )
        vectors[text_indices] = (sums / counts).half().cpu()
    return vectors
