"""A table of facts as arrays, from which a pattern's facts are taken when they are first needed."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from timeloom.errors import InputError
from timeloom.kg.facts import FACTS, UNKNOWN_START, Fact
from timeloom.kg.tree import PARTS, Facts, choices
from timeloom.time.period import GRANULARITIES, Granularity, period_around

FOREVER = 10**9

# A selected fact. It happened, or began, on a day from `first` to `last`, and ended on one from
# `end_first` to `end_last`. A state certainly held until `held`. The parts are numbers, with -1 for
# no object. A fact that isn't `sure` only possibly belongs to the selection.
MATCH = np.dtype(
    [
        *((name, np.int32) for name in ("row", *PARTS)),
        *((name, np.int32) for name in ("first", "last", "end_first", "end_last", "held")),
        ("state", bool),
        ("sure", bool),
    ],
    align=True,
)
Matches = NDArray[np.void]
Integers = NDArray[np.integer[Any]]

_PATTERNS_KEPT = 2**16
_NUMPY_UNITS = {"day": "D", "month": "M", "year": "Y"}
# Rows that differ only in columns like these are reports of one fact.
_PROVENANCE = re.compile(
    r"source|report|publish|url|link|note|comment|sentence|basis|document|story|timestamp",
    re.IGNORECASE,
)


class FactIndex:
    """`kinds` has the entities of each known kind, such as "countries"."""

    def __init__(self, table: pa.Table, kinds: Mapping[str, Sequence[str]] | None = None) -> None:
        self.table, self.kinds = table, kinds or {}
        self.other_columns = [name for name in table.column_names if name not in FACTS.columns]
        subjects, objects = _encoded(table["subject"]), _encoded(table["object"])
        if not subjects.dictionary.equals(objects.dictionary):
            both = _encoded(pa.chunked_array([subjects.cast("string"), objects.cast("string")]))
            subjects, objects = both[: len(table)], both[len(table) :]
        relations = _encoded(table["relation"])
        self.entities: list[str] = subjects.dictionary.to_pylist()
        self.relations: list[str] = relations.dictionary.to_pylist()
        self._entity_numbers = dict(zip(self.entities, range(len(self.entities)), strict=True))
        self._relation_numbers = {name: number for number, name in enumerate(self.relations)}
        self._alphabetical = np.append(pc.rank(subjects.dictionary).to_numpy(), 0)
        self.parts = dict(zip(PARTS, map(_codes, (subjects, relations, objects)), strict=True))
        self._start, self._end = (
            table[bound].cast(pa.int32()).fill_null(unknown).to_numpy()
            for bound, unknown in (("start", UNKNOWN_START.first), ("end", FOREVER))
        )
        self._start_unit, self._end_unit = (
            _positions(table[f"{bound}_granularity"], GRANULARITIES) for bound in ("start", "end")
        )
        self._state = _positions(table["kind"], ("event", "state")).astype(bool)
        self._any_states = bool(self._state.any())
        self._ongoing = table["ongoing"].fill_null(False).to_numpy()
        self.matches = functools.lru_cache(_PATTERNS_KEPT)(self._matches)
        self.rows_with = functools.lru_cache(_PATTERNS_KEPT)(self._rows_with)
        self.numbers = functools.cache(self._numbers)
        self.texts = functools.cache(self._texts)
        self.has_states = functools.cache(self._has_states)
        self._relation_parties = functools.cache(self._parties_of_relation)

    def number_of(self, part: str, name: str) -> int:
        """Return -2, which no fact has, for an unknown name."""
        known = self._relation_numbers if part == "relation" else self._entity_numbers
        return known.get(name, -2)

    def values(self, matches: Matches, column: str) -> tuple[Integers, Sequence[str]]:
        """Return each match's value in a part or a column, as a position in the list; -1: blank."""
        if column in PARTS:
            return matches[column], self.relations if column == "relation" else self.entities
        codes, texts = self.texts(column)
        return codes[matches["row"]], texts

    def facts(self, rows: Integers) -> list[Fact]:
        arrays = (*self.parts.values(), self._start, self._start_unit, self._end, self._end_unit)
        columns = (array[rows].tolist() for array in (*arrays, self._state, self._ongoing))
        entities, relations = self.entities, self.relations
        return [
            Fact(
                entities[subject],
                relations[relation],
                None if target < 0 else entities[target],
                period_around(start, GRANULARITIES[start_unit]),
                None if end == FOREVER else period_around(end, GRANULARITIES[end_unit]),
                "state" if state else "event",
                ongoing,
            )
            for subject, relation, target, start, start_unit, end, end_unit, state, ongoing in zip(
                *columns, strict=True
            )
        ]

    def distinct(self, matches: Matches, by: str | None = None) -> Matches:
        """Keep one match for each fact. Rows are one fact unless a part, date or detail differs.

        A fact that is read in both directions is kept for each of its values of `by`.
        """
        rows = matches["row"]
        keys = [array[rows] for array in (*self.parts.values(), self._start, self._end)]
        if by and by not in GRANULARITIES:
            keys.append(self.values(matches, by)[0])
        firsts = _first_occurrences(keys)
        if len(firsts) < len(rows):
            details = (name for name in self.other_columns if not _PROVENANCE.search(name))
            firsts = _first_occurrences([*keys, *(self.texts(name)[0][rows] for name in details)])
        return matches.take(firsts)

    def only_year(self) -> int | None:
        """Return the year in which all the facts lie, if there is one."""
        year = period_around(int(self._start.min()), "year")
        return year.parts[0] if self._end.max() <= year.last else None

    def _has_states(self, relation: str) -> bool:
        return self._any_states and bool(self._state[self.rows_with(None, relation, None)].any())

    def _parties_of_relation(self, relation: str | None) -> tuple[Integers, Integers, Integers]:
        if relation is None:
            return np.arange(len(self.table)), self.parts["subject"], self.parts["object"]
        rows = np.flatnonzero(self.parts["relation"] == self.number_of("relation", relation))
        return rows, self.parts["subject"][rows], self.parts["object"][rows]

    def _rows_with(self, subject: str | None, relation: str | None, target: str | None) -> Integers:
        rows, subjects, objects = self._relation_parties(relation)
        if subject is not None:
            rows = rows[subjects == self.number_of("subject", subject)]
            if target is not None:
                rows = rows[self.parts["object"][rows] == self.number_of("object", target)]
        elif target is not None:
            rows = rows[objects == self.number_of("object", target)]
        return rows

    def _matches(self, pattern: Facts) -> Matches:
        """Return a pattern's facts, in the order of date, subject and object."""
        forward: Sequence[str | None] = choices(pattern.relation)
        backward: Sequence[str | None] = choices(pattern.converse)
        if not forward and not backward:
            forward = [None]
        if pattern.either_way:
            forward = backward = list(dict.fromkeys([*forward, *backward]))
        subjects, targets = choices(pattern.subject) or [None], choices(pattern.object) or [None]
        pairs = [(subject, target) for subject in subjects for target in targets]
        rows = [self.rows_with(one, name, two) for name in forward for one, two in pairs]
        unturned = sum(map(len, rows))
        rows += [self.rows_with(two, name, one) for name in backward for one, two in pairs]
        matches = self._records(np.concatenate(rows))
        if backward:
            turned = matches[unturned:]
            turned["subject"], turned["object"] = turned["object"].copy(), turned["subject"].copy()
        names = (self._alphabetical[matches[part]] for part in ("object", "subject"))
        return matches.take(np.lexsort((*names, matches["last"], matches["first"])))

    def _records(self, rows: Integers) -> Matches:
        matches = np.empty(len(rows), MATCH)
        start, end, state = self._start[rows], self._end[rows], self._state[rows]
        matches["row"], matches["state"], matches["sure"] = rows, state, True
        for part, numbers in self.parts.items():
            matches[part] = numbers[rows]
        matches["first"] = matches["end_first"] = start
        matches["last"] = matches["end_last"] = matches["held"] = end
        if state.any():
            unknown = (end == FOREVER) & ~self._ongoing[rows]
            start_last = _each_in_unit(start, self._start_unit[rows])[1]
            end_first = np.where(end == FOREVER, end, _each_in_unit(end, self._end_unit[rows])[0])
            matches["last"] = np.where(state, start_last, end)
            matches["end_first"] = np.where(state & ~unknown, end_first, start)
            matches["held"] = np.where(state & unknown, start, end)
            undated = state & (start == UNKNOWN_START.first)
            matches["last"][undated] = end[undated]
            matches["end_first"][undated & unknown] = FOREVER - 1
        return matches

    def _column(self, name: str) -> pa.ChunkedArray:
        if name not in self.other_columns:
            columns = ", ".join([*PARTS, *self.other_columns])
            raise InputError(f"The table has no column “{name}”. It has: {columns}.")
        return self.table[name]

    def _texts(self, name: str) -> tuple[Integers, list[str]]:
        """Return each row's position in a column's distinct values, or -1 if it is blank."""
        column = self._column(name)
        if pa.types.is_nested(column.type):
            column = pa.chunked_array([[str(cell) for cell in column.to_pylist()]], pa.string())
        encoded = _encoded(column)
        texts = [plain_number(value) for value in encoded.dictionary.to_pylist()]
        codes = _codes(encoded)
        return np.where(codes == texts.index(""), -1, codes) if "" in texts else codes, texts

    def _numbers(self, name: str) -> NDArray[np.float64] | None:
        """Return a column's numbers, with NaN for a blank, or None if it holds anything else."""
        column = self._column(name)
        if pa.types.is_integer(column.type) or pa.types.is_floating(column.type):
            numbers: NDArray[np.float64] = column.cast(pa.float64(), safe=False).to_numpy()
            return numbers
        return None


def plain_number(value: object) -> str:
    """Write 3.0 as "3", and anything that is no float as it is."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else str(round(value, 6))
    return str(value)


def in_unit(days: Integers, unit: Granularity) -> tuple[Integers, Integers]:
    """Return the first and the last day of each day's month or year."""
    periods = days.astype("datetime64[D]").astype(f"datetime64[{_NUMPY_UNITS[unit]}]")
    first, following = (edge.astype("datetime64[D]").astype(int) for edge in (periods, periods + 1))
    return first, following - 1


def _each_in_unit(days: Integers, units: Integers) -> tuple[Integers, Integers]:
    firsts, lasts = zip(*(in_unit(days, unit) for unit in GRANULARITIES), strict=True)
    return np.choose(units, firsts), np.choose(units, lasts)


def _encoded(column: pa.ChunkedArray) -> pa.DictionaryArray:
    array = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    return array.dictionary_encode()


def _codes(encoded: pa.DictionaryArray) -> Integers:
    indices = encoded.indices
    codes: Integers = (indices.fill_null(-1) if indices.null_count else indices).to_numpy()
    return codes


def _positions(column: pa.ChunkedArray, values: Sequence[str]) -> Integers:
    encoded = _encoded(column)
    known = [values.index(value) for value in encoded.dictionary.to_pylist()]
    # A blank takes the last value, since an unknown start is a year.
    return np.array([*known, len(values) - 1], np.int8)[_codes(encoded)]


def _first_occurrences(keys: Sequence[Integers]) -> Integers:
    """Return where each combination of keys first occurs, in order."""
    order = np.lexsort(keys)
    is_new = np.arange(len(order)) == 0
    for key in keys:
        is_new[1:] |= key[order[1:]] != key[order[:-1]]
    return np.sort(order[is_new])
