"""MultiQA's training against encoding and aggregating each question as it comes."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from timeloom.config import multitq as config
from timeloom.multitq.answering.aggregation import TimeEncoder
from timeloom.multitq.answering.answerer import Answerer, Inputs
from timeloom.multitq.answering.question_sets import QuestionSet
from timeloom.multitq.answering.training import answer_loss, answerable, question_batches
from timeloom.training.device import job_device, mixed_precision
from timeloom.workflow.benchmarks.hardware import clock

Encode = Callable[[Sequence[str]], Tensor]

# Our side is quick, so it is timed on this many times the batches.
_MORE_BATCHES = 20
_TIMED_TEXTS = 4096


def aggregate_one(time: TimeEncoder, index: int, steps: Tensor) -> Tensor:
    """[width]: one question's time, with nothing shared with any other question."""
    calendar = time.calendar
    if index < calendar.first_month:
        return steps[index]
    if index == calendar.undated:
        return steps.mean(0) + time.undated_shift[0]
    is_month = index < calendar.first_year
    members = calendar.members[index - calendar.first_month, : 32 if is_month else 13]
    vectors = [aggregate_one(time, max(member, 0), steps) for member in members.tolist()]
    fusion = time.days_to_month if is_month else time.months_to_year
    fused: Tensor = fusion(torch.stack(vectors)[None], (members >= 0).to(steps.device)[None])
    return fused[0]


def compare_epochs(
    model: Answerer,
    train: QuestionSet,
    text_of: Callable[[QuestionSet], list[str]],
    encode: Encode,
    settings: config.MultiQA,
    batch_count: int,
) -> dict[str, Any]:
    """Both sides score, back-propagate and update a whole batch at once."""
    train, gold = answerable(train, model.vocabulary)
    inputs, texts, time = train.inputs(model.vocabulary), text_of(train), model.time
    assert isinstance(time, TimeEncoder)
    torch.manual_seed(0)
    batches = question_batches(train.mentions, settings.batch_size)

    def shared(batch: Tensor) -> Tensor:
        scores: Tensor = model(Inputs(*(part[batch] for part in inputs)))
        return scores

    def one_by_one(batch: Tensor) -> Tensor:
        vectors = torch.cat([encode([texts[row]]) for row in batch.tolist()]).to(job_device())
        times = [aggregate_one(time, index, model.steps) for index in inputs.times[batch].tolist()]
        return model.score(vectors, inputs.entities[batch], torch.stack(times))

    def epoch_seconds(scores_of: Callable[[Tensor], Tensor], timed: Sequence[Tensor]) -> float:
        optimizer = torch.optim.AdamW(model.train().parameters(), lr=0, fused=True)
        started = clock()
        for batch in timed:
            optimizer.zero_grad()
            with mixed_precision(settings.mixed_precision):
                loss = answer_loss(scores_of(batch), *gold.cells(batch))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), settings.max_gradient_norm or 1e9)
            optimizer.step()
        return (clock() - started) * len(train) / sum(map(len, timed))

    with torch.no_grad():
        model.eval()
        ours, theirs = shared(batches[0]), one_by_one(batches[0])
    slow = epoch_seconds(one_by_one, batches[:batch_count])
    quick = epoch_seconds(shared, batches[: _MORE_BATCHES * batch_count])
    distinct, started = list(dict.fromkeys(texts)), clock()
    encode(distinct[:_TIMED_TEXTS])
    encoding = (clock() - started) * max(1, len(distinct) / _TIMED_TEXTS)
    return {
        "one_by_one_epoch_seconds": slow,
        "our_epoch_seconds": quick,
        "times_faster": slow / quick,
        "our_encoding_once_seconds": encoding,
        "times_faster_with_encoding": slow / (quick + encoding / settings.epochs),
        "largest_score_difference": (ours - theirs).abs().max().item(),
        "same_first_answer": (ours.argmax(1) == theirs.argmax(1)).float().mean().item(),
    }
