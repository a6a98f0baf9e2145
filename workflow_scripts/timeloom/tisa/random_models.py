"""Tiny models with random weights, which run the same code as real ones and need no download."""

import string
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, BertTokenizer

_LETTERS = string.ascii_lowercase + string.digits
_PIECES = [
    *("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"),
    *(_LETTERS + string.punctuation),
    *(f"##{letter}" for letter in _LETTERS),
]
_ENCODER = {"hidden_size": 16, "num_attention_heads": 2, "num_hidden_layers": 2}
_BERT = _ENCODER | {"intermediate_size": 32, "max_position_embeddings": 1024}
_SIZES: dict[str, dict[str, Any]] = {
    "bert": _BERT,
    "roberta": _BERT,
    "distilbert": _ENCODER | {"hidden_dim": 32},
    "big_bird": _BERT | {"block_size": 4, "num_random_blocks": 1, "sep_token_id": 3},
    "t5": {"d_model": 16, "num_heads": 2, "num_layers": 2, "d_kv": 8, "d_ff": 32}
    | {"eos_token_id": 3, "decoder_start_token_id": 0},
}


def write_random_model(architecture: str, folder: Path) -> None:
    """Write a Hugging Face model whose tokenizer spells words letter by letter."""
    BertTokenizer(vocab={piece: index for index, piece in enumerate(_PIECES)}).save_pretrained(
        folder
    )
    sizes = _SIZES[architecture] | {"vocab_size": len(_PIECES), "pad_token_id": 0}
    config = AutoConfig.for_model(architecture, **sizes)
    torch.manual_seed(0)
    auto_class = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModel
    auto_class.from_config(config).save_pretrained(folder)
