"""E-mail: one message or a mailbox of them, with their attachments."""

import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from pathlib import Path
from typing import NamedTuple, cast

from timeloom.errors import InputError
from timeloom.storage.decoding import decode
from timeloom.text.html import read_html, usable_encoding
from timeloom.text.source import Problem, Source

# The body may have a line that starts with "From", but none with a time and a header under it.
_SEPARATOR = re.compile(rb"(?m)^From \S+ .*\d:\d\d.*\n(?=[\w-]+:)")
_REPLY = re.compile(r"(?i)\s*(?:re|fwd?|aw|wg)\s*:")


class Attachment(NamedTuple):
    name: str
    file: Path
    content: bytes


def read_mailbox(
    name: str, content: bytes, encoding: str | None
) -> Iterator[Source | Problem | Attachment]:
    """Each message is named `file#1`, `file#2` and so on."""
    messages = [message for message in _SEPARATOR.split(content) if message.strip()]
    for number, message in enumerate(messages, 1):
        unescaped = re.sub(rb"(?m)^>(>*From )", rb"\1", message)
        yield from read_mail(f"{name}#{number}", unescaped, encoding)


def read_mail(
    name: str, content: bytes, encoding: str | None
) -> Iterator[Source | Problem | Attachment]:
    try:
        content = content.removeprefix(b"\xef\xbb\xbf").lstrip()
        message = email.message_from_bytes(content, policy=email.policy.default)
        yield from _parts(name, message, encoding)
    except InputError as error:
        yield Problem(name, str(error).removeprefix(f"{name} "))
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        yield Problem(name, f"is damaged, or is not an e-mail ({error!r}).")


def _parts(
    name: str, message: EmailMessage, encoding: str | None
) -> Iterator[Source | Problem | Attachment]:
    if not any(header in message for header in ("From", "Date", "Subject")):
        raise InputError(f"{name} is not an e-mail: it has no From, Date or Subject.")
    # Only HTML shows what is struck out, and plain text may be no more than a link to it.
    body = cast(EmailMessage | None, message.get_body(("html", "plain")))
    subject = str(message.get("Subject", ""))
    # A reply repeats a subject that was written on another day.
    text = "" if _REPLY.match(subject) else subject
    others = list(_attachments(message, body))
    # A picture within a plain message cuts it in two.
    rest = [
        part
        for part in others
        if part.get_content_type() == "text/plain"
        and not part.is_attachment()
        and not part.get_filename()
    ]
    for part in [body, *rest] if body is not None else rest:
        stated = usable_encoding(part.get_content_charset())
        decoded = decode(Path(name), cast(bytes, part.get_payload(decode=True)), stated or encoding)
        is_html = part.get_content_subtype() == "html"
        text += "\n\n" + (read_html(name, decoded.text).text if is_html else decoded.text)
        if decoded.note and not stated:
            yield Problem(name, decoded.note, failed=False)
    attachments = [part for part in others if part not in rest]
    if text.strip() or not attachments:
        sent = next((value for key, value in message.raw_items() if key.lower() == "date"), None)
        yield Source(name, text.strip(), sent and " ".join(str(sent).split()), subject or None)
    taken = set()
    for number, part in enumerate(attachments, 1):
        file = part.get_filename() or f"part{number}.{_suffix(part)}"
        label = f"{name}#{number}-{file}" if file in taken else f"{name}#{file}"
        taken.add(file)
        if part.get_content_type() == "message/rfc822":
            yield from _parts(label, part.get_content(), encoding)
        else:
            yield Attachment(label, Path(file), cast(bytes, part.get_payload(decode=True) or b""))


def _attachments(part: EmailMessage, body: EmailMessage | None) -> Iterator[EmailMessage]:
    """Every part but the body, its other forms, and the pictures that it shows."""
    if part.get_content_maintype() != "multipart":
        is_shown = part.get_content_maintype() == "image" and not part.is_attachment()
        yield from [] if part is body or is_shown else [part]
        return
    inner = cast(list[EmailMessage], list(part.iter_parts()))
    if part.get_content_subtype() == "alternative":
        inner = [form for form in inner if any(leaf is body for leaf in form.walk())] or inner[-1:]
    for form in inner:
        yield from _attachments(form, body)


def _suffix(part: EmailMessage) -> str:
    return {"plain": "txt", "rfc822": "eml"}.get(subtype := part.get_content_subtype(), subtype)
