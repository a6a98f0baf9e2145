"""A reader that points at its answer: BigBird over a document, or an encoder over windows."""

import re
from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import AutoModelForQuestionAnswering

from timeloom.config.tisa import Extractive, System
from timeloom.errors import InputError
from timeloom.tisa.examples import Example
from timeloom.tisa.reader import Graphs, TransformerReader, padded
from timeloom.tisa.timeqa.windows import Question, Window, windows_over
from timeloom.training.pretrained import piece_limit

_LONGEST_ANSWER = 30
# Pointing at the first piece says that a window holds no answer.
_NONE = 0


class ExtractiveReader(TransformerReader[Question]):
    def __init__(self, location: str, system: System, settings: Extractive) -> None:
        super().__init__(AutoModelForQuestionAnswering, location, system, settings)
        self.window, self.overlap = settings.window, settings.overlap
        if self.window > (limit := piece_limit(self.tokenizer, self.network.pretrained)):
            raise InputError(f"extractive.window: {settings.model} reads at most {limit} pieces.")

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Question]:
        sizes = self.window, self.overlap
        return [
            Question(own, windows_over(self, own.query, own.passages, graphs, *sizes))
            for own in examples
        ]

    def length(self, item: Question) -> int:
        return sum(len(window.pieces.ids) for window in item.windows)

    def forward(self, batch: Sequence[Question]) -> tuple[Tensor, Tensor]:
        """[windows, pieces] each: the log-probabilities of the answer's first and last piece."""
        windows = [window for question in batch for window in question.windows]
        found = self.network(**self.inputs([window.pieces for window in windows]))
        legal = [
            [n == _NONE or n in own.spans for n in range(len(own.pieces.ids))] for own in windows
        ]
        illegal = ~padded(legal, False, found.start_logits.shape[1])
        first, last = (
            logits.float().masked_fill(illegal, -torch.inf).log_softmax(1)
            for logits in (found.start_logits, found.end_logits)
        )
        return first, last

    def loss(self, batch: Sequence[Question]) -> Tensor:
        """Any occurrence of any answer is right."""
        targets = [_targets(own.example, window) for own in batch for window in own.windows]
        losses = [
            -(first[[a for a, _ in spans]] + last[[b for _, b in spans]]).logsumexp(0)
            for first, last, spans in zip(*self(batch), targets, strict=True)
        ]
        return torch.stack(losses).mean()

    def answers(self, batch: Sequence[Question]) -> dict[str, str]:
        """The span that is likeliest against its window's "none", if any is likelier than that."""
        rows, answers = zip(*self(batch), strict=True), {}
        for example, windows in batch:
            odds, start, end = max(_best_span(window, *next(rows)) for window in windows)
            answers[example.id] = " ".join(example.passages)[start:end].strip() if odds > 0 else ""
        return answers


def _targets(example: Example, window: Window) -> list[tuple[int, int]]:
    text, spans, found = " ".join(example.passages), window.spans, set()
    opening, closing = spans[min(spans)][0], spans[max(spans)][1]
    for answer in filter(None, example.answers):
        for match in re.compile(re.escape(answer)).finditer(text, opening, closing):
            under = [n for n, (a, b) in spans.items() if a < match.end() and b > match.start()]
            found |= {(under[0], under[-1])} if under else set()
    return sorted(found) or [(_NONE, _NONE)]


def _best_span(window: Window, first: Tensor, last: Tensor) -> tuple[float, int, int]:
    ahead = torch.nn.functional.pad(last, (0, _LONGEST_ANSWER - 1), value=-torch.inf)
    odds = first[:, None] + ahead.unfold(0, _LONGEST_ANSWER, 1) - first[_NONE] - last[_NONE]
    odds[_NONE] = -torch.inf
    start, more = divmod(int(odds.argmax()), _LONGEST_ANSWER)
    return float(odds[start, more]), window.spans[start][0], window.spans[start + more][1]
