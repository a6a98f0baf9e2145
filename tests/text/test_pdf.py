"""PDFs that are written out operator by operator, so that each shows one thing."""

import base64
import zlib

import pytest

from timeloom.storage import limits
from timeloom.text.reading import read_sources


def at(x, y, words, size=11):
    return f"BT /F1 {size} Tf {x} {y} Td ({words}) Tj ET\n"


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>stream\n".encode() + content + b"\nendstream"


def read(tmp_path, *pages, filters="", page_entries="", form="", others=()):
    """The `others` are the objects 4, 5 and so on."""
    first = 4 + len(others)
    kids = " ".join(f"{first + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        *others,
    ]
    for page in pages:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F1 3 0 R>>/XObject<</X 4 0 R>>>>{page_entries}>>"
        )
        objects.append(stream(page.encode() if isinstance(page, str) else page, filters))
    content, table = b"%PDF-1.5\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        body = body.encode() if isinstance(body, str) else body
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    table += f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(content)}\n%%EOF"
    (tmp_path / "a.pdf").write_bytes(content + table.encode())
    (found,) = read_sources("a.pdf", tmp_path / "a.pdf")
    return found


def words(source):
    return " ".join(source.text.split())


LEFT = ["The board of the firm met in", "the spring and agreed to buy"]
RIGHT = ["Fenn Gas on 4 May 2016. It", "paid for the shares in cash."]


@pytest.mark.parametrize("order", [[0, 1, 2, 3], [0, 2, 1, 3], [2, 3, 0, 1], [3, 2, 1, 0]])
def test_columns_are_read_in_turn_however_they_were_drawn(tmp_path, order):
    lines = [at(72 + 200 * (n // 2), 700 - 14 * (n % 2), w) for n, w in enumerate(LEFT + RIGHT)]
    assert words(read(tmp_path, "".join(lines[n] for n in order))) == " ".join(LEFT + RIGHT)


def test_a_longer_column_is_read_to_its_end(tmp_path):
    left = [*LEFT, "all of the shares of its rival"]
    rows = [at(72, 700 - 14 * n, left[n]) + at(272, 700 - 14 * n, RIGHT[n]) for n in range(2)]
    assert words(read(tmp_path, "".join(rows) + at(72, 672, left[2]))) == " ".join(left + RIGHT)


def test_a_table_is_read_row_by_row(tmp_path):
    cells = ["3 March 2011", "Ardo opened a plant", "9 May 2014", "Ardo bought Fenn Gas"]
    drawn = [at(72 + 130 * (n % 2), 700 - 14 * (n // 2), cell) for n, cell in enumerate(cells)]
    source = read(tmp_path, "".join(drawn))
    assert source.text == "{}\t{}\n{}\t{}".format(*cells)


@pytest.mark.parametrize("date_first", [True, False])
def test_a_wrapped_cell_stays_in_the_row_of_its_date(tmp_path, date_first):
    page, rows = "", []
    for top, day in ((700, "3 March 2011"), (660, "9 May 2014")):
        left, right = (72, 200) if date_first else (300, 72)
        cells = [at(left, top - 7, day), at(right, top, LEFT[0]) + at(right, top - 14, LEFT[1])]
        page += "".join(cells if date_first else cells[::-1])
        event = " ".join(LEFT)
        rows.append(f"{day}\t{event}" if date_first else f"{event}\t{day}")
    assert read(tmp_path, page).text.split("\n\n") == rows


@pytest.mark.parametrize("blank", ["_" * 12, "." * 24])
@pytest.mark.parametrize("values_first", [True, False])
def test_a_value_that_is_printed_over_a_blank_takes_its_place(tmp_path, blank, values_first):
    form = at(72, 700, f"It ends on {blank}, 20___ at noon.") + at(72, 686, "It may be renewed.")
    values = at(130, 704, "March 3") + at(219, 704, "22")
    source = read(tmp_path, values + form if values_first else form + values)
    assert words(source) == "It ends on March 3, 2022 at noon. It may be renewed."


def test_line_numbers_are_no_part_of_the_text(tmp_path):
    numbers = "".join(at(45, 724 - 24 * number, number) for number in range(1, 26))
    source = read(tmp_path, numbers + at(90, 700, LEFT[0]) + at(90, 676, LEFT[1]))
    assert source.text == "\n".join(LEFT)


def test_a_line_through_words_strikes_them_and_one_under_them_does_not(tmp_path):
    text = at(72, 700, "It ends on") + at(126, 700, "3 May 2020") + at(188, 700, "9 May 2021.")
    rules = "126 703.3 m 184 703.3 l S 188 698 m 246 698 l S"
    assert words(read(tmp_path, text + rules)) == "It ends on 9 May 2021."
    annotation = "<</Subtype/StrikeOut/Rect[126 697 184 710]"
    annotation += "/QuadPoints[126 709 184 709 126 698 184 698]>>"
    source = read(tmp_path, text, page_entries="/Annots[4 0 R]", others=[annotation])
    assert words(source) == "It ends on 9 May 2021."


@pytest.mark.parametrize(
    ("form", "others"),
    [
        ("", ["<</Subtype/FreeText/Rect[126 696 220 711]/Contents(4 May 2016)>>"]),
        (
            "/AcroForm<</Fields[5 0 R]/NeedAppearances true>>",
            [
                "<</Subtype/Widget/Rect[126 696 220 711]/Parent 5 0 R>>",
                "<</FT/Tx/T(day)/V(4 May 2016)/Kids[4 0 R]>>",
            ],
        ),
    ],
)
def test_what_was_typed_onto_a_page_is_read_in_its_place(tmp_path, form, others):
    page = at(72, 700, "It ends on ______________ at noon.") + at(72, 686, "It may be renewed.")
    source = read(tmp_path, page, page_entries="/Annots[4 0 R]", form=form, others=others)
    assert words(source) == "It ends on 4 May 2016 at noon. It may be renewed."


def test_a_value_drawn_last_stands_beside_its_label(tmp_path):
    labels = at(72, 700, "Start date:") + at(72, 680, "End date:") + at(72, 660, "Signed by us.")
    source = read(tmp_path, labels + at(140, 701, "4 May 2016") + at(140, 681, "3 May 2019"))
    assert words(source) == "Start date: 4 May 2016 End date: 3 May 2019 Signed by us."


def test_a_footnote_and_a_footer_cut_neither_a_sentence_nor_a_word(tmp_path):
    mark = "BT /F1 11 Tf 72 700 Td (Ardo grew in 2011) Tj /F1 7 Tf 4 Ts (1) Tj /F1 11 Tf 0 Ts"
    first = f"{mark} ( and sold its fleet on 4 Sep-) Tj ET\n" + at(72, 90, "1 By a tenth.", 8)
    second = at(72, 700, "tember 2019 to a buyer.")
    source = read(tmp_path, at(280, 40, "Page 1") + first, at(280, 40, "Page 2") + second)
    assert words(source) == (
        "Ardo grew in 2011¹ and sold its fleet on 4 September Page 1 2019 to a buyer. Page 2"
        " ¹ By a tenth."
    )


def test_a_turned_page_is_read(tmp_path):
    page = "0 1 -1 0 612 0 cm " + at(72, 500, "Ardo sold its fleet on") + at(72, 486, "4 May 2016.")
    source = read(tmp_path, page, page_entries="/Rotate 90")
    assert words(source) == "Ardo sold its fleet on 4 May 2016."


def lzw_of_spaces(rounds):
    """Each code is the table's newest entry, one space longer than the last."""
    bits = ""
    for _ in range(rounds):
        codes = [256, 32, *range(258, 500)]
        bits += "".join(f"{code:09b}" for code in codes)
    bits += f"{257:09b}" + "0" * 7
    return bytes(int(bits[start : start + 8], 2) for start in range(0, len(bits) - 7, 8))


SPACES = zlib.compress(b" " * 2**21)
PACKED = {
    "/FlateDecode": SPACES,
    "/LZWDecode": lzw_of_spaces(50),
    "/RunLengthDecode": b"\x81 " * 2**14 + b"\x80",
    "[/FlateDecode/FlateDecode]": zlib.compress(SPACES),
    "[/ASCII85Decode/FlateDecode]": base64.a85encode(SPACES) + b"~>",
    "[/ASCIIHexDecode/FlateDecode]": SPACES.hex().encode() + b">",
}


@pytest.mark.parametrize("filters", PACKED)
def test_the_limit_holds_for_every_filter(tmp_path, monkeypatch, filters):
    monkeypatch.setattr(limits, "DOCUMENT_FILE", 2**20)
    problem = read(tmp_path, PACKED[filters], filters=f"/Filter{filters}")
    assert problem.cause == "unpacks to more than 1 MB, the limit."


def test_the_limit_is_for_all_streams_together(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_FILE", 2**22)
    assert "unpacks to more" in read(tmp_path, *[SPACES] * 3, filters="/Filter/FlateDecode").cause


def test_a_page_that_repeats_one_drawing_without_end_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PDF_MEMORY", 500 * 2**20)
    entries = "/Subtype/Form/BBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>"
    drawing = stream(at(72, 700, "Text").encode() * 5000, entries)
    assert "500 MB of memory" in read(tmp_path, "/X Do " * 5000, others=[drawing]).cause
