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
_OF_A_MAIL = re.compile(r"\d:\d\d|@")
_REPLY = re.compile(r"(?i)[\s*]*subject\W*(?:re|fwd?)\s*:")
# A memo's heading, or the name above a printed mail.
_WORDS_ABOVE_A_HEADER = 12


class QuotedMessage(NamedTuple):
    """Lines of an earlier message. `sent` is where its date is written, if it is."""

    start: int
    end: int
    sent: Span | None


class Thread(NamedTuple):
    """`headers_and_marks` has the quotation marks and the headers, which tell of no events."""

    quoted: list[QuotedMessage]
    headers_and_marks: list[Span]


class _Line(NamedTuple):
    depth: int
    start: int
    end: int
    words: str


def find_thread(text: str) -> Thread:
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
            sent_at_depth = {own: span for own, span in sent_at_depth.items() if own < depth}
            sent_at_depth[depth] = sent
            headers_and_marks += _header_spans(lines[number : number + count])
            line = line._replace(depth=depth, end=lines[number + count - 1].end)
            number += count - 1
        elif _SEPARATOR.fullmatch(line.words):
            headers_and_marks.append((line.start, line.end))
        message = line.depth, sent_at_depth.get(line.depth)
        if message == previous and message != (0, None):
            quoted[-1] = quoted[-1]._replace(end=line.end)
        elif message != (0, None):
            quoted.append(QuotedMessage(line.start, line.end, message[1]))
        number, previous = number + 1, message
    return Thread(quoted, headers_and_marks)


def _header(lines: list[_Line], first: int) -> tuple[int, int, Span] | None:
    """The lines, depth and date of "From: ... Sent: ...". The text's own header is no quotation."""
    fields: dict[str, _Line] = {}
    last = first
    for number, line in enumerate(lines[first : first + 20], first):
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
    above = "\n".join(
        line.words for line in lines[: min(first, 20)] if not _FIELD.match(line.words)
    )
    is_own = len(above.split()) <= _WORDS_ABOVE_A_HEADER and not re.search(r"[a-z][.!?]", above)
    has_own = any(
        re.match(r"(?i)\W*(?:sent|date)\W*:", line.words) for line in lines[: min(first, 20)]
    )
    if is_own and not has_own and not lines[first].depth and not _SEPARATOR.search(above):
        return None
    return last - first + 1, lines[first].depth, (sent.start, sent.end)


def _attribution(lines: list[_Line], first: int) -> tuple[int, int, Span] | None:
    """The same for "On 5 January 2021, Bob wrote:", which a program may have wrapped."""
    for count in (1, 2):
        *own, following = lines[first : first + count + 1]
        words = " ".join(line.words.strip() for line in own)
        if len(own) < count or not _ATTRIBUTION.fullmatch(words):
            continue
        if count > 1 and _ATTRIBUTION.fullmatch(own[1].words):
            return None
        # A history may say "On 5 January 1821, Byron wrote:", and go on after the quotation.
        if following.depth or _OF_A_MAIL.search(words):
            return count, max(following.depth, own[0].depth), (own[0].start, own[-1].end)
    return None


def _header_spans(lines: list[_Line]) -> Iterator[Span]:
    """All but a new subject, which was written with its message."""
    for line in lines:
        is_subject = re.match(r"(?i)\W*subject", line.words) and not _REPLY.match(line.words)
        if not is_subject:
            yield line.start, line.end
