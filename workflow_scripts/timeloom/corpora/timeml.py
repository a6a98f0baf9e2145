"""Reading TimeML: a document's text, its date, and the events, timexes and links marked in it."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from timeloom.corpora.tdg import TIMEX
from timeloom.errors import InputError
from timeloom.nlp.annotations import Node
from timeloom.nlp.segmentation import Page
from timeloom.storage.decoding import read_user_text

_DEV_ONE_IN = 5


class Tag(NamedTuple):
    """A marked span of characters.

    `kind` is `timex`, or an event's class in lower case. Only a timex has a `value`.
    """

    start: int
    end: int
    kind: str
    value: str
    identifier: str


@dataclass(frozen=True)
class TimeML:
    """A TimeML document.

    `links` are (event, relation, timex) and `event_links` are (event, relation, event), both by the
    tags' identifiers.
    """

    text: str
    creation_time: str | None
    tags: list[Tag]
    links: list[tuple[str, str, str]]
    event_links: list[tuple[str, str, str]]
    title: str | None = None


def read_timeml(path: Path) -> TimeML:
    return parse_timeml(path, read_user_text(path))


def parse_timeml(path: Path, source: str) -> TimeML:
    if "<!ENTITY" in source:
        raise InputError(f"{path} declares XML entities, which can expand without bound.")
    try:
        root = ElementTree.fromstring(source.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path} is not well-formed XML: {error}.") from None
    if root.tag != "TimeML":
        raise InputError(f"{path} is XML, but not TimeML: its root is <{root.tag}>.")
    pieces: list[str] = []
    tags: list[Tag] = []
    _collect_text_and_tags(next(root.iter("TEXT"), root), 0, pieces, tags)
    dates = [
        *root.iterfind(".//DCT/TIMEX3"),
        *root.iterfind(".//TIMEX3[@functionInDocument='CREATION_TIME']"),
    ]
    event_of_instance = {
        instance.get("eiid"): instance.get("eventID", "") for instance in root.iter("MAKEINSTANCE")
    }
    links = [
        (
            event_of_instance[link.get("eventInstanceID")],
            link.get("relType", ""),
            link.attrib["relatedToTime"],
        )
        for link in root.iterfind(".//TLINK[@eventInstanceID][@relatedToTime]")
        if link.get("eventInstanceID") in event_of_instance
    ]
    event_links = [
        (event_of_instance[first], link.get("relType", ""), event_of_instance[second])
        for link in root.iter("TLINK")
        if (first := link.get("eventInstanceID")) in event_of_instance
        and (second := link.get("relatedToEventInstance")) in event_of_instance
    ]
    creation_time = dates[0].get("value") if dates else None
    title = "".join(words for tag in root.iterfind("TITLE") for words in tag.itertext())
    return TimeML("".join(pieces), creation_time, sorted(tags), links, event_links, title or None)


def _collect_text_and_tags(
    element: ElementTree.Element, start: int, pieces: list[str], tags: list[Tag]
) -> int:
    """Append an element's text to `pieces` and its tags to `tags`, and return its end offset."""
    pieces.append(element.text or "")
    end = start + len(pieces[-1])
    for child in element:
        end = _collect_text_and_tags(child, end, pieces, tags)
        pieces.append(child.tail or "")
        end += len(pieces[-1])
    if element.tag == "TIMEX3" and end > start:
        tags.append(Tag(start, end, TIMEX, element.get("value", ""), element.get("tid", "")))
    elif element.tag == "EVENT" and end > start:
        kind = element.get("class", "occurrence").lower()
        tags.append(Tag(start, end, kind, "", element.get("eid", "")))
    return end


def read_tempeval(folder: Path) -> Iterator[tuple[str, str, TimeML]]:
    """Yield the name, split and content of each document of TempEval-3.

    The platinum set is the test split, and a fifth of TimeBank and AQUAINT is the dev split.
    """
    for path in sorted(folder.glob("data/TempEval3/**/*.tml")):
        if path.parent.name == "te3-platinum":
            split = "test"
        elif int.from_bytes(hashlib.sha256(path.stem.encode()).digest()) % _DEV_ONE_IN == 0:
            split = "dev"
        else:
            split = "train"
        yield path.stem, split, read_timeml(path)


def words_under(page: Page, start: int, end: int) -> tuple[int, int]:
    """Return the [start, end) in words that covers the characters [start, end)."""
    first = bisect_right(page.words, start, key=lambda word: word[1])
    return first, bisect_left(page.words, end, key=lambda word: word[0])


def tagged_words(timeml: TimeML, page: Page) -> list[Node]:
    """Return the tags as spans of words, leaving out any that cover no word."""
    nodes = (Node(*words_under(page, tag.start, tag.end), tag.kind) for tag in timeml.tags)
    return [node for node in nodes if node.start < node.end]
