"""A document's timexes, and the phrases in which they may date an event."""

from dataclasses import replace

from timeloom.corpora.tdg import TIMEX
from timeloom.corpora.timeml import words_under
from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.forms import Expression
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.tense import Leaning
from timeloom.timeline.attachment import TimexSpan, find_phrases
from timeloom.timeline.datelines import find_dateline, full_dates, is_dateline
from timeloom.timeline.document import Analysis
from timeloom.timeline.entries import with_years
from timeloom.timeline.labels import split_labels
from timeloom.timeline.leaning import leaning_at
from timeloom.timeline.models import Models
from timeloom.timeline.times import read_times


def find_times(models: Models, analysis: Analysis) -> None:
    """Finds and normalises the timexes, with the tagger's spans and the labels as hints."""
    layout, page, tree, stances = analysis.layout, analysis.page, analysis.tree, analysis.stances

    def leaning(expression: Expression) -> Leaning:
        start, end = words_under(page, expression.start, expression.end)
        if start >= end:
            return Leaning.NEITHER
        return leaning_at(tree, stances, tree.text.head_of(start, end))

    hints = [entry.label for entry in layout.entries]
    for node in analysis.tagged:
        if node.kind == TIMEX:
            hints.append((page.words[node.start][0], page.words[node.end - 1][1]))
    found = find_expressions(page.text, sorted(hints), layout.scanner)
    no_dates = {start for start, _ in layout.item_numbers}
    expressions = [
        expression
        for expression in with_years(found, layout.entries)
        if expression.start not in no_dates
    ]
    analysis.setting = Setting(
        layout.document_date.day,
        analysis.settings.date_order,
        layout.policy.is_contract,
        passages=layout.passages,
    )
    timexes, analysis.key_dates = read_times(
        page.text, expressions, replace(analysis.setting, leaning=leaning)
    )
    spans = (TimexSpan(timex, *words_under(page, timex.start, timex.end)) for timex in timexes)
    analysis.spans = [span for span in spans if span.start < span.end]
    analysis.timex_words = {word for span in analysis.spans for word in range(span.start, span.end)}


def find_time_phrases(models: Models, analysis: Analysis) -> None:
    """Sets the dateline aside: it tells when the story was written, so it dates no event."""
    text = analysis.layout.text
    analysis.labels, in_sentences = split_labels(analysis.spans, analysis.layout.entries)
    stated = full_dates([span.timex for span in in_sentences])
    dateline = find_dateline(text, stated) if analysis.policy.has_datelines else None
    in_story = [span for span in in_sentences if not is_dateline(text, span.timex, dateline)]
    analysis.dateline, analysis.phrases = dateline, find_phrases(analysis.tree, text, in_story)
