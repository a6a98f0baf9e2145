"""The running text of a Word file. Its metadata gives no date, only when it was saved."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import docx
from docx.oxml import parse_xml

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.text.footnote_marks import superscript_text
from timeloom.text.source import LONGEST_ROW, File, Source

# The container in which Office keeps encrypted files, and its old formats.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SPECIAL_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDING_FORMATS = ("vanish", "strike", "dstrike")
# XML can't hold a NUL, so it can mark the end of a paragraph or of a table's row.
_END = "\0"


def read_docx(file: File) -> Iterator[Source]:
    """Reads the body with its tables, and then its notes, with tracked changes accepted."""
    if file.content.startswith(_COMPOUND_FILE):
        raise InputError(f"{file.path} is encrypted, or an old .doc. Save it as a plain .docx.")
    try:
        limits.check_archive(file.path, BytesIO(file.content), limits.DOCUMENT_FILE)
        document = docx.Document(BytesIO(file.content))
        reader = _Reader(document)
        text = reader.paragraphs(document.element.body, *_notes(document))
        margin = reader.paragraphs(*_first_header(document))
        title = _title(document)
    except Exception as error:  # zipfile, lxml and docx have no common base
        if isinstance(error, InputError | RecursionError) or is_out_of_memory(error):
            raise
        raise InputError(f"{file.path} is damaged, or is not a Word file ({error!r}).") from error
    yield Source(file.name, text, None, title, margin)


def _first_header(document: Any) -> list[Any]:
    """Returns the XML of the first page's header in a list, which is empty if there is none."""
    section = next(iter(document.sections), None)
    if section is None:
        return []
    has_title_page = section.different_first_page_header_footer
    header = section.first_page_header if has_title_page else section.header
    return [] if header.is_linked_to_previous else [header.part.element]


def _notes(document: Any) -> list[Any]:
    parts = document.part.package.iter_parts()
    notes = (part for part in parts if part.partname.endswith(("/footnotes.xml", "/endnotes.xml")))
    return [parse_xml(part.blob) for part in notes]


def _title(document: Any) -> str | None:
    """Prefers the title on the page, since the one in the properties is often a template's."""
    for paragraph in document.paragraphs[:5]:
        if paragraph.text.strip() and paragraph.style and paragraph.style.name == "Title":
            return str(paragraph.text)
    stated: str = document.core_properties.title
    return None if stated == "Word Document" else stated


class _Reader:
    """Turns the XML of one document into text."""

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
        if name == "r" and any(self._format(element, mark) == "on" for mark in _HIDING_FORMATS):
            return ""
        if name == "tr":
            return self._row(element)
        inner = _SPECIAL_CHARACTERS.get(name) or "".join(map(self._text, element))
        if name == "r" and self._format(element, "vertAlign") == "superscript":
            return superscript_text(inner)
        return inner + _END if name == "p" else inner

    def _row(self, row: Any) -> str:
        """Puts a row on one line, unless it lays out the page. A merged cell is in each row."""
        cells = [self._text(cell) for cell in row if not str(cell.tag).endswith("Pr")]
        for column, cell in enumerate(row.iterfind(f"{_W}tc")):
            is_merged = cell.find(f"{_W}tcPr/{_W}vMerge") is not None
            if is_merged and not cells[column].strip(f" {_END}"):
                cells[column] = self._cells_above.get(column, "")
        self._cells_above = dict(enumerate(cells))
        if len(cells) < 2 or sum(map(len, cells)) > LONGEST_ROW:
            return "".join(cells)
        return "\t".join(" ".join(cell.replace(_END, " ").split()) for cell in cells) + _END

    def _format(self, run: Any, name: str) -> str | None:
        """Returns a format's value from the run, or else from its style or its paragraph's."""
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
