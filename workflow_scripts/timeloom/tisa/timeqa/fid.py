"""Fusion-in-decoder (Izacard and Grave 2021): T5 encodes each passage, and decodes over all."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM
from transformers.modeling_outputs import BaseModelOutput

from timeloom.config.tisa import Fid, System
from timeloom.tisa.examples import Example
from timeloom.tisa.reader import Graphs, TransformerReader, padded
from timeloom.tisa.timeqa.windows import Question, windows_over

_UNANSWERABLE = "unanswerable"
_LONGEST_ANSWER = 24
_IGNORED_LABEL = -100


class FusionInDecoder(TransformerReader[Question]):
    def __init__(self, location: str, system: System, settings: Fid) -> None:
        super().__init__(AutoModelForSeq2SeqLM, location, system, settings)
        self.window = settings.window

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Question]:
        questions = [Question(example, []) for example in examples]
        for example, windows in questions:
            query = f"question: {example.query} context:"
            for passage in example.passages:
                windows += windows_over(self, query, [passage], graphs, self.window, 0)
        return questions

    def forward(self, batch: Sequence[Question]) -> dict[str, Any]:
        """Return the decoder's arguments: each question's encoded passages, joined unpadded."""
        inputs = self.inputs([window.pieces for question in batch for window in question.windows])
        with self.network.informed(inputs.pop("masks")) as model:
            states = model.get_encoder()(**inputs).last_hidden_state
        lengths = [sum(len(window.pieces.ids) for window in question.windows) for question in batch]
        by_question = states[inputs["attention_mask"] == 1].split(lengths)
        fused = pad_sequence(list(by_question), batch_first=True)
        return {
            "encoder_outputs": BaseModelOutput(fused),
            "attention_mask": padded([[1] * length for length in lengths], 0),
        }

    def loss(self, batch: Sequence[Question]) -> Tensor:
        targets = [_target(question.example) for question in batch]
        labels = padded(self.tokenizer(targets)["input_ids"], _IGNORED_LABEL)
        loss: Tensor = self.network.pretrained(**self(batch), labels=labels).loss
        return loss

    def answers(self, batch: Sequence[Question]) -> dict[str, str]:
        options = {"max_new_tokens": _LONGEST_ANSWER, "do_sample": False, "num_beams": 1}
        generated = self.network.pretrained.generate(**self(batch), **options)
        texts = (
            text.strip()
            for text in self.tokenizer.batch_decode(generated, skip_special_tokens=True)
        )
        return {
            question.example.id: "" if text == _UNANSWERABLE else text
            for question, text in zip(batch, texts, strict=True)
        }


def _target(example: Example) -> str:
    """Return the text to generate, preferring an answer that the passages contain."""
    text = " ".join(example.passages)
    return max(example.answers, key=lambda answer: answer in text) or _UNANSWERABLE
