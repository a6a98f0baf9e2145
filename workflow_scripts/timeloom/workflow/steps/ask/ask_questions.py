"""Answer a set of questions with `ask`."""

import logging
import tempfile
from pathlib import Path

from timeloom.ask.asker import Asker
from timeloom.ask.bulk import read_questions, summary, write_answers
from timeloom.config.base import DateOrder
from timeloom.config.settings import FactReading
from timeloom.storage.pretrained import model_location

logger = logging.getLogger(__name__)


def main(
    facts: Path,
    questions: Path,
    encoder: Path,
    answers: Path,
    date_order: DateOrder | None = None,
    aliases: Path | None = None,
    adapter: Path | None = None,
) -> None:
    """The graph is prepared afresh, so that the job rests on its declared inputs alone."""
    with tempfile.TemporaryDirectory() as cache:
        asker = Asker(
            facts,
            aliases=aliases,
            reading=FactReading(date_order=date_order),
            encoder=model_location(encoder),
            adapter=adapter,
            cache=cache,
        )
        logger.info(summary(write_answers(asker, read_questions(questions), answers)))
