"""Giving each entity its fullest name across a folder, from a tally of the names in its documents.

Names are only compared within a family that shares a stem, a surname or initials, so the time is
nearly linear in the number of distinct names. A name that could mean two entities keeps its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pyarrow as pa

from timeloom.timeline.entities.name_forms import (
    ORGANISATION,
    PERSON,
    PLACE,
    Kind,
    NameForm,
    country_of,
    firms_among,
    form_of,
    fullest,
    grouped,
    is_acronym,
    longer_names,
)

# Initials are about as varied as if there were this many letters, all equally common.
_LETTERS = 15
# The highest risk that an acronym which no document explains matches some name by chance.
_CHANCE_MATCH = 0.05
# A word means a firm if this many times as many documents use it so as for a person.
_CLEAR_MAJORITY = 4
# Past this many namesakes with one initial, a shorter name could mean anybody.
_MOST_NAMESAKES = 50


class Usage(NamedTuple):
    """A document writes `text` for the entity that it calls `entity` in full.

    `is_contrasted` tells that it keeps the entity apart from another one with the same stem.
    """

    entity: str
    kind: Kind | None
    text: str
    is_contrasted: bool


class _Name(NamedTuple):
    """The spellings of one name. A single word is one name for each kind: Ford, and Ford."""

    form: NameForm
    kind: Kind | None = None


Renaming = dict[tuple[str, Kind | None], tuple[str, Kind | None]]


def tally_names(entities: pa.Table) -> Counter[Usage]:
    """Counts the documents with each usage. The tallies of several tables can be added up."""
    columns = (entities[name].to_pylist() for name in ("document", "entity", "kind", "text"))
    rows = zip(zip(*columns, strict=True), entities["is_name"].to_pylist(), strict=True)
    used = {
        (doc, entity, kind, text if is_name else entity)
        for (doc, entity, kind, text), is_name in rows
    }
    forms = {
        (document, form_of(entity)) for document, entity, kind, _ in used if kind == ORGANISATION
    }
    stems = Counter((document, form.stem) for document, form in forms)
    return Counter(
        Usage(entity, kind, text, stems[document, form_of(entity).stem] > 1)
        for document, entity, kind, text in used
    )


def fullest_names(tally: Counter[Usage]) -> Renaming:
    """Maps each document's name and kind for an entity to the folder's."""
    return _Folder(tally).renaming()


def renamed(entities: pa.Table, facts: pa.Table, names: Renaming) -> tuple[pa.Table, pa.Table]:
    """Returns both tables with the folder's names. They must hold the same, whole documents."""
    keys = list(zip(entities["entity"].to_pylist(), entities["kind"].to_pylist(), strict=True))
    new_names: dict[tuple[str, str], str] = {}
    for document, key in set(zip(entities["document"].to_pylist(), keys, strict=True)):
        # If a document has two entities called "Ford", a fact's "Ford" may be either.
        if new_names.setdefault((document, key[0]), names[key][0]) != names[key][0]:
            new_names[document, key[0]] = key[0]
    entities = _with_column(entities, "entity", [names[key][0] for key in keys])
    entities = _with_column(entities, "kind", [names[key][1] for key in keys])
    for role in ("subject", "object"):
        parties = zip(facts["source"].to_pylist(), facts[role].to_pylist(), strict=True)
        facts = _with_column(facts, role, [new_names.get(party, party[1]) for party in parties])
    return entities, facts


def _with_column(table: pa.Table, name: str, values: Sequence[str | None]) -> pa.Table:
    return table.set_column(table.column_names.index(name), name, pa.array(values, pa.string()))


def _name_of(text: str, kind: Kind | None) -> _Name:
    form = form_of(text)
    return _Name(form, kind if form.is_one_word else None)


class _Folder:
    def __init__(self, tally: Counter[Usage]) -> None:
        self._keys = {(usage.entity, usage.kind) for usage in tally}
        self._spellings: dict[_Name, Counter[str]] = defaultdict(Counter)
        votes: dict[_Name, Counter[Kind]] = defaultdict(Counter)
        # For each short form, the fuller names that documents use it for, and how many do.
        self._short_for: dict[NameForm, Counter[_Name]] = defaultdict(Counter)
        self._contrasted = set()
        for usage, documents in sorted(tally.items(), key=lambda item: str(item[0])):
            name = _name_of(usage.entity, usage.kind)
            self._spellings[name][usage.entity] += documents
            if usage.kind:
                votes[name][usage.kind] += documents
            if form_of(usage.text) != name.form:
                self._short_for[form_of(usage.text)][name] += documents
            if usage.is_contrasted:
                self._contrasted.add(name.form.stem)
        self._kinds = {name: kinds.most_common(1)[0][0] for name, kinds in votes.items()}
        self._parents: dict[_Name, _Name] = {}
        self._people = grouped(
            (name.form.surname, name)
            for name in self._spellings
            if not name.form.is_one_word and self._may_be_person(name)
        )
        self._join_countries()
        self._join_people()
        self._join_firms()
        self._join_short_names()

    def renaming(self) -> Renaming:
        full = {}
        for root, names in grouped((self._root(name), name) for name in self._spellings).items():
            spellings = sum((self._spellings[name] for name in names), Counter[str]())
            kind = next(filter(None, map(self._kinds.get, (root, *names))), None)
            full[root] = fullest(spelling for spelling, _ in spellings.most_common()), kind
        return {key: full[self._root(_name_of(*key))] for key in self._keys}

    def _root(self, name: _Name) -> _Name:
        while name in self._parents:
            name = self._parents[name]
        return name

    def _join(self, names: Iterable[_Name]) -> None:
        """Makes them one entity, whose kind is that of the first."""
        roots = list(dict.fromkeys(map(self._root, names)))
        self._parents |= dict.fromkeys(roots[1:], roots[0])

    def _may_be_person(self, name: _Name) -> bool:
        kind = self._kinds.get(name)
        return kind == PERSON or (kind is None and name.form.may_be_full_name)

    def _spelling(self, name: _Name) -> str:
        return next(iter(self._spellings[name]))

    def _join_countries(self) -> None:
        places = (name for name, kind in self._kinds.items() if kind == PLACE)
        for country, names in grouped((country_of(self._spelling(n)), n) for n in places).items():
            if country:
                self._join(names)

    def _join_people(self) -> None:
        for surname, people in self._people.items():
            for namesakes in grouped((name.form.stem[0][0], name.form) for name in people).values():
                if len(namesakes) <= _MOST_NAMESAKES:
                    for form, longer in longer_names(namesakes).items():
                        self._join([_Name(longer), _Name(form)])
            bare = _Name(NameForm((surname,)), PERSON)
            if bare in self._spellings and len(set(map(self._root, people))) == 1:
                self._join([people[0], bare])

    def _join_firms(self) -> None:
        families = grouped(
            (name.form.stem, name)
            for name in self._spellings
            if self._kinds.get(name) not in (PERSON, PLACE) and not self._is_doubtful(name)
        )
        for stem, family in families.items():
            by_form = grouped((name.form, name) for name in family)
            for forms in firms_among(list(by_form), by_trade=stem in self._contrasted):
                self._join(name for form in forms for name in by_form[form])

    def _is_doubtful(self, name: _Name) -> bool:
        """Whether it is a word of no known kind that may be a person's or a place's name."""
        if name.kind or not name.form.is_one_word:
            return False
        uses: Counter[Kind | None] = Counter()
        for kind in (ORGANISATION, PERSON, PLACE):
            uses[kind] = self._spellings.get(_Name(name.form, kind), Counter()).total()
        for longer, documents in self._short_for.get(name.form, Counter()).items():
            is_surname = self._may_be_person(longer) and longer.form.surname == name.form.surname
            is_person = is_surname or self._kinds.get(longer) == PERSON
            uses[PERSON if is_person else ORGANISATION] += documents
        others = uses[PERSON] + uses[PLACE]
        if not others and name.form.surname in self._people:
            return not uses[ORGANISATION]
        return uses[ORGANISATION] < _CLEAR_MAJORITY * others

    def _join_short_names(self) -> None:
        """Joins an acronym, or a short name that some document explains, to its only meaning."""
        bodies = [name for name, kind in self._kinds.items() if kind == ORGANISATION]
        by_initials = grouped((letters, name) for name in bodies for letters in name.form.initials)
        lengths = Counter(map(len, by_initials))
        has_fuller_name = {
            self._root(name) for name in self._spellings if name.form.trade or name.form.legal_form
        }
        for name in list(self._spellings):
            form, kind = name.form, self._kinds.get(name)
            if kind == PLACE or (self._root(name) in has_fuller_name):
                continue
            meanings = list(self._short_for.get(form, ()))
            if form.is_one_word:
                if kind == PERSON or self._is_doubtful(name):
                    continue
                meanings = [other for other in meanings if self._kinds.get(other) != PERSON]
            if self._is_initials(name) and not meanings:
                letters = form.stem[0]
                if lengths[len(letters)] / _LETTERS ** len(letters) <= _CHANCE_MATCH:
                    meanings = by_initials.get(letters, [])
            if len(set(map(self._root, meanings))) == 1:
                self._join([meanings[0], name])

    def _is_initials(self, name: _Name) -> bool:
        return name.form.is_one_word and is_acronym(self._spelling(name))
