"""The earlier messages that a mail quotes, each of which was written on a day of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]

_LINE = re.compile(r"(?m)^(?P<marks>[ \t]*(?:>[ \t]*)+(?!\d+%))?(?P<words>.*)")
_FIELD = re.compile(
    r"(?i)[\s*]*(?P<name>from|sent|date|to|b?cc|subject|reply-to|importance|attachments"
    r"|von|gesendet|an|betreff|de|envoyé|à|objet)\** ?:(?!//)"
)
# A correspondent's program labels the header in their language, above English text too.
_IN_ENGLISH = {"von": "from", "de": "from", "gesendet": "sent", "envoyé": "sent"}
_SEPARATOR = re.compile(r"(?i)\W*(?:begin )?(?:original|forwarded) message\W*")
_ATTRIBUTION = re.compile(
    r"\s*(?:(?:On|At) .{6,250}\bwrote:|.{1,100} wrote on .{6,60}:"
    # Gmail's earlier form, and its printed one.
    r"|\d{4}-\d\d-\d\d \d\d?:\d\d .{1,150}@.{1,80}>:"
    r"|[^:<]{1,80}<\S+@\S+>\s+\w{3}, .{8,25} at \d\d?:\d\d(?:\s[AP]M)?)\s*"
)
# Lotus Notes writes the time on a line of its own, above "To:".
_TIME_SENT = re.compile(
    r"(?:.{0,80} on |\s*)\d\d?/\d\d?/\d{2,4} \d\d?:\d\d(?::\d\d)?(?: [AP]M)?\s*"
)
_TIME_OR_ADDRESS = re.compile(r"\d:\d\d|@")
_REPLY = re.compile(r"(?i)[\s*]*subject\W*(?:re|fwd?)\s*:")
# A memo's heading, or the name above a printed mail.
_WORDS_ABOVE_A_HEADER = 12
_LONGEST_HEADER = 20  # lines


class QuotedMessage(NamedTuple):
    """Lines of an earlier message. `sent` is where its date is written, if it is."""

    start: int
    end: int
    sent: Span | None


class Thread(NamedTuple):
    """`headers_and_marks` has the quoted headers and the ">" marks, which tell of no events."""

    quoted: list[QuotedMessage]
    headers_and_marks: list[Span]


class _Line(NamedTuple):
    depth: int
    start: int
    end: int
    words: str


class _Header(NamedTuple):
    """What introduces a quoted message. `sent` is the span that has its date."""

    line_count: int
    depth: int
    sent: Span


def find_thread(text: str) -> Thread:
    """Finds the quoted messages, by their ">" marks or by the headers above them."""
    matches = list(_LINE.finditer(text))
    headers_and_marks = [match.span("marks") for match in matches if match["marks"]]
    lines = [
        _Line((match["marks"] or "").count(">"), *match.span("words"), match["words"])
        for match in matches
        if match["words"].strip()
    ]
    quoted: list[QuotedMessage] = []
    sent_at_depth: dict[int, Span] = {}
    number, previous = 0, None
    while number < len(lines):
        line = lines[number]
        if header := _header(lines, number) or _attribution(lines, number):
            count, depth, sent = header
            sent_at_depth = {outer: span for outer, span in sent_at_depth.items() if outer < depth}
            sent_at_depth[depth] = sent
            headers_and_marks += _header_spans(lines[number : number + count])
            line = line._replace(depth=depth, end=lines[number + count - 1].end)
            number += count - 1
        elif _SEPARATOR.fullmatch(line.words):
            headers_and_marks.append((line.start, line.end))
        message = line.depth, sent_at_depth.get(line.depth)
        is_quoted = line.depth > 0 or line.depth in sent_at_depth
        if is_quoted and message == previous:
            quoted[-1] = quoted[-1]._replace(end=line.end)
        elif is_quoted:
            quoted.append(QuotedMessage(line.start, line.end, message[1]))
        number, previous = number + 1, message
    return Thread(quoted, headers_and_marks)


def _header(lines: list[_Line], first: int) -> _Header | None:
    """Reads "From: ... Sent: ..." from line `first`, unless that is the text's own header."""
    fields: dict[str, _Line] = {}
    last = first
    for number, line in enumerate(lines[first : first + _LONGEST_HEADER], first):
        field = _FIELD.match(line.words)
        name = field and _IN_ENGLISH.get(field["name"].lower(), field["name"].lower())
        if number == first and _TIME_SENT.fullmatch(line.words):
            fields = {"from": line, "sent": line}
        elif name and name not in fields:
            fields[name], last = line, number
        elif field or number == first or not re.search(r"[@;<]", line.words):
            break
    sent = fields.get("sent") or fields.get("date")
    if not sent or "from" not in fields or last == first:
        return None
    # A journey has a "From:", a "To:" and a "Date:" too.
    if not ({"sent", "subject"} & fields.keys() or "@" in fields["from"].words):
        return None
    if not lines[first].depth and _may_precede_first_header(lines[: min(first, _LONGEST_HEADER)]):
        return None
    return _Header(last - first + 1, lines[first].depth, (sent.start, sent.end))


def _may_precede_first_header(lines: list[_Line]) -> bool:
    """Whether these opening lines are at most a heading: no sentence, separator or date field."""
    if any(re.match(r"(?i)\W*(?:sent|date)\W*:", line.words) for line in lines):
        return False
    text = "\n".join(line.words for line in lines if not _FIELD.match(line.words))
    is_short = len(text.split()) <= _WORDS_ABOVE_A_HEADER
    return is_short and not re.search(r"[a-z][.!?]", text) and not _SEPARATOR.search(text)


def _attribution(lines: list[_Line], first: int) -> _Header | None:
    """Reads "On 5 January 2021, Bob wrote:", which a program may have wrapped onto two lines."""
    for count in (1, 2):
        *attribution, following = lines[first : first + count + 1]
        words = " ".join(line.words.strip() for line in attribution)
        if len(attribution) < count or not _ATTRIBUTION.fullmatch(words):
            continue
        if count > 1 and _ATTRIBUTION.fullmatch(attribution[1].words):
            return None
        # A history may say "On 5 January 1821, Byron wrote:", and go on after the quotation.
        if following.depth or _TIME_OR_ADDRESS.search(words):
            depth = max(following.depth, attribution[0].depth)
            return _Header(count, depth, (attribution[0].start, attribution[-1].end))
    return None


def _header_spans(lines: list[_Line]) -> Iterator[Span]:
    """Yields a header's lines, except for a new subject, which was written with its message."""
    for line in lines:
        is_subject = re.match(r"(?i)\W*subject", line.words) and not _REPLY.match(line.words)
        if not is_subject:
            yield line.start, line.end
