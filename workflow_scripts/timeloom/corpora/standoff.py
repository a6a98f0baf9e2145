"""The syntax of BRAT's standoff files: entities over characters, and arcs between them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import lines_of, read_user_text
from timeloom.storage.files import files_under

_ENTITY = re.compile(r"(T\S+)\s+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)\s(.*)")
_ARC = re.compile(r"R\S+\s+(\S+) [^\s:]+:(\S+) [^\s:]+:(\S+)\s*")
_EVENT = re.compile(r"(E\S+)\s+[^\s:]+:(T\S+)\s*")
# BRAT ends a line wherever `str.splitlines` does.
_WITHIN_A_LINE = re.compile(r"\S(?:[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")
# Notes, attributes and normalisations say nothing about the graph.
_IGNORED_PREFIXES = ("#", "A", "M", "N")


class Entity(NamedTuple):
    """A marked span of text, which BRAT cuts into fragments at line breaks."""

    kind: str
    fragments: list[tuple[int, int]]
    text: str
    line: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.fragments)[0], max(self.fragments)[1]

    def text_in(self, text: str) -> str:
        return " ".join(text[start:end] for start, end in self.fragments)


class Arc(NamedTuple):
    """A relation between two entities, which `first` and `second` give by their indices."""

    kind: str
    first: int
    second: int
    line: int = 0


class Standoff(NamedTuple):
    text: str
    entities: list[Entity]
    arcs: list[Arc]


def entity_over(kind: str, text: str, start: int, end: int) -> Entity:
    """Return the entity for [start, end), without the white space at the ends of its lines."""
    lines = _WITHIN_A_LINE.finditer(text, start, end)
    entity = Entity(kind, [line.span() for line in lines], "")
    return entity._replace(text=entity.text_in(text))


def standoff_files(folder: Path) -> list[Path]:
    """Return the .txt and .ann files under a folder, except the hidden ones of BRAT and macOS."""

    def is_hidden(file: Path) -> bool:
        return any(part.startswith(".") for part in file.relative_to(folder).parts)

    files = files_under(folder)
    return [file for file in files if file.suffix in (".txt", ".ann") and not is_hidden(file)]


def read_standoff(path: Path) -> Standoff:
    """Read the .ann file at `path` and the .txt file beside it."""
    entities: list[Entity] = []
    positions: dict[str, int] = {}
    triggers, arc_lines = {}, []
    for number, line in enumerate(lines_of(read_user_text(path, limits.DOCUMENT_FILE)), 1):
        if match := _ENTITY.fullmatch(line):
            if positions.setdefault(match[1], len(entities)) != len(entities):
                raise InputError(f"{path}, line {number}: {match[1]} is defined twice.")
            offsets = [fragment.split() for fragment in match[3].split(";")]
            fragments = [(int(start), int(end)) for start, end in offsets]
            entities.append(Entity(match[2], fragments, match[4], number))
        elif match := _EVENT.fullmatch(line):
            triggers[match[1]] = match[2]
        elif match := _ARC.fullmatch(line):
            arc_lines.append((number, match[1], match[2], match[3]))
        elif line.strip() and not line.startswith(_IGNORED_PREFIXES):
            raise InputError(
                f"{path}, line {number}: expected an entity (T), a relation (R) or an event without"
                f" arguments (E), but found {line[:80]!r}."
            )

    def position(name: str, number: int) -> int:
        if (entity := triggers.get(name, name)) not in positions:
            raise InputError(f"{path}, line {number}: there is no {entity}.")
        return positions[entity]

    arcs = [
        Arc(kind, position(first, number), position(second, number), number)
        for number, kind, first, second in arc_lines
    ]
    return Standoff(_indexed_text(path, entities), entities, arcs)


def format_standoff(entities: Sequence[Entity], arcs: Sequence[Arc]) -> str:
    lines = [
        f"T{number}\t{kind} {';'.join(f'{start} {end}' for start, end in fragments)}\t{text}\n"
        for number, (kind, fragments, text, _) in enumerate(entities, 1)
    ]
    lines += [
        f"R{number}\t{kind} Arg1:T{first + 1} Arg2:T{second + 1}\n"
        for number, (kind, first, second, _) in enumerate(arcs, 1)
    ]
    return "".join(lines)


def _indexed_text(path: Path, entities: Sequence[Entity]) -> str:
    """Return the form of the text in which every entity's offsets point at that entity's words."""
    source, failures = path.with_suffix(".txt"), []
    saved = read_user_text(source, limits.DOCUMENT_FILE)
    if cause := limits.excess_length(saved):
        raise InputError(f"{source} {cause}")
    for text in _earlier_forms(saved):
        misplaced = [
            entity
            for entity in entities
            if not entity.text.strip() or entity.text_in(text).split() != entity.text.split()
        ]
        if not misplaced:
            return text
        failures.append((len(misplaced), misplaced[0], text))
    _, entity, text = min(failures, key=lambda failure: failure[0])
    raise InputError(
        f"{path}, line {entity.line}: {source.name} has {entity.text_in(text)[:80]!r} at those"
        f" offsets, not {entity.text[:80]!r}. Was the text edited after it was annotated?"
    )


def _earlier_forms(saved: str) -> Iterator[str]:
    """Yield the forms that the text may have had when it was annotated.

    BRAT counts carriage returns and a byte order mark, which git and editors add and remove. A
    leading space stands in for the mark.
    """
    lines = lines_of(saved)
    for text in (saved, "\n".join(lines), "\r\n".join(lines)):
        yield text
        yield f" {text}"
