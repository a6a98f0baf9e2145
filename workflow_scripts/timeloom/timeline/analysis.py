"""From the texts of documents to dated events and facts, by a list of stages."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.errors import is_out_of_memory
from timeloom.nlp.annotations import Node
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.text.source import Problem, Source
from timeloom.time.grammar.values import extent
from timeloom.timeline.document import Analysis
from timeloom.timeline.layout import Layout
from timeloom.timeline.models import Models
from timeloom.timeline.policies import NEWS
from timeloom.timeline.stages import dates, events, facts, sentences, times
from timeloom.timeline.times import DocumentDate

logger = logging.getLogger(__name__)


class Stage(NamedTuple):
    """`run` takes the models and one analysis or, if the stage is `batched`, a list of them.

    A batched stage may be run on a document again, to find out which document it failed on.
    """

    name: str
    run: Callable[[Models, Any], None]
    batched: bool = False

    def apply(self, models: Models, analysis: Analysis) -> None:
        self.run(models, [analysis] if self.batched else analysis)


STAGES = [
    Stage("layout", sentences.lay_out),
    Stage("sentences", sentences.split_sentences),
    Stage("encoding", sentences.encode, batched=True),
    Stage("triggers", sentences.tag_triggers),
    Stage("stances", events.read_stances),
    Stage("times", times.find_times),
    Stage("time phrases", times.find_time_phrases),
    Stage("events", events.find_events),
    Stage("graph", dates.parse_graph),
    Stage("bounds", dates.bound_events),
    Stage("dates", dates.choose_dates),
    Stage("entities", facts.find_entities),
    Stage("facts", facts.find_facts),
    Stage("tenures", dates.pair_facts),
]


def analyse(
    models: Models,
    source: Source,
    given_date: DocumentDate,
    settings: TimelineReading,
    last_stage: str | None = None,
) -> Analysis:
    """Finds a document's timexes, events, graph and facts. `given_date` outranks the text's own."""
    analysis = Analysis(source, given_date, settings)
    for stage in STAGES:
        stage.apply(models, analysis)
        if stage.name == last_stage:
            break
    return analysis


def analyse_all(
    models: Models, documents: Sequence[tuple[Source, DocumentDate]], settings: TimelineReading
) -> list[Analysis | Problem]:
    """Analyses the documents as one batch. One on which a stage fails becomes a Problem."""
    analyses = [Analysis(source, given_date, settings) for source, given_date in documents]
    problems: dict[Analysis, Problem] = {}
    for stage in STAGES:
        remaining = [analysis for analysis in analyses if analysis not in problems]
        if stage.batched and len(remaining) > 1:
            # After a failure, the documents go through the stage one by one.
            with suppress(Exception):
                stage.run(models, remaining)
                continue
        for analysis in remaining:
            try:
                stage.apply(models, analysis)
            except Exception as error:
                problems[analysis] = failure(analysis.source.name, error)
    return [problems.get(analysis, analysis) for analysis in analyses]


def failure(name: str, error: Exception) -> Problem:
    """Turns an unexpected error into a Problem, so that one document can't stop all the others."""
    if is_out_of_memory(error):
        # The job must fail, so that a cluster retries it with more memory.
        raise MemoryError(f"while analysing {name}") from error
    logger.exception("%s could not be analysed.", name)
    return Problem(name, f"could not be analysed: {error!r}.")


def text_graph(models: Models, text: str) -> TextGraph:
    """Returns only the temporal dependency graph, for a text whose date is unknown."""
    analysis = Analysis(Source("", text), DocumentDate(), TimelineReading())
    # The readers that use these graphs were trained on TimeML's events.
    policy = replace(NEWS, keeps_doubtful_events=False)
    analysis.layout = Layout(text, policy, DocumentDate(), [], [], [])
    names = [stage.name for stage in STAGES]
    for stage in STAGES[names.index("sentences") : names.index("times") + 1]:
        stage.apply(models, analysis)
    mentions = {analysis.date_line: Mention(0, 0)}
    for span in analysis.spans:
        first, last = extent(span.timex.value).days
        mention = Mention(span.timex.start, span.timex.end, first=first, last=last)
        mentions[Node(span.start, span.end, TIMEX)] = mention
    triggers = {node.start for node in analysis.tagged if node.kind != TIMEX}
    for word in triggers - analysis.timex_words:
        start, end = analysis.page.words[word]
        lemma = analysis.tree.tokens[word].lemma
        mentions[Node(word, word + 1, EVENT)] = Mention(start, end, lemma)
    nodes = sorted(mentions)
    edges = [edge for edge, _ in models.graph(analysis.encoded, nodes)]
    return TextGraph([mentions[node] for node in nodes], edges)
