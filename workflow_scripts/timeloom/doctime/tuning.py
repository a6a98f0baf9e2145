"""The transformer as a trained part of the parser, in place of its frozen features.

The annotators and the sentence vectors keep their frozen encoders.
"""

from pathlib import Path
from typing import Literal

from torch import Tensor, nn

from timeloom.config.doctime import Encoder
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.encoder import encode_words, load_word_encoder
from timeloom.training.pretrained import layer_stack


class TunedEncoder(nn.Module):
    """A pretrained transformer whose top `layers` are trained with the parser."""

    def __init__(self, location: str, settings: Encoder, layers: int | Literal["all"]) -> None:
        super().__init__()
        self.settings = settings
        self.tokenizer, self.model = load_word_encoder(location, settings)
        if layers != "all":
            self.model.requires_grad_(False)
            layer_stack(self.model)[-layers:].requires_grad_(True)

    def forward(self, text: Text) -> Tensor:
        """Return [words, layers × width], in the form of `Text.features`."""
        words = text.document.words
        return encode_words(self.tokenizer, self.model, [words], self.settings)[0].flatten(1)

    def save(self, folder: Path) -> None:
        """Save the layers that are read, as a Hugging Face model."""
        self.model.config.num_hidden_layers = max(self.settings.layers)
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
