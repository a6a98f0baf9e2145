"""The Python API of `timeloom ask`."""

import logging
import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from timeloom.ask.answers import Answer, Answering
from timeloom.ask.cached_graphs import drop_superseded, file_state, graphs_folder
from timeloom.ask.lookup import Lookup
from timeloom.ask.prepared import Sources, open_prepared
from timeloom.ask.reading import Reader
from timeloom.ask.refusal import Refusal
from timeloom.config.settings import FactReading

PathLike = str | os.PathLike[str]

_QUESTIONS_AT_ONCE = 4096

logger = logging.getLogger(__name__)


class Asker:
    """Answers questions over one table of facts, a timeline, or a folder of split tables.

    The graph is prepared on first use and again whenever it or the alias file changes. `encoder`
    is a copy of the pretrained model, and `adapter` replaces the bundled one. A file that can't be
    read raises InputError; a question never raises.
    """

    def __init__(
        self,
        graph: PathLike,
        *,
        aliases: PathLike | None = None,
        reading: FactReading | None = None,
        encoder: PathLike | None = None,
        adapter: PathLike | None = None,
        cache: PathLike | None = None,
    ) -> None:
        *paths, self._cache = (
            Path(p).absolute() if p else None for p in (aliases, encoder, adapter, cache)
        )
        self._sources = Sources(Path(graph).absolute(), reading or FactReading(), *paths)
        self._stamp: object = None
        drop_superseded(self._cache or graphs_folder())
        self._refresh()

    def ask(self, question: str) -> Answer:
        return next(self.ask_many([question]))

    def ask_many(self, questions: Iterable[str]) -> Iterator[Answer]:
        """In the order of the questions, and much faster than asking them one by one."""
        remaining = iter(questions)
        while batch := list(islice(remaining, _QUESTIONS_AT_ONCE)):
            self._refresh()
            answering = self._answering
            for question, reading in zip(batch, self._reader.read(batch), strict=True):
                if isinstance(reading, Refusal):
                    yield Answer.refused(question, reading)
                else:
                    yield answering.answer(question, reading)

    def _refresh(self) -> None:
        stamp = [file_state(file) for file in self._sources.files]
        if stamp != self._stamp:
            prepared = open_prepared(self._sources, self._cache)
            if prepared.skipped:
                logger.warning(
                    "%d bad rows are left out. `timeloom check` lists them.", prepared.skipped
                )
            lookup = Lookup(prepared.facts, prepared.names.index)
            self._reader = Reader(prepared, lookup, self._sources.reading.date_order)
            self._answering = Answering(lookup, prepared.names.index, prepared.extracted)
            self._stamp = stamp
