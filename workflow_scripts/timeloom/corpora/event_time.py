"""Reading the time anchors of TimeML's events: EventTime's (Reimers et al., 2016) and Cheng's.

Both are given in EventTime's notation: `1998-08-07`, `after1998-08-01before1998-08-31` or, for an
event of several days, `beginPoint=before1998-08-07endPoint=1998-08-09`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from timeloom.corpora.dated_events import DatedEvent, DatedText
from timeloom.corpora.timeml import read_timeml
from timeloom.storage.decoding import lines_of, read_user_text
from timeloom.time.grammar.values import Bounds, exact_day, extent

# TimeBank-Dense's splits, which EventTime uses too.
_DEV = (
    *("APW19980227.0487", "CNN19980223.1130.0960", "NYT19980212.0019", "PRI19980216.2000.0170"),
    "ed980111.1130.0089",
)
_TEST = (
    *("APW19980227.0489", "APW19980227.0494", "APW19980308.0201", "APW19980418.0210"),
    *("CNN19980126.1600.1104", "CNN19980213.2130.0155", "NYT19980402.0453"),
    *("PRI19980115.2000.0186", "PRI19980306.2000.1675"),
)
_DAY = r"\d{4}-\d\d-\d\d"


def read_event_time(folder: Path) -> Iterator[DatedText]:
    """Yield TimeBank-Dense's documents with EventTime's anchors."""
    anchors: dict[str, dict[str, str]] = defaultdict(dict)
    for line in filter(None, lines_of(read_user_text(folder / "data/event-times_normalized.tab"))):
        name, _, _, _, event, *_, anchor = line.split("\t")
        anchors[name][event] = anchor
    for path in sorted(folder.glob("data/anchor_training/*.tml")):
        if _name(path) in anchors:
            yield _dated_text(path, anchors[_name(path)])


def read_cheng_anchors(folder: Path) -> Iterator[DatedText]:
    """Yield the documents with Cheng's anchors. Only TempEval-3's platinum set counts as test."""
    for path in sorted(folder.glob("data/anchor_*/*.tml")):
        events = ElementTree.parse(path).iterfind(".//EVENT[@tanchor]")
        anchors = {event.attrib["eid"]: _respelled(event.attrib["tanchor"]) for event in events}
        text = _dated_text(path, anchors)
        if path.parent.name == "anchor_testing":
            yield text._replace(split="test")
        elif text.split != "test":
            yield text


def _name(path: Path) -> str:
    """A file's name begins with a running number, as in `DNS001_`."""
    return path.stem.partition("_")[2]


def _respelled(anchor: str) -> str:
    """Return Cheng's anchor in EventTime's notation, which has no duration or frequency."""
    anchor = re.sub(r", *(?:dur|freq):[^,)]*", "", anchor)
    return re.sub(r"[(), ]", "", anchor).replace(":", "Point=")


def _dated_text(path: Path, anchors: Mapping[str, str]) -> DatedText:
    timeml, name = read_timeml(path), _name(path)
    events = [
        DatedEvent(tag.start, tag.end, _period(anchors[tag.identifier]), anchors[tag.identifier])
        for tag in timeml.tags
        if tag.identifier in anchors
    ]
    split = "dev" if name in _DEV else "test" if name in _TEST else "train"
    return DatedText(name, split, timeml.text, exact_day(timeml.creation_time or ""), events)


def _period(anchor: str) -> Bounds:
    """Return the days that an anchor allows, if it gives both the first and the last."""
    begin, _, end = anchor.removeprefix("beginPoint=").partition("endPoint=")
    first = re.match(rf"(?:after)?({_DAY})(?:before|$)", begin)
    last = re.search(rf"(?:^|before)({_DAY})$", end or begin)
    if not (first and last):
        return Bounds()
    period = Bounds(extent(first[1]).earliest, extent(last[1]).latest)
    return period if period.closed and period.within(period) else Bounds()
