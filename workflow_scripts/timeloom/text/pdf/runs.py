"""What is printed on a PDF's page: runs of letters that aren't struck out, and filled fields."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from timeloom.text.footnote_marks import superscript_text
from timeloom.text.pdf.lines import BLANK, CELL_GAP, Run

_THICKEST_RULE = 3
_FIELD_FONT_SIZE = 11
# What PDFium returns for a hyphen at the end of a line.
_HYPHEN_CODES = (2, 0xFFFE)


class _Letter(NamedTuple):
    """Its position is in points, along and across its own line, which may be turned on the page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    angle: int


class _Rule(NamedTuple):
    """A thin horizontal line, which may strike out the letters that it crosses."""

    left: float
    right: float
    height: float


def runs_of(page: Any) -> list[Run]:
    """Returns a page's runs in the order in which they were drawn, and then its filled fields."""
    fields, rules = _annotations(page)
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        if top - bottom <= _THICKEST_RULE < right - left:
            rules.append(_Rule(left, right, (bottom + top) / 2))
    groups: list[list[_Letter]] = []
    for letter in _letters(page.get_textpage()):
        if groups and _continues_run(groups[-1][-1], letter):
            groups[-1].append(letter)
        elif not letter.text.isspace():
            groups.append([letter])
    runs = [_as_run(part, rules) for letters in groups for part in _cut_at_blanks(letters)]
    return runs + fields


def share_covered_by_images(page: Any) -> float:
    boxes = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / max(1, page.get_width() * page.get_height()))


def _letters(text_page: Any) -> Iterator[_Letter]:
    page, box, matrix = text_page.raw, pdfium.FS_RECTF(), pdfium.FS_MATRIX()
    x, y, last = ctypes.c_double(), ctypes.c_double(), None
    for index in range(text_page.count_chars()):
        text = _character(page, index)
        if text.isspace():
            # A space that PDFium supplies has no place of its own.
            if last and text not in "\r\n":
                yield last._replace(text=" ", left=last.right)
            continue
        pdfium.FPDFText_GetLooseCharBox(page, index, box)
        pdfium.FPDFText_GetCharOrigin(page, index, x, y)
        pdfium.FPDFText_GetMatrix(page, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(page, index)) * math.hypot(matrix.a, matrix.b) or 1
        angle = math.atan2(matrix.b, matrix.a)
        cos, sin = math.cos(angle), math.sin(angle)
        left, baseline = x.value * cos + y.value * sin, y.value * cos - x.value * sin
        right = max(box.left * cos, box.right * cos) + max(box.bottom * sin, box.top * sin)
        if math.isfinite(left + right + baseline + size):
            last = _Letter(text, left, right, baseline, size, round(math.degrees(angle) / 10))
            yield last


def _character(page: Any, index: int) -> str:
    code = pdfium.FPDFText_GetUnicode(page, index)
    if code in _HYPHEN_CODES and pdfium.FPDFText_IsHyphen(page, index):
        return "-"
    if not 0 < code < 0x110000 or (code < 32 and chr(code) not in "\t\r\n"):
        return "\ufffd"
    is_ligature = 0xFB00 <= code <= 0xFB06
    return unicodedata.normalize("NFKC", chr(code)) if is_ligature else chr(code)


def _continues_run(last: _Letter, letter: _Letter) -> bool:
    size = max(last.size, letter.size)
    return (
        last.angle == letter.angle
        and abs(last.baseline - letter.baseline) < 0.6 * size
        and -0.5 * size < letter.left - last.left
        and letter.left - last.right < CELL_GAP * size
    )


def _cut_at_blanks(letters: list[_Letter]) -> list[list[_Letter]]:
    """A form's blank is a run of its own, since it may be written over."""
    blanks = re.finditer(BLANK, "".join(letter.text[0] for letter in letters))
    edges = sorted({0, len(letters), *(edge for blank in blanks for edge in blank.span())})
    return [letters[start:end] for start, end in pairwise(edges)]


def _as_run(letters: list[_Letter], rules: list[_Rule]) -> Run:
    # Most letters are of the text's own size, unlike a footnote mark or a large initial.
    typical = sorted(letters, key=lambda letter: letter.size)[len(letters) // 2]
    left, right = letters[0].left, letters[-1].right
    strikes = [
        rule
        for rule in rules
        if 0.15 < (rule.height - typical.baseline) / typical.size < 0.55
        # A form's own line, on which a value was typed too low, is longer than the value.
        and (rule.left > left - typical.size and rule.right < right + typical.size)
    ]

    def is_raised(letter: _Letter) -> bool:
        is_smaller = letter.size < 0.9 * typical.size
        return is_smaller and letter.baseline - typical.baseline > 0.12 * typical.size

    shown = (
        letter
        for letter in letters
        if not any(rule.left < (letter.left + letter.right) / 2 < rule.right for rule in strikes)
    )
    text = ""
    for is_superscript, neighbours in groupby(shown, is_raised):
        piece = "".join(letter.text for letter in neighbours)
        text += superscript_text(piece) if is_superscript else piece
    return Run(text, left, right, typical.baseline, typical.size, typical.angle)


def _annotations(page: Any) -> tuple[list[Run], list[_Rule]]:
    """Returns what was typed into fields or onto the page, and the lines of struck-out text."""
    fields, rules = [], []
    box, quad = pdfium.FS_RECTF(), pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        kind = pdfium.FPDFAnnot_GetSubtype(annotation)
        if kind == pdfium.FPDF_ANNOT_STRIKEOUT:
            for line in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
                rules.append(_Rule(quad.x1, quad.x2, (quad.y1 + quad.y3) / 2))
        elif text := " ".join(_typed_text(page, annotation, kind).split()):
            pdfium.FPDFAnnot_GetRect(annotation, box)
            left, right = sorted((box.left, box.right))
            baseline = (box.bottom + box.top) / 2 - _FIELD_FONT_SIZE / 3
            fields.append(Run(text, left, right, baseline, _FIELD_FONT_SIZE, 0, is_filled_in=True))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return fields, rules


def _typed_text(page: Any, annotation: Any, kind: int) -> str:
    if pdfium.FPDFAnnot_GetFlags(annotation) & pdfium.FPDF_ANNOT_FLAG_HIDDEN:
        return ""
    if kind == pdfium.FPDF_ANNOT_FREETEXT:
        return _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if kind != pdfium.FPDF_ANNOT_WIDGET:
        return ""
    if not page.formenv:
        is_text = _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"FT") == "Tx"
        return _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"V") if is_text else ""
    typed = pdfium.FPDF_FORMFIELD_TEXTFIELD, pdfium.FPDF_FORMFIELD_COMBOBOX
    if pdfium.FPDFAnnot_GetFormFieldType(page.formenv, annotation) not in typed:
        return ""
    return _string(pdfium.FPDFAnnot_GetFormFieldValue, page.formenv, annotation)


def _string(function: Any, *arguments: Any) -> str:
    """PDFium first tells a string's length, and then fills a buffer with UTF-16."""
    buffer = ctypes.create_string_buffer(function(*arguments, None, 0))
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), len(buffer))
    return buffer.raw.decode("utf-16-le", errors="replace").rstrip("\0")
