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
_REMARKS = ("#", "A", "M", "N")


class Entity(NamedTuple):
    """BRAT cuts a span into fragments at line breaks."""

    kind: str
    fragments: list[tuple[int, int]]
    text: str
    line: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.fragments)[0], max(self.fragments)[1]

    def found_in(self, text: str) -> str:
        return " ".join(text[start:end] for start, end in self.fragments)


class Arc(NamedTuple):
    """`first` and `second` are positions among the entities."""

    kind: str
    first: int
    second: int
    line: int = 0


class Standoff(NamedTuple):
    text: str
    entities: list[Entity]
    arcs: list[Arc]


def entity_over(kind: str, text: str, start: int, end: int) -> Entity:
    lines = _WITHIN_A_LINE.finditer(text, start, end)
    entity = Entity(kind, [line.span() for line in lines], "")
    return entity._replace(text=entity.found_in(text))


def standoff_files(folder: Path) -> list[Path]:
    """Those of its subfolders too, but not the hidden ones that BRAT and macOS leave."""
    files = (file for file in files_under(folder) if file.suffix in (".txt", ".ann"))
    return [f for f in files if not any(p.startswith(".") for p in f.relative_to(folder).parts)]


def read_standoff(path: Path) -> Standoff:
    """`path` is the .ann file, and the .txt file lies beside it."""
    entities: list[Entity] = []
    positions: dict[str, int] = {}
    triggers, arcs = {}, []
    for number, line in enumerate(lines_of(read_user_text(path, limits.DOCUMENT_FILE)), 1):
        if match := _ENTITY.fullmatch(line):
            if positions.setdefault(match[1], len(entities)) != len(entities):
                raise InputError(f"{path}, line {number}: {match[1]} is defined twice.")
            fragments = [(int(a), int(b)) for a, b in map(str.split, match[3].split(";"))]
            entities.append(Entity(match[2], fragments, match[4], number))
        elif match := _EVENT.fullmatch(line):
            triggers[match[1]] = match[2]
        elif match := _ARC.fullmatch(line):
            arcs.append((number, match[1], match[2], match[3]))
        elif line.strip() and not line.startswith(_REMARKS):
            raise InputError(
                f"{path}, line {number}: expected an entity (T), a relation (R) or an event without"
                f" arguments (E), but found {line[:80]!r}."
            )

    def position(name: str, number: int) -> int:
        if (entity := triggers.get(name, name)) not in positions:
            raise InputError(f"{path}, line {number}: there is no {entity}.")
        return positions[entity]

    joined = [Arc(kind, position(a, n), position(b, n), n) for n, kind, a, b in arcs]
    return Standoff(_indexed_text(path, entities), entities, joined)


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
    """The text as it was when the offsets were counted, which every entity's words confirm."""
    source, faults = path.with_suffix(".txt"), []
    saved = read_user_text(source, limits.DOCUMENT_FILE)
    if cause := limits.excess_length(saved):
        raise InputError(f"{source} {cause}")
    for text in _earlier_forms(saved):
        wrong = [
            entity
            for entity in entities
            if not entity.text.strip() or entity.found_in(text).split() != entity.text.split()
        ]
        if not wrong:
            return text
        faults.append((len(wrong), wrong[0], text))
    _, entity, text = min(faults, key=lambda fault: fault[0])
    raise InputError(
        f"{path}, line {entity.line}: {source.name} has {entity.found_in(text)[:80]!r} at those"
        f" offsets, not {entity.text[:80]!r}. Was the text edited after it was annotated?"
    )


def _earlier_forms(saved: str) -> Iterator[str]:
    """BRAT counts carriage returns and a byte order mark, which git and editors add and remove."""
    lines = lines_of(saved)
    for text in (saved, "\n".join(lines), "\r\n".join(lines)):
        yield text
        yield f" {text}"
