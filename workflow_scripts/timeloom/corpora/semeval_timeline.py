"""Reading the stories of SemEval-2015 Task 4 (TimeLine), with the dates of their events."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from timeloom.corpora.dated_events import DatedEvent, DatedText
from timeloom.storage.decoding import lines_of, read_user_text
from timeloom.time.grammar.values import Bounds, exact_day, extent

# A sentence's number, and an event's words in it.
_Mention = tuple[int, str]
_PARAGRAPH_BREAK = "\n\n"


def read_stories(folder: Path) -> Iterator[DatedText]:
    """Yield each story, with its headline and its date line. The trial stories serve as dev."""
    periods = _read_timelines(sorted(folder.glob("**/TimeLines_*/*.txt")))
    for path in sorted(folder.glob("**/Corpus-*/*.tml")):
        root = ElementTree.parse(path).getroot()
        name, text, events = root.findtext("DOCID", ""), "", []
        for sentence in root.iter("s"):
            for (number, words), period in periods[name].items():
                if sentence.get("id") == str(number):
                    start, end = _find_words(sentence, words)
                    events.append(DatedEvent(len(text) + start, len(text) + end, period))
            text += "".join(sentence.itertext()) + _PARAGRAPH_BREAK
        (creation_time,) = root.iterfind("DCT/TIMEX3")
        yield DatedText(name, "dev", text, exact_day(creation_time.attrib["value"]), events)


def _read_timelines(paths: Sequence[Path]) -> dict[str, dict[_Mention, Bounds]]:
    """Return the periods by story. An event that is listed twice keeps its first known date."""
    periods: dict[str, dict[_Mention, Bounds]] = defaultdict(dict)
    for path in paths:
        # The first line names the timeline's entity.
        for line in filter(str.strip, lines_of(read_user_text(path))[1:]):
            _rank, value, *mentions = line.split()
            for mention in mentions:
                story, sentence, words = mention.split("-", 2)
                key = int(sentence), words.replace("_", " ")
                if not periods[story].get(key, Bounds()).closed:
                    periods[story][key] = Bounds() if value.startswith("X") else extent(value)
    return periods


def _find_words(sentence: ElementTree.Element, words: str) -> tuple[int, int]:
    """Return the words' span in the sentence: where they are tagged, if they stand there twice."""
    text, tagged = sentence.text or "", set()
    for tag in sentence:
        tagged.add(len(text))
        text += "".join(tag.itertext()) + (tag.tail or "")
    # A verb may be parted from its particle, as in "took six months off".
    first, space, rest = map(re.escape, words.partition(" "))
    matches = re.finditer(rf"(?i)\b{first}(?:{space}{rest})?\b", text)
    return min((match.span() for match in matches), key=lambda span: span[0] not in tagged)
