"""E-mail: one message or a mailbox of them, with their attachments."""

import email.policy
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from email.message import EmailMessage
from pathlib import Path
from typing import cast

from timeloom.errors import InputError
from timeloom.storage.decoding import decode
from timeloom.text.html import parse_html, usable_encoding
from timeloom.text.source import File, Problem, Source, Survey

# The body may have a line that starts with "From", but none with a time and a header under it.
SEPARATOR = re.compile(rb"(?m)^From \S+ .*\d:\d\d.*\n(?=[\w-]+:)")
_REPLY = re.compile(r"(?i)\s*(?:re|fwd?|aw|wg)\s*:")
_SUFFIXES = {"plain": "txt", "rfc822": "eml"}


def read_mailbox(file: File) -> Iterator[Source | Problem | File]:
    """Reads each message of a mailbox, and names them `file#1`, `file#2` and so on."""
    first = file.survey.first if file.survey else 1
    for number, message in enumerate(_messages(file.content), first):
        unescaped = re.sub(rb"(?m)^>(>*From )", rb"\1", message)
        yield from read_mail(replace(file, name=f"{file.name}#{number}", content=unescaped))


def survey_mailbox(name: str, parts: Iterable[bytes]) -> list[Survey]:
    surveys, first = [], 1
    for part in parts:
        numbers = range(first, first + len(_messages(part)))
        surveys.append(Survey(first, [f"{name}#{number}" for number in numbers], []))
        first = numbers.stop
    return surveys


def _messages(mailbox: bytes) -> list[bytes]:
    return [message for message in SEPARATOR.split(mailbox) if message.strip()]


def read_mail(file: File) -> Iterator[Source | Problem | File]:
    """Yields a message's text, and then each attachment as a file for its own reader."""
    try:
        content = file.content.removeprefix(b"\xef\xbb\xbf").lstrip()
        message = email.message_from_bytes(content, policy=email.policy.default)
        yield from _read_message(file.name, message, file.encoding)
    except InputError as error:
        yield Problem(file.name, str(error).removeprefix(f"{file.name} "))
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        yield Problem(file.name, f"is damaged, or is not an e-mail ({error!r}).")


def _read_message(
    name: str, message: EmailMessage, encoding: str | None
) -> Iterator[Source | Problem | File]:
    if not any(header in message for header in ("From", "Date", "Subject")):
        raise InputError(f"{name} is not an e-mail: it has no From, Date or Subject.")
    # HTML is preferred: only it shows what is struck out, and the plain text may be just a link.
    body = cast(EmailMessage | None, message.get_body(("html", "plain")))
    subject = str(message.get("Subject", ""))
    # A reply repeats a subject that was written on another day.
    text = "" if _REPLY.match(subject) else subject
    other_parts = list(_other_parts(message, body))
    # A picture within a plain message cuts it in two.
    continuations = [
        part
        for part in other_parts
        if part.get_content_type() == "text/plain"
        and not part.is_attachment()
        and not part.get_filename()
    ]
    for part in [body, *continuations] if body is not None else continuations:
        charset = usable_encoding(part.get_content_charset())
        decoded = decode(
            Path(name), cast(bytes, part.get_payload(decode=True)), charset or encoding
        )
        is_html = part.get_content_subtype() == "html"
        text += "\n\n" + (parse_html(name, decoded.text).text if is_html else decoded.text)
        if decoded.note and not charset:
            yield Problem(name, decoded.note, failed=False)
    attachments = [part for part in other_parts if part not in continuations]
    if text.strip() or not attachments:
        sent = next((value for key, value in message.raw_items() if key.lower() == "date"), None)
        yield Source(name, text.strip(), sent and " ".join(str(sent).split()), subject or None)
    file_names = set()
    for number, part in enumerate(attachments, 1):
        file_name = part.get_filename() or f"part{number}.{_suffix(part)}"
        label = f"{name}#{number}-{file_name}" if file_name in file_names else f"{name}#{file_name}"
        file_names.add(file_name)
        if part.get_content_type() == "message/rfc822":
            yield from _read_message(label, part.get_content(), encoding)
        else:
            content = cast(bytes, part.get_payload(decode=True) or b"")
            yield File(label, Path(file_name), content, encoding)


def _other_parts(part: EmailMessage, body: EmailMessage | None) -> Iterator[EmailMessage]:
    """Yields every part but the body, its alternative forms, and the pictures that it shows."""
    if part.get_content_maintype() != "multipart":
        is_shown = part.get_content_maintype() == "image" and not part.is_attachment()
        if part is not body and not is_shown:
            yield part
        return
    inner = cast(list[EmailMessage], list(part.iter_parts()))
    if part.get_content_subtype() == "alternative":
        inner = [form for form in inner if any(leaf is body for leaf in form.walk())] or inner[-1:]
    for form in inner:
        yield from _other_parts(form, body)


def _suffix(part: EmailMessage) -> str:
    subtype = part.get_content_subtype()
    return _SUFFIXES.get(subtype, subtype)
