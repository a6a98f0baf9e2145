"""`timeloom.Asker`, which answers questions for programs and for `timeloom ask`."""

import copy
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from timeloom.arguments import PathLike, as_output_folder, as_path, wrong_argument
from timeloom.ask.answers import Answer, AnswerBuilder
from timeloom.ask.cached_graphs import drop_outdated, graphs_folder
from timeloom.ask.prepared import FactsInMemory, Sources, open_prepared
from timeloom.ask.reading import QuestionReader
from timeloom.ask.refusal import Refusal
from timeloom.config.base import DateOrder
from timeloom.config.loading import validate
from timeloom.config.settings import FactReading
from timeloom.kg.index import FactIndex
from timeloom.kg.tree import Tree, question_of
from timeloom.kg.tree_json import from_json, to_json
from timeloom.storage.digests import file_state

if TYPE_CHECKING:
    import pandas as pd

_QUESTIONS_AT_ONCE = 4096

logger = logging.getLogger(__name__)


class Asker:
    """Answers questions over a DataFrame or a file of facts, a timeline, or split tables.

    `aliases` is a mapping such as {"Helix Corp": ["HLX"]}, or a YAML file. `columns`, `date_order`,
    `encoding`, `sheet`, `bad_rows` and `blank_end` say how to read the table, and override those of
    `reading`. `encoder` is a copy of the pretrained model, and `adapter` replaces the bundled one.

    A DataFrame is copied, so later changes to it aren't seen. A file is read again whenever it
    changes. A table that can't be read raises InputError; no wording of a question raises.
    """

    def __init__(
        self,
        graph: "PathLike | pd.DataFrame",
        *,
        aliases: PathLike | Mapping[str, Any] | None = None,
        columns: Mapping[str, str] | str | None = None,
        date_order: DateOrder | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
        bad_rows: Literal["stop", "skip"] | None = None,
        blank_end: Literal["unknown", "ongoing"] | None = None,
        reading: FactReading | None = None,
        encoder: PathLike | None = None,
        adapter: PathLike | None = None,
        cache: PathLike | None = None,
    ) -> None:
        reading = _reading_with(
            reading,
            columns=columns,
            date_order=date_order,
            encoding=encoding,
            sheet=sheet,
            bad_rows=bad_rows,
            blank_end=blank_end,
        )
        self._cache = None if cache is None else as_output_folder(cache, "cache").absolute()
        self._sources = Sources(
            _graph_source(graph, reading),
            reading,
            _alias_source(aliases),
            None if encoder is None else as_path(encoder, "encoder").absolute(),
            None if adapter is None else as_path(adapter, "adapter").absolute(),
        )
        self._file_states: list[list[int]] | None = None
        drop_outdated(self._cache or graphs_folder())
        self._refresh()

    def __repr__(self) -> str:
        return f"<Asker: {self._contents}>"

    def ask(self, question: str) -> Answer:
        """Returns the answer with its evidence, or the reason why there is none."""
        if not isinstance(question, str):
            raise wrong_argument("question", "one string (`ask_many` takes several)", question)
        return next(self.ask_many([question]))

    def run(self, query: Tree | Mapping[str, Any]) -> Answer:
        """Answers a query tree, built from `timeloom.kg.tree` or given as its JSON.

        A malformed tree, or one with a column that the table lacks, raises InputError.
        """
        question = question_of(from_json(to_json(query)))
        self._refresh()
        return self._answering.given(question)

    def ask_many(self, questions: Iterable[str]) -> Iterator[Answer]:
        """Yields the answers in order, much faster than asking the questions one by one."""
        if isinstance(questions, str):
            questions = [questions]
        is_table = hasattr(questions, "columns")
        if is_table or isinstance(questions, Mapping) or not isinstance(questions, Iterable):
            raise wrong_argument("questions", "a list or a Series of strings", questions)
        return self._answers(iter(questions))

    def answer_frame(self, questions: str | Iterable[str]) -> "pd.DataFrame":
        """Returns a row for each question. A Series of questions keeps its index."""
        from timeloom.ask.answer_frames import answer_frame

        return answer_frame(self.ask_many(questions), questions)

    def evidence_frame(self, questions: str | Iterable[str]) -> "pd.DataFrame":
        """Returns a row for each fact behind an answer, under the index of its question."""
        from timeloom.ask.answer_frames import evidence_frame

        return evidence_frame(self.ask_many(questions), questions)

    def _answers(self, questions: Iterator[str]) -> Iterator[Answer]:
        while batch := list(islice(questions, _QUESTIONS_AT_ONCE)):
            for question in batch:
                if not isinstance(question, str):
                    raise wrong_argument("question", "a string", question)
            self._refresh()
            # Another call may refresh the graph while this generator is paused.
            answering = self._answering
            for question, reading in zip(batch, self._reader.read(batch), strict=True):
                if isinstance(reading, Refusal):
                    yield Answer.refused(question, reading)
                else:
                    yield answering.answer(question, reading)

    def _refresh(self) -> None:
        """Prepares the graph if it hasn't been prepared since its files last changed."""
        file_states = [file_state(file) for file in self._sources.files]
        if file_states == self._file_states:
            return
        prepared = open_prepared(self._sources, self._cache)
        if prepared.skipped:
            is_file = isinstance(self._sources.graph, Path)
            lister = "`timeloom check`" if is_file else 'bad_rows="stop"'
            logger.warning("Bad rows left out: %d. %s lists them.", prepared.skipped, lister)
        names = prepared.names.index
        kinds = {kind: [names.entities[at] for at in group] for kind, group in names.kinds.items()}
        facts = FactIndex(prepared.facts, kinds)
        self._reader = QuestionReader(prepared, facts, self._sources.reading.date_order)
        self._answering = AnswerBuilder(facts, names, prepared.extracted)
        self._contents = (
            f"facts={len(prepared.facts):,} entities={len(names.entities):,}"
            f" relations={len(facts.relations):,}"
        )
        self._file_states = file_states


def _reading_with(reading: FactReading | None, **options: object) -> FactReading:
    """Returns `reading` with the options that aren't None in place of its own."""
    if reading is None:
        reading = FactReading()
    if not isinstance(reading, FactReading):
        raise wrong_argument("reading", "a FactReading (or use `columns=` and the like)", reading)
    values = {name: getattr(reading, name) for name in FactReading.model_fields}
    values |= {name: value for name, value in options.items() if value is not None}
    return validate(FactReading, values)


def _graph_source(graph: object, reading: FactReading) -> Path | FactsInMemory:
    if isinstance(graph, FactsInMemory):
        return graph
    expected = "a pandas DataFrame, or the path of a table or of a timeline's folder"
    if isinstance(graph, str | os.PathLike):
        return as_path(graph, "graph", expected).absolute()
    # Imported here, so that questions about a file don't wait for pandas.
    import pandas as pd

    from timeloom.ask.fact_frames import read_fact_frame

    if not isinstance(graph, pd.DataFrame):
        raise wrong_argument("graph", expected, graph)
    return read_fact_frame(graph, reading)


def _alias_source(aliases: object) -> Path | dict[str, Any] | None:
    if aliases is None:
        return None
    if isinstance(aliases, Mapping):
        return copy.deepcopy(dict(aliases))
    return as_path(aliases, "aliases", "a mapping, or the path of a YAML file").absolute()
