"""What the network is told about a stretch's events and candidates, beside their words' vectors."""

from collections.abc import Iterable, Sequence
from typing import get_args

import numpy as np

from timeloom.distilled.date_inputs import DateInputs
from timeloom.doctime.clauses import CONNECTIVES, Tense
from timeloom.doctime.inference.arrays import Array, integers, numbered, span_means
from timeloom.nlp.annotations import Modality
from timeloom.time.grammar.values import day_period
from timeloom.timeline.attachment import Relation
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.likely_dates.candidates import Stretch
from timeloom.timeline.syntax import SUBJECTS

_CLASSES = ("occurrence", "reporting", "state", "i_state", "i_action", "aspectual", "perception")
_SENTENCE_RANKS = (0, 1, 2, 3, 5, 8, 14)
_SENTENCE_GAPS = (-6, -3, -2, -1, 0, 1, 2, 3, 5, 9)
_LENGTHS_IN_DAYS = (1, 8, 31, 200, 366)
_AGES_IN_DAYS = (-366, -32, -8, -2, -1, 0, 1, 2, 6, 31, 365)
# "Resign" and "resignation" count as one stem, and so do "announce" and "announcement".
_STEM_LETTERS = 5
_CONTENT_TAGS = ("NN", "VB", "JJ", "CD")
_NOWHERE = -1


def describe(analysis: Analysis, stretch: Stretch) -> DateInputs:
    events, candidates = _Events(analysis, stretch), _Candidates(analysis, stretch)
    # [events, candidates]: whether the event's own sentence gives it that date.
    stated = candidates.stated_for(stretch.events)
    links = events.link_cues()
    return DateInputs(
        event_vectors=np.stack([events.vectors, events.sentence_vectors], axis=1),
        event_labels=analysis.encoded.parsed.label_ids[events.words],
        event_cues=events.cues(),
        candidate_vectors=candidates.vectors,
        candidate_cues=candidates.cues(events, stated),
        pair_cues=_pair_cues(events, candidates, stated, links),
        link_cues=links,
        stated=stated[..., None],
        periods=candidates.periods,
    )


def _columns(*cues: Array) -> Array:
    """Joins cues along their last axis, as the network's floats."""
    return np.concatenate(cues, axis=-1, dtype=np.float32)


def _flags(*cues: Array) -> Array:
    return np.stack(np.broadcast_arrays(*cues), axis=-1, dtype=np.float32)


def _one_hot(values: Iterable[object], choices: Sequence[object]) -> Array:
    indices = integers([choices.index(value) if value in choices else -1 for value in values])
    hot: Array = indices[:, None] == np.arange(len(choices))
    return hot


def _bucket(values: Array, limits: Sequence[int]) -> Array:
    hot: Array = np.searchsorted(limits, values)[..., None] == np.arange(len(limits) + 1)
    return hot


def _equal(values: Array) -> Array:
    pairs: Array = values[:, None] == values
    return pairs


def _cosines(vectors: Array) -> Array:
    units = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6)
    cosines: Array = units @ units.T
    return cosines


class _Events:
    def __init__(self, analysis: Analysis, stretch: Stretch) -> None:
        self.analysis, self.stretch, self.tree = analysis, stretch, analysis.tree
        document, vectors = analysis.document, analysis.encoded.vectors
        self.indices = [event.word for event in stretch.events]
        self.words = integers(self.indices)
        self.sentences = integers([document.sentence_of[word] for word in self.indices])
        self.paragraphs = integers([document.paragraph_of[word] for word in self.indices])
        self.vectors = vectors[self.words].astype(np.float32)
        distinct, places = np.unique(self.sentences, return_inverse=True)
        spans = [document.sentence_spans[sentence] for sentence in distinct]
        self.sentence_vectors = span_means(vectors, spans)[places]
        self.is_heading = np.array([self.tree.is_heading(start) for start, _ in spans])[places]
        self.is_root = np.array([not self.tree.ancestors(word) for word in self.indices])
        self.is_reporting = np.array([event.kind == "reporting" for event in stretch.events])
        self.tenses = integers([self.tree.clause_tense(word) for word in self.indices])
        self.lead = self._lead_sentence()

    def _lead_sentence(self) -> int:
        """The first sentence of the story, below any headline."""
        if self.stretch.opening < self.indices[0]:
            return self.analysis.document.sentence_of[self.stretch.opening]
        return int(self.sentences[np.argmin(self.is_heading)])

    def cues(self) -> Array:
        events, tree = self.stretch.events, self.tree
        relations = [event.phrases[0].relation if event.phrases else None for event in events]
        governors = [tree.governor(word) for word in self.indices]
        above = [None if word is None else tree.clause_tense(word) for word in governors]
        return _columns(
            _one_hot(self.tenses.tolist(), list(Tense)),
            _one_hot(above, list(Tense)),
            _one_hot(map(tree.connective, self.indices), range(len(CONNECTIVES))),
            _one_hot((event.kind for event in events), _CLASSES),
            _one_hot((event.modality for event in events), get_args(Modality)),
            _one_hot(relations, get_args(Relation)),
            _bucket(self.sentences - self.lead, _SENTENCE_RANKS),
            _flags(
                self.is_heading,
                np.array([event.negated for event in events]),
                np.array([tree.quoted[word] for word in self.indices]),
                np.array(self.stretch.written is None),
            ),
        )

    def shared_words(self, others: Array) -> Array:
        """[events, others]: how many rarer words each event's sentence shares with them."""
        distinct, places = np.unique([*self.sentences, *others], return_inverse=True)
        columns: dict[str, int] = {}
        cells = [
            (row, columns.setdefault(token.lemma[:_STEM_LETTERS], len(columns)))
            for row, sentence in enumerate(distinct.tolist())
            for token in self.tree.tokens[slice(*self.analysis.document.sentence_spans[sentence])]
            if token.tag.startswith(_CONTENT_TAGS)
        ]
        counts = np.zeros((len(distinct), len(columns)), np.float32)
        counts[tuple(integers(cells).reshape(-1, 2).T)] = 1
        shared = np.log1p((counts / counts.sum(0)) @ counts.T)
        by_event: Array = shared[np.ix_(places[: len(self.words)], places[len(self.words) :])]
        return by_event

    def link_cues(self) -> Array:
        """[events, events, cues]: the signs that the second event shares the first one's date."""
        tree, lemmas = self.tree, [self.tree.tokens[word].lemma for word in self.indices]
        position = {word: index for index, word in enumerate(self.indices)}
        is_below = np.zeros((len(lemmas), len(lemmas)), bool)
        parents = np.full(len(lemmas), _NOWHERE)
        for index, word in enumerate(self.indices):
            above = [position[other] for other in tree.ancestors(word) if other in position]
            is_below[index, above] = True
            parents[index] = above[0] if above else _NOWHERE
        is_child = parents[:, None] == np.arange(len(lemmas))
        subjects = numbered(
            min(tree.lemmas_below(word, *SUBJECTS, "poss"), default=word) for word in self.indices
        )
        gaps = self.sentences[:, None] - self.sentences
        return _flags(
            _equal(numbered(lemmas)) & ~self.is_reporting,
            _equal(numbered(lemma[:_STEM_LETTERS] for lemma in lemmas)) & ~self.is_reporting,
            _equal(subjects),
            _equal(self.tenses),
            _equal(self.paragraphs),
            is_child,
            is_child.T,
            is_below,
            is_below.T,
            gaps == 0,
            (gaps > 0) / np.maximum(gaps, 1),
            (gaps < 0) / np.maximum(-gaps, 1),
            self.is_reporting[:, None] & self.is_reporting,
            self.is_root,
            self.sentences == self.lead,
            self.shared_words(self.sentences) * (gaps != 0),
            _cosines(self.vectors - self.vectors.mean(0)),
            _cosines(self.sentence_vectors - self.sentence_vectors.mean(0)),
        )


class _Candidates:
    def __init__(self, analysis: Analysis, stretch: Stretch) -> None:
        self.stretch, document = stretch, analysis.document
        self.phrases = [candidate.phrase for candidate in stretch.candidates]
        self.is_named = np.array([phrase is not None for phrase in self.phrases])
        spans = [(p.start, p.parts[0].end) if p else (0, 1) for p in self.phrases]
        self.heads = [analysis.encoded.parsed.head_of(*span) for span in spans]
        self.words = integers(self.heads)
        self.sentences = integers([document.sentence_of[word] for word in self.heads])
        self.paragraphs = integers([document.paragraph_of[word] for word in self.heads])
        self.vectors = span_means(analysis.encoded.vectors, spans) * self.is_named[:, None]
        periods = [candidate.period.days for candidate in stretch.candidates]
        self.periods = numbered(periods)
        self.same_period = _equal(self.periods).astype(np.float32)
        self.firsts, self.lasts = integers([(first or 0, last or 0) for first, last in periods]).T

    def stated_for(self, events: Sequence[Event]) -> Array:
        columns = {(*p.parts,): column for column, p in enumerate(self.phrases) if p}
        stated = np.zeros((len(events), len(self.phrases)), np.float32)
        for row, event in enumerate(events):
            own = [(*phrase.parts,) for phrase in event.phrases]
            stated[row, [columns[parts] for parts in own if parts in columns]] = 1
        return stated

    def cues(self, events: _Events, stated: Array) -> Array:
        written, named = self.stretch.written, self.is_named
        is_date = np.arange(len(named)) > 0
        today = day_period(written).first if written else 0
        ages = np.clip(today, self.firsts, self.lasts) - today
        in_lead = named & (self.sentences <= events.lead)
        relations = [phrase and phrase.relation for phrase in self.phrases]
        return _columns(
            _bucket(self.lasts - self.firsts + 1, _LENGTHS_IN_DAYS) & is_date[:, None],
            _bucket(ages, _AGES_IN_DAYS) & is_date[:, None] & bool(written),
            _bucket(self.sentences - events.lead, _SENTENCE_RANKS) & named[:, None],
            _one_hot(relations, get_args(Relation)),
            _flags(
                ~is_date,
                is_date & ~named,
                named & (named.cumsum() == 1),
                np.log1p(self.same_period @ named),
                self.same_period @ in_lead > 0,
                in_lead.any() & is_date & ~named,
                stated.sum(0) > 0,
                events.is_root @ stated > 0,
                events.is_reporting @ stated > 0,
                events.is_reporting @ stated @ self.same_period > 0,
            ),
        )


def _pair_cues(events: _Events, candidates: _Candidates, stated: Array, links: Array) -> Array:
    """[events, candidates, cues]"""
    named = candidates.is_named
    gaps = events.sentences[:, None] - candidates.sentences
    distances = events.words[:, None] - candidates.words
    precedes, follows = named & (distances > 0), named & (distances < 0)
    dates_a_clause = precedes & stated.any(0)
    depths = np.zeros(distances.shape)
    row_of = {word: row for row, word in enumerate(events.indices)}
    for column in np.flatnonzero(named).tolist():
        for depth, word in enumerate(events.tree.ancestors(candidates.heads[column]), 1):
            if word in row_of:
                depths[row_of[word], column] = 1 / depth
    shared_words = events.shared_words(candidates.sentences) * (named & (gaps != 0))
    # How the event is linked to the events for which each candidate is stated.
    others = links * (1 - np.eye(len(links), dtype=np.float32))[..., None]
    to_anchors = (stated / np.maximum(stated.sum(0), 1)).T @ others
    return _columns(
        _bucket(gaps, _SENTENCE_GAPS) & named[:, None],
        to_anchors,
        _flags(
            stated,
            stated @ candidates.same_period > 0,
            depths,
            shared_words,
            (shared_words[:, None] * candidates.same_period).max(2),
            named / np.sqrt(np.abs(distances) + 1),
            precedes,
            precedes & (precedes[:, ::-1].cumsum(1)[:, ::-1] == 1),
            dates_a_clause & (dates_a_clause[:, ::-1].cumsum(1)[:, ::-1] == 1),
            follows & (follows.cumsum(1) == 1),
            named & (events.paragraphs[:, None] == candidates.paragraphs),
            (named & (gaps == 0)).any(1, keepdims=True),
        ),
    )
