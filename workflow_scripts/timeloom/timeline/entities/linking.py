"""Which of a document's names stand for one entity. In doubt, a name is left by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from timeloom.timeline.entities import vocabulary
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

Gender = Literal["male", "female"]

_LONGEST_SHORT_NAME = 2
_NAMED_AFTER = vocabulary.INSTITUTIONS | vocabulary.THINGS


@dataclass(eq=False)
class Entity:
    """`name` is its fullest in the document. `kind` and `gender` are None until the text shows."""

    name: str
    kind: Kind | None = None
    gender: Gender | None = None
    takes_article: bool = False

    @property
    def may_be_person(self) -> bool:
        form = form_of(self.name)
        is_personal = form.may_be_full_name or (form.is_one_word and not is_acronym(self.name))
        return self.kind == PERSON or (self.kind is None and is_personal and not self.takes_article)


@dataclass(eq=False)
class Occurrence:
    """One use of a name, with what the words around it show.

    `cluster` is its coreference cluster. `sentence` is a number, and `in_heading` tells whether
    that sentence is one. `glosses` is the name that it follows in brackets, and `renames` one that
    the text says is another name of its bearer.
    """

    text: str
    sentence: int
    in_heading: bool = False
    is_subject: bool = False
    has_article: bool = False
    cluster: int | None = None
    kind: Kind | None = None
    gender: Gender | None = None
    glosses: "Occurrence | None" = None
    renames: "Occurrence | None" = None
    form: NameForm = field(init=False)

    def __post_init__(self) -> None:
        self.form = form_of(self.text)


def link_names(occurrences: Sequence[Occurrence], common_words: set[str]) -> list[Entity]:
    """Returns each occurrence's entity. `common_words` are those that stand in lower case."""
    linker = _Linker(occurrences, common_words)
    return [linker.entity_of(occurrence) for occurrence in occurrences]


class _Linker:
    """A name of several words has one entity. Each use of a single word is judged by itself."""

    def __init__(self, occurrences: Sequence[Occurrence], common_words: set[str]) -> None:
        self._common_words = common_words
        self._uses: dict[NameForm, list[Occurrence]] = defaultdict(list)
        for occurrence in occurrences:
            self._uses[occurrence.form].append(occurrence)
        self._kinds = {form: {use.kind for use in uses} for form, uses in self._uses.items()}
        # The order in which the story brings in its names. A headline uses the short ones first.
        self._first: dict[NameForm, int] = {}
        for use in sorted(occurrences, key=lambda use: use.in_heading):
            self._first.setdefault(use.form, len(self._first))
        self._entities = {form: _entity_from(uses) for form, uses in self._uses.items()}
        self._by_surname = grouped(
            (form.surname, form)
            for form, entity in self._entities.items()
            if len(form.stem) > 1 and entity.may_be_person
        )
        self._join_countries()
        self._join_people(occurrences)
        self._by_given_name = grouped(
            (form.stem[0], entity)
            for form, entity in self._entities.items()
            if form.may_be_full_name and entity.kind == PERSON
        )
        self._firm_words = {w for f in self._uses if f.legal_form or f.trade for w in f.stem}
        self._firm_of: dict[NameForm, Entity] = {}
        self._join_firms()
        self._join_short_names()
        self._join_renamed(occurrences)
        # The entities that were named in full so far, by surname, and whether each was a subject.
        self._met: dict[str, dict[Entity, bool]] = defaultdict(dict)
        self._last_met: dict[Entity, int] = {}
        self._namesakes: dict[tuple[NameForm, Kind | None], Entity] = {}

    def entity_of(self, use: Occurrence) -> Entity:
        """Call it for each occurrence, in text order."""
        entity = self._entities[use.form]
        if not use.form.is_one_word:
            if entity.may_be_person and use.form in self._by_surname.get(use.form.surname, ()):
                met = self._met[use.form.surname]
                met[entity] = met.get(entity, False) or use.is_subject
                self._last_met[entity] = use.sentence
            return self._firm_of.get(use.form, entity)
        firm = self._firm_of.get(use.form)
        forms = self._by_surname.get(use.form.surname, ())
        people = [self._entities[form] for form in forms if self._may_shorten(form, use.form)]
        people = list(dict.fromkeys(people))
        if not people and not firm and (use.kind == PERSON or entity.may_be_person):
            bearers = self._by_given_name.get(use.form.stem[0], [])
            return bearers[0] if len(set(bearers)) == 1 else entity
        if not people or entity.kind == PLACE or (use.has_article and not firm):
            return firm if firm and use.kind not in (PERSON, PLACE) else entity
        kind = use.kind or self._usual_kind(use.form, people, firm)
        if kind == ORGANISATION and firm:
            return firm
        if kind == PERSON and (person := self._bearer(use, people)):
            person.kind = person.kind or use.kind
            return person
        return self._namesakes.setdefault((use.form, kind), Entity(use.text, kind))

    def _may_shorten(self, full: NameForm, surname: NameForm) -> bool:
        """ "Old Athens" looks like a person's name, but comes after "Athens", which is a place."""
        kinds = self._kinds[surname]
        if full in self._firm_of or (PLACE in kinds and self._entities[full].kind != PERSON):
            return False
        return PERSON in kinds or self._first[full] < self._first[surname]

    def _usual_kind(self, form: NameForm, people: list[Entity], firm: Entity | None) -> Kind | None:
        """Returns what a surname means where its own sentence doesn't show."""
        kinds = self._kinds[form]
        if not firm and ORGANISATION not in kinds and form.surname not in self._firm_words:
            return PERSON
        # A story that begins with the firm is about the firm.
        ranks = [self._first[form_of(person.name)] for person in people]
        is_first = firm is not None and self._first[form_of(firm.name)] < min(ranks)
        return ORGANISATION if PERSON not in kinds and (is_first or ORGANISATION in kinds) else None

    def _bearer(self, use: Occurrence, people: list[Entity]) -> Entity | None:
        """Of those with a surname, it means the first, unless another is in the foreground."""
        met = self._met[use.form.surname]
        fitting = [p for p in met or people if not use.gender or p.gender in (None, use.gender)]
        if len(fitting) <= 1:
            return next(iter(fitting), None)
        if use.gender:
            known = [person for person in fitting if person.gender]
            return known[0] if len(known) == 1 else None
        first, *others = fitting
        # A biography keeps the bare surname for its subject, whatever relatives it names.
        is_usual = len(self._uses[use.form]) > 2 and bool(met)
        rivals = [
            other
            for other in others
            if not is_usual or (met[other] and self._last_met[other] >= use.sentence - 1)
        ]
        return None if rivals else first

    def _join(self, forms: Iterable[NameForm]) -> None:
        forms = list(forms)
        entities = [self._entities[form] for form in forms]
        joined = max(entities, key=lambda entity: entity.name == fullest(e.name for e in entities))
        for entity in entities:
            joined.kind, joined.gender = joined.kind or entity.kind, joined.gender or entity.gender
        self._entities |= dict.fromkeys(forms, joined)

    def _join_countries(self) -> None:
        places = ((f, e.name) for f, e in self._entities.items() if e.kind == PLACE)
        for country, forms in grouped((country_of(name), f) for f, name in places).items():
            if country:
                self._join(forms)

    def _join_people(self, occurrences: Sequence[Occurrence]) -> None:
        for forms in self._by_surname.values():
            for form, longer in longer_names(forms).items():
                self._join([longer, form])
        # A biography's title has the usual name, and its first sentence the name at birth.
        if len(occurrences) > 1:
            title, opening = occurrences[:2]
            namesakes = self._by_surname.get(title.form.surname, ())
            is_title = title.in_heading and not title.is_subject
            opens = opening.is_subject and opening.sentence == title.sentence + 1
            if is_title and opens and title.form in namesakes and opening.form in namesakes:
                self._join([opening.form, title.form])

    def _join_firms(self) -> None:
        families = grouped(
            (form.stem, form)
            for form, entity in self._entities.items()
            if entity.kind != PLACE and (form.is_one_word or entity.kind != PERSON)
        )
        for family in families.values():
            family = [form for form in family if not self._is_founder(form, family)]
            if len(family) <= 1:
                continue
            by_trade = self._are_set_apart([form for form in family if form.kind])
            for group in firms_among(family, by_trade):
                if len(group) > 1:
                    firm = Entity(fullest(self._entities[f].name for f in group), ORGANISATION)
                    self._firm_of |= dict.fromkeys(group, firm)

    def _is_founder(self, form: NameForm, family: Sequence[NameForm]) -> bool:
        """Whether it looks like a person's name, and comes before the firm's: Walt Disney."""
        is_personal = not form.is_one_word and self._entities[form].may_be_person
        return is_personal and form == min(family, key=self._first.__getitem__)

    def _are_set_apart(self, forms: Sequence[NameForm]) -> bool:
        """Whether one sentence has one name as its subject and another as something else."""
        subjects = {(u.sentence, u.form) for f in forms for u in self._uses[f] if u.is_subject}
        return any(
            (use.sentence, other) in subjects and not use.glosses
            for form in forms
            for use in self._uses[form]
            for other in forms
            if other != form
        )

    def _join_short_names(self) -> None:
        """Joins acronyms, and the first or last words of a name, as "Goldman" and "Disney" are."""
        full = [form for form, entity in self._entities.items() if entity.kind != PERSON]
        by_initials = grouped((letters, form) for form in full for letters in form.initials)
        by_part = grouped((part, form) for form in full for part in self._parts(form))
        for form, uses in self._uses.items():
            if form in self._firm_of or self._entities[form].kind == PLACE:
                continue
            longer = [use.glosses.form for use in uses if use.glosses and _spells(use)]
            if not longer and is_acronym(uses[0].text):
                longer = by_initials.get(form.stem[0], [])
                longer = [other for other in longer if self._is_body(other)]
            if not longer and not form.legal_form:
                longer = [f for f in by_part.get(form.words, ()) if self._is_shortened(f, form)]
            entities = {self._firm_of.get(other, self._entities[other]) for other in longer}
            if len(entities) == 1:
                self._firm_of[form] = entities.pop()

    def _join_renamed(self, occurrences: Sequence[Occurrence]) -> None:
        """Joins two names that the text says are one bearer's. The one that came first stays."""
        for use in occurrences:
            if use.renames and use.form != use.renames.form and not use.form.is_one_word:
                kept, other = (
                    self._firm_of.get(u.form) or self._entities[u.form] for u in (use.renames, use)
                )
                for entities in (self._entities, self._firm_of):
                    entities.update({form: kept for form, e in entities.items() if e is other})

    def _is_body(self, form: NameForm) -> bool:
        return not self._entities[form].may_be_person or len(form.words) > 2

    def _parts(self, form: NameForm) -> Iterable[tuple[str, ...]]:
        """Not "iPhone" of "iPhone 4", nor "Ford" of "Ford Foundation" or of "Ford Plant"."""
        words = form.stem
        for end in range(len(words) - 1, 0, -1):
            dropped = words[end]
            if not dropped.isalpha() or dropped in _NAMED_AFTER or dropped in self._common_words:
                break
            if end <= _LONGEST_SHORT_NAME:
                yield words[:end]
        if form.legal_form and len(words) == 2:
            yield words[1:]

    def _is_shortened(self, long: NameForm, short: NameForm) -> bool:
        """A story gives the full name first, and never sets the short one beside it."""
        long_uses, short_uses = (
            [use for use in self._uses[form] if not use.in_heading] for form in (long, short)
        )
        if not (long_uses and short_uses) or long_uses[0].sentence > short_uses[0].sentence:
            return False
        if self._are_set_apart([long, short]) or len(long_uses) > len(short_uses) + 1:
            return False
        clusters = {use.cluster for use in long_uses} - {None}
        is_linked = any(use.cluster in clusters for use in short_uses)
        are_subjects = long_uses[0].is_subject and any(use.is_subject for use in short_uses)
        return is_linked or are_subjects or self._entities[long].kind == ORGANISATION


def _entity_from(uses: Sequence[Occurrence]) -> Entity:
    name = fullest(dict.fromkeys(use.text for use in uses))
    kinds = Counter(use.kind for use in uses if use.kind)
    if any(use.is_subject for use in uses):
        del kinds[PLACE]
    usual = kinds.most_common(1)[0][0] if kinds else None
    gender = next((use.gender for use in uses if use.gender), None)
    form = uses[0].form
    # A firm is also "who", and stands beside its chairman.
    if usual == PERSON and not (form.may_be_full_name or form.is_one_word or gender):
        usual = None
    if usual != PERSON and country_of(name):
        return Entity(name, PLACE)
    kind = usual if usual == PERSON else form.kind or usual
    return Entity(name, kind, gender, 2 * sum(use.has_article for use in uses) >= len(uses))


def _spells(use: Occurrence) -> bool:
    """Whether it is an acronym whose letters stand, in order, in the name before it."""
    if not use.glosses or not is_acronym(use.text):
        return False
    full, short = " ".join(use.glosses.form.words), use.form.stem[0]
    letters = iter(full + (use.glosses.form.legal_form or ""))
    return len(full) > len(short) and all(letter in letters for letter in short)
