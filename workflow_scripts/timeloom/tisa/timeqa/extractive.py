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
_NO_ANSWER = 0


class ExtractiveReader(TransformerReader[Question]):
    def __init__(self, location: str, system: System, settings: Extractive) -> None:
        super().__init__(AutoModelForQuestionAnswering, location, system, settings)
        self.window, self.overlap = settings.window, settings.overlap
        if self.window > (limit := piece_limit(self.tokenizer, self.network.pretrained)):
            raise InputError(f"extractive.window: {settings.model} reads at most {limit} pieces.")

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Question]:
        sizes = self.window, self.overlap
        return [
            Question(example, windows_over(self, example.query, example.passages, graphs, *sizes))
            for example in examples
        ]

    def length(self, item: Question) -> int:
        return sum(len(window.pieces.ids) for window in item.windows)

    def forward(self, batch: Sequence[Question]) -> tuple[Tensor, Tensor]:
        """[windows, pieces] each: the log-probabilities of the answer's first and last piece."""
        windows = [window for question in batch for window in question.windows]
        output = self.network(**self.inputs([window.pieces for window in windows]))
        legal = [
            [
                position == _NO_ANSWER or position in window.spans
                for position in range(len(window.pieces.ids))
            ]
            for window in windows
        ]
        illegal = ~padded(legal, False, output.start_logits.shape[1])
        first, last = (
            logits.float().masked_fill(illegal, -torch.inf).log_softmax(1)
            for logits in (output.start_logits, output.end_logits)
        )
        return first, last

    def loss(self, batch: Sequence[Question]) -> Tensor:
        """Return the negative log-likelihood, in which any occurrence of any answer is right."""
        targets = [
            _targets(question.example, window) for question in batch for window in question.windows
        ]
        losses = [
            -(first[[start for start, _ in spans]] + last[[end for _, end in spans]]).logsumexp(0)
            for first, last, spans in zip(*self(batch), targets, strict=True)
        ]
        return torch.stack(losses).mean()

    def answers(self, batch: Sequence[Question]) -> dict[str, str]:
        """Return each question's best span, or "" if none is likelier than "no answer"."""
        rows, answers = zip(*self(batch), strict=True), {}
        for example, windows in batch:
            log_odds, start, end = max(_best_span(window, *next(rows)) for window in windows)
            text = " ".join(example.passages)
            answers[example.id] = text[start:end].strip() if log_odds > 0 else ""
        return answers


def _targets(example: Example, window: Window) -> list[tuple[int, int]]:
    """Return the first and last piece of each occurrence of an answer in the window."""
    text, spans = " ".join(example.passages), window.spans
    window_start, window_end = spans[min(spans)][0], spans[max(spans)][1]
    targets = set()
    for answer in example.answers:
        if not answer:
            continue
        for match in re.compile(re.escape(answer)).finditer(text, window_start, window_end):
            pieces = [
                position
                for position, (start, end) in spans.items()
                if start < match.end() and end > match.start()
            ]
            if pieces:
                targets.add((pieces[0], pieces[-1]))
    return sorted(targets) or [(_NO_ANSWER, _NO_ANSWER)]


def _best_span(window: Window, first: Tensor, last: Tensor) -> tuple[float, int, int]:
    """Return the best span's log-odds against "no answer", and its [start, end) in characters."""
    padded_last = torch.nn.functional.pad(last, (0, _LONGEST_ANSWER - 1), value=-torch.inf)
    # [pieces, _LONGEST_ANSWER]: a span by its first piece and by how many pieces follow that.
    span_scores = first[:, None] + padded_last.unfold(0, _LONGEST_ANSWER, 1)
    log_odds = span_scores - first[_NO_ANSWER] - last[_NO_ANSWER]
    log_odds[_NO_ANSWER] = -torch.inf
    first_piece, following = divmod(int(log_odds.argmax()), _LONGEST_ANSWER)
    start, end = window.spans[first_piece][0], window.spans[first_piece + following][1]
    return float(log_odds[first_piece, following]), start, end
