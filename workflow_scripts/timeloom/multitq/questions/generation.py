"""Generating a benchmark: queries are drawn from facts, filtered, worded and split 8:1:1."""

import logging
import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

import numpy as np

from timeloom.config.multitq import Questions
from timeloom.errors import InputError
from timeloom.kg.executor import Graph
from timeloom.kg.facts import Fact, distinct_facts_with_object
from timeloom.kg.names.icews import country_named
from timeloom.kg.names.spoken import spoken_names
from timeloom.kg.query import Query
from timeloom.kg.wordings import Wording, bundled_wordings, wordings_from_label
from timeloom.multitq.questions.categories import CATEGORY_SIZES, MULTIPLE, SHAPES
from timeloom.multitq.questions.filters import REASONS, Filters
from timeloom.multitq.questions.tables import FOLDS, GeneratedQuestion
from timeloom.multitq.questions.templates import Shape, Writer, expand
from timeloom.multitq.splits import split_entities
from timeloom.time.period import is_finer, period_around

_FOLD_PARTS = {"train": 8, "dev": 1, "test": 1}
_WHICH_COUNTRY_SHARE = 0.5

logger = logging.getLogger(__name__)

AnsweredQuery = tuple[Query, list[str]]


def generate_questions(
    facts: Sequence[Fact], settings: Questions, seed: int, every_relation: bool = True
) -> tuple[dict[str, list[GeneratedQuestion]], dict[str, Any]]:
    """Return the questions by fold, and statistics on their generation.

    Without `every_relation`, only the relations with bundled wordings are asked about.
    """
    bundled = bundled_wordings()
    asked_facts = [
        fact
        for fact in distinct_facts_with_object(facts)
        if every_relation or fact.relation in bundled
    ]
    wordings = {
        relation: bundled.get(relation) or wordings_from_label(relation)
        for relation in sorted({fact.relation for fact in asked_facts})
    }
    generator = _Generator(facts, asked_facts, wordings, settings, seed)
    folds: dict[str, list[GeneratedQuestion]] = {fold: [] for fold in FOLDS}
    shortfalls = {}
    for category, size in CATEGORY_SIZES.items():
        tenth = math.ceil(settings.count * size / sum(CATEGORY_SIZES.values()) / 10)
        candidates, dropped = {}, {}
        for fold, parts in _FOLD_PARTS.items():
            before = generator.dropped.copy()
            candidates[fold] = list(islice(generator.questions(fold, category), tenth * parts))
            dropped[fold] = generator.dropped - before
        # The scarcest fold sets a category's size, so that all folds keep the same mix.
        sizes = {
            fold: math.ceil(len(candidates[fold]) / parts) for fold, parts in _FOLD_PARTS.items()
        }
        scarcest = min(sizes, key=sizes.__getitem__)
        for fold, parts in _FOLD_PARTS.items():
            folds[fold] += candidates[fold][: sizes[scarcest] * parts]
        if sizes[scarcest] < tenth:
            shortfalls[category] = _shortfall(
                scarcest, len(candidates[scarcest]), dropped[scarcest]
            )
        count = sum(
            min(len(candidates[fold]), sizes[scarcest] * parts)
            for fold, parts in _FOLD_PARTS.items()
        )
        logger.info("%s: %d questions. %s", category, count, shortfalls.get(category, ""))
    if not all(folds.values()):
        raise InputError(
            f"The graph's {len(asked_facts)} facts are too few for three folds of questions."
            " Folds share no entity, and each needs an entity with several dated facts of one"
            " relation."
            + "".join(f"\n  {category}: {why}" for category, why in shortfalls.items())
            + "\nThe target `embeddings` needs no questions."
        )
    for questions in folds.values():
        generator.rng.shuffle(questions)
    return folds, _generation_statistics(folds, wordings, generator) | {"shortfalls": shortfalls}


def _shortfall(fold: str, count: int, dropped: Counter[str]) -> str:
    reasons = ", ".join(
        f"{number} as {reason.replace('_', ' ')}" for reason, number in dropped.most_common()
    )
    cause = f"the filters dropped {reasons}" if reasons else "its facts make no further query"
    amount = f"only {count}" if count else "none"
    return f"The {fold} fold gives {amount}: {cause}."


class _Generator:
    def __init__(
        self,
        facts: Sequence[Fact],
        asked_facts: Sequence[Fact],
        wordings: Mapping[str, Sequence[Wording]],
        settings: Questions,
        seed: int,
    ) -> None:
        self.rng = random.Random(seed)
        self.dropped = Counter(dict.fromkeys(REASONS, 0))
        self.folds = split_entities(asked_facts, seed)
        self._settings = settings
        self._graph = Graph(asked_facts)
        starts = {fact.start.first for fact in asked_facts}
        self._filters = Filters(self._graph, starts, settings.max_answers)
        names = {name for fact in facts for name in (fact.subject, fact.object) if name}
        self._writer = Writer(wordings, spoken_names(sorted(names)))
        self._countries = {name for name in names if country_named(name)}
        self._actor_relations = set(bundled_wordings())
        self._texts: set[str] = set()
        # By fold and by what is named: the subject, the object or both.
        self._source_facts: dict[tuple[str, str], list[Fact]] = {}
        for fact in asked_facts:
            subject_fold, object_fold = self.folds[fact.subject], self.folds[fact.object or ""]
            keys = [(subject_fold, "subject"), (object_fold, "object")]
            if subject_fold == object_fold and fact.subject != fact.object:
                keys.append((subject_fold, "both"))
            for key in keys:
                self._source_facts.setdefault(key, []).append(fact)

    def questions(self, fold: str, category: str) -> Iterator[GeneratedQuestion]:
        """Yield a fold's questions. Queries are reworded only once no new one is left."""
        answered = []
        for query, answers in self._mixed_queries(fold, SHAPES[category]):
            answered.append((query, answers))
            yield from self._worded(query, answers, category)
        for _ in range(self._settings.max_rewordings - 1):
            for query, answers in answered:
                yield from self._worded(query, answers, category)

    def _mixed_queries(self, fold: str, shares: Mapping[Shape, float]) -> Iterator[AnsweredQuery]:
        streams = {shape: self._queries(fold, shape) for shape in shares}
        while streams:
            (shape,) = self.rng.choices(list(streams), [shares[shape] for shape in streams])
            if answered := next(streams[shape], None):
                yield answered
            else:
                del streams[shape]

    def _queries(self, fold: str, shape: Shape) -> Iterator[AnsweredQuery]:
        topic = "object" if shape.asked == "subject" else "subject"
        named = "both" if shape.anchored or shape.asked == "time" else topic
        facts = self._source_facts.get((fold, named), [])
        seen = set()
        for position in np.random.default_rng(self.rng.getrandbits(64)).permutation(len(facts)):
            query = _query_about(facts[position], shape)
            if query is None or query in seen:
                continue
            seen.add(query)
            result = self._graph.execute(query, enough=self._settings.max_answers + 1)
            if reason := self._filters.rejection_reason(query, result):
                self.dropped[reason] += 1
            else:
                yield query, result.answers

    def _worded(
        self, query: Query, answers: list[str], category: str
    ) -> Iterator[GeneratedQuestion]:
        who = "who" if query.relation in self._actor_relations else "who or what"
        # "Which country" leaves the answers unchanged only if all of them are countries.
        if self._countries.issuperset(answers) and self.rng.random() < _WHICH_COUNTRY_SHARE:
            who = "which country"
        text = self._writer.write(query, who, self.rng)
        if text not in self._texts:
            self._texts.add(text)
            answer_type = "time" if query.asked == "time" else "entity"
            label = "Multiple" if category in MULTIPLE else "Single"
            level = Shape.of(query).granularity
            yield GeneratedQuestion(text, answers, answer_type, level, category, label, query)


def _query_about(fact: Fact, shape: Shape) -> Query | None:
    """Return the query of this shape with the fact's names and date, if the date allows one."""
    granularity = shape.granularity
    dated = shape.constraint and not shape.anchored
    if is_finer(granularity, fact.start.granularity):
        if dated or shape.asked == "time" or shape.constraint == "in":
            return None
        granularity = fact.start.granularity
    answer = fact.subject if shape.asked == "subject" else fact.object
    return Query(
        None if shape.asked == "subject" else fact.subject,
        fact.relation,
        None if shape.asked == "object" else fact.object,
        shape.constraint,
        period_around(fact.start.first, granularity) if dated else None,
        answer if shape.anchored else None,
        shape.order,
        granularity,
    )


def _generation_statistics(
    folds: Mapping[str, Sequence[GeneratedQuestion]],
    wordings: Mapping[str, Sequence[Wording]],
    generator: _Generator,
) -> dict[str, Any]:
    core = [wording for group in wordings.values() for wording in group]
    shapes = [shape for category in SHAPES.values() for shape in category]
    templates = {
        template for wording, shape in product(core, shapes) for template in expand(wording, shape)
    }
    return {
        "relations": len(wordings),
        "core_templates": len(core),
        "expanded_templates": len(templates),
        "distinct_queries": len({row.query for rows in folds.values() for row in rows}),
        "entities": Counter(generator.folds.values()),
        "asked_relations": dict(
            Counter(row.query.relation for rows in folds.values() for row in rows).most_common()
        ),
        "examples": [
            {"qtype": row.qtype, "question": row.question, "answers": row.answers}
            for row in {row.qtype: row for row in folds["test"]}.values()
        ],
        "dropped": generator.dropped,
    }
