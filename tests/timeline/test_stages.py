"""Taking a batch of documents through the stages."""

from collections import defaultdict

import pytest

from tests.builders import SAMPLE
from timeloom.config.timeline import TimelineReading
from timeloom.text.source import Problem, Source
from timeloom.timeline.analysis import STAGES, Stage, analyse, analyse_all
from timeloom.timeline.tables import add_rows
from timeloom.timeline.times import DocumentDate

DOCUMENTS = [
    (Source(path.name, path.read_text()), DocumentDate())
    for path in sorted((SAMPLE / "documents").iterdir())
]


def rows_of(analyses):
    rows = defaultdict(list)
    for analysis in analyses:
        add_rows(rows, analysis)
    return rows


def test_a_batch_gives_what_each_document_gives_alone(models):
    alone = rows_of(analyse(models, *document, TimelineReading()) for document in DOCUMENTS)
    assert alone["events"] and rows_of(analyse_all(models, DOCUMENTS, TimelineReading())) == alone


@pytest.mark.parametrize("batched", [False, True])
def test_a_stage_that_fails_on_one_document_spares_the_others(models, monkeypatch, batched):
    def refuse_floods(models, given):
        if any(analysis.source.name == "flood.md" for analysis in (given if batched else [given])):
            raise ValueError("too wet")

    stages = [*STAGES[:2], Stage("refusal", refuse_floods, batched), *STAGES[2:]]
    monkeypatch.setattr("timeloom.timeline.analysis.STAGES", stages)
    first, second, third = analyse_all(models, DOCUMENTS, TimelineReading())
    assert second == Problem("flood.md", "could not be analysed: ValueError('too wet').")
    assert first.events and third.key_dates


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document[0].name)
def test_the_grammar_scans_a_text_once(models, document):
    scans = analyse(models, *document, TimelineReading()).layout.scanner.cache_info()
    assert (scans.misses, scans.hits) == (1, 1)
