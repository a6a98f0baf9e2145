"""Training the network on top of the small model, and calibrating it. This module needs torch."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.optimize import minimize

from timeloom.config.timeline import Dates, TimelineReading
from timeloom.corpora.dated_events import DatedText
from timeloom.distilled.dates import train_date_head
from timeloom.distilled.export import export_network
from timeloom.distilled.runtime import open_network
from timeloom.doctime.inference.arrays import Array, Network
from timeloom.storage.files import write_json
from timeloom.text.source import Source
from timeloom.timeline.analysis import analyse
from timeloom.timeline.bundle import DATE_CALIBRATION
from timeloom.timeline.date_scoring import match_events
from timeloom.timeline.document import Analysis
from timeloom.timeline.likely_dates.choice import Calibration, guess_dates, is_given, log_odds
from timeloom.timeline.likely_dates.examples import examples_in
from timeloom.timeline.models import Models
from timeloom.timeline.times import DocumentDate
from timeloom.training.progress import tracked
from timeloom.training.run import Run

_Analysed = list[tuple[DatedText, Analysis]]

# A weak pull towards no scaling keeps the fit finite on few events.
_PRIOR = 0.001


def fit_dates(
    models: Models,
    train: Sequence[DatedText],
    dev: Sequence[Sequence[DatedText]],
    settings: Dates,
    run: Run,
    folder: Path,
) -> None:
    """Writes the network and its calibration to `folder`. Each corpus in `dev` weighs the same."""
    # The network doesn't read the graph, which is too often right on the parser's training data.
    examples = [
        example
        for text in tracked(train, "documents")
        for example in examples_in(text, _analysed(models, text, "events"))
    ]
    held_out = [[(text, _analysed(models, text, "bounds")) for text in corpus] for corpus in dev]
    dev_examples = [e for corpus in held_out for pair in corpus for e in examples_in(*pair)]
    head, _ = train_date_head(examples, dev_examples, settings, run)
    inputs = [torch.as_tensor(array) for array in examples[0].inputs]
    export_network(head.cpu(), head.forward, inputs, folder / "dates.onnx")
    calibration = calibrate(open_network(folder / "dates.onnx"), held_out, settings.threshold)
    write_json(folder / DATE_CALIBRATION, calibration._asdict())


def _analysed(models: Models, text: DatedText, last_stage: str) -> Analysis:
    source, written = Source(text.name, text.text), DocumentDate(text.written)
    return analyse(models, source, written, TimelineReading(), last_stage)


def calibrate(network: Network, corpora: Sequence[_Analysed], threshold: float) -> Calibration:
    """A date counts as wrong where the labels give none."""
    outcomes = [list(_outcomes(network, corpus, threshold)) for corpus in corpora]
    odds, is_right, is_stated = np.array([row for rows in outcomes for row in rows]).T
    weights = np.array([1 / len(rows) for rows in outcomes for _ in rows])
    slope, intercept = fit_platt_scaling(odds, is_right, weights / weights.sum())
    # Laplace's rule of succession.
    stated = ((is_right * is_stated).sum() + 1) / (is_stated.sum() + 2)
    return Calibration(slope, intercept, threshold, round(float(stated), 2))


def fit_platt_scaling(odds: Array, is_right: Array, weights: Array) -> tuple[float, float]:
    """Returns the slope and intercept of a logistic regression on the log-odds."""

    def loss(parameters: Array) -> float:
        slope, intercept = parameters
        logits = slope * odds + intercept
        errors = np.logaddexp(0, logits) - is_right * logits
        return float(weights @ errors + _PRIOR * ((slope - 1) ** 2 + intercept**2))

    slope, intercept = minimize(loss, np.array([1.0, 0.0])).x.tolist()
    return slope, intercept


def _outcomes(
    network: Network, corpus: _Analysed, threshold: float
) -> Iterator[tuple[float, bool, bool]]:
    """Yields each given date's log-odds, whether it is right, and whether it is stated."""
    for text, analysis in corpus:
        guesses = {event.word: guess for event, guess in guess_dates(network, analysis)}
        for gold, event in match_events(text, analysis):
            if event and (guess := guesses.get(event.word)) and is_given(event, guess, threshold):
                is_right = gold.period.closed and gold.period.contains(guess.period)
                yield log_odds(guess.probability), is_right, event.has_stated_period
