"""The running text of a Word file. Its own dates tell only when it was saved."""

from io import BytesIO
from pathlib import Path
from typing import Any

import docx
from docx.oxml import parse_xml

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.text.footnote_marks import raised
from timeloom.text.source import LONGEST_ROW, Source

# The container in which Office keeps encrypted files, and its old formats.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("vanish", "strike", "dstrike")
# XML can't hold a NUL, so it can mark the end of a paragraph or of a table's row.
_END = "\0"


def read_docx(name: str, path: Path, content: bytes) -> Source:
    """The body, its tables and then its notes, as they read with tracked changes accepted."""
    if content.startswith(_COMPOUND_FILE):
        raise InputError(f"{path} is encrypted, or an old .doc. Save it as a plain .docx.")
    try:
        limits.check_archive(path, BytesIO(content), limits.DOCUMENT_FILE)
        document = docx.Document(BytesIO(content))
        reader = _Reader(document)
        text = reader.paragraphs(document.element.body, *_notes(document))
        first = next(iter(document.sections), None)
        header = first and (
            first.first_page_header if first.different_first_page_header_footer else first.header
        )
        above = (
            ""
            if not header or header.is_linked_to_previous
            else reader.paragraphs(header.part.element)
        )
        return Source(name, text, None, _title(document), above)
    except Exception as error:  # zipfile, lxml and docx have no common base
        if isinstance(error, InputError | RecursionError) or is_out_of_memory(error):
            raise
        raise InputError(f"{path} is damaged, or is not a Word file ({error!r}).") from error


def _notes(document: Any) -> list[Any]:
    parts = document.part.package.iter_parts()
    notes = (part for part in parts if part.partname.endswith(("/footnotes.xml", "/endnotes.xml")))
    return [parse_xml(part.blob) for part in notes]


def _title(document: Any) -> str | None:
    """The stated title is often a template's, so the one on the page comes first."""
    opening = [paragraph for paragraph in document.paragraphs[:5] if paragraph.text.strip()]
    titles = (own.text for own in opening if own.style and own.style.name == "Title")
    stated = document.core_properties.title
    return next(titles, None) or (stated if stated != "Word Document" else None)


class _Reader:
    def __init__(self, document: Any) -> None:
        styles = document.styles.element.iterfind(f"{_W}style")
        self._styles = {style.get(f"{_W}styleId"): style for style in styles}
        self._cells_above: dict[int, str] = {}

    def paragraphs(self, *elements: Any) -> str:
        text = "".join(map(self._text, elements))
        return "\n\n".join(filter(None, map(str.strip, text.split(_END))))

    def _text(self, element: Any) -> str:
        name = str(element.tag).removeprefix(_W)
        # A text box is stored twice, the second time as a fallback for old programs.
        if name in ("del", "moveFrom", "pPr") or name.endswith("}Fallback"):
            return ""
        if name == "t":
            return element.text or ""
        if name == "r" and any(self._format(element, mark) == "on" for mark in _UNSEEN):
            return ""
        if name == "tr":
            return self._row(element)
        inner = _MARKS.get(name) or "".join(map(self._text, element))
        if name == "r" and self._format(element, "vertAlign") == "superscript":
            return raised(inner)
        return inner + _END if name == "p" else inner

    def _row(self, row: Any) -> str:
        """On one line, unless the table only lays the page out. A merged cell is in each row."""
        cells = [self._text(cell) for cell in row if not str(cell.tag).endswith("Pr")]
        for column, cell in enumerate(row.iterfind(f"{_W}tc")):
            if cell.find(f"{_W}tcPr/{_W}vMerge") is not None and not cells[column].strip(
                f" {_END}"
            ):
                cells[column] = self._cells_above.get(column, "")
        self._cells_above = dict(enumerate(cells))
        if len(cells) < 2 or sum(map(len, cells)) > LONGEST_ROW:
            return "".join(cells)
        return "\t".join(" ".join(cell.replace(_END, " ").split()) for cell in cells) + _END

    def _format(self, run: Any, name: str) -> str | None:
        """The run's own, or else its style's or its paragraph style's."""
        paragraph = next(run.iterancestors(f"{_W}p"), run)
        holders = [run]
        for reference in (run.find(f"{_W}rPr/{_W}rStyle"), paragraph.find(f"{_W}pPr/{_W}pStyle")):
            while reference is not None:
                style = self._styles.get(reference.get(f"{_W}val"))
                if style is None or style in holders:
                    break
                holders.append(style)
                reference = style.find(f"{_W}basedOn")
        for holder in holders:
            if (mark := holder.find(f"{_W}rPr/{_W}{name}")) is not None:
                value: str = mark.get(f"{_W}val", "on")
                return "on" if value in ("1", "true") else value
        return None
