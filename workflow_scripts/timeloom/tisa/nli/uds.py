"""The order and duration pairs of UDS-Time, over release 1.4 of the English Web Treebank."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from timeloom.corpora.treebank import forms, read_sentences
from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import SPLITS, Document
from timeloom.tisa.nli.recasting import CLAIMS, Pair, Parsed, duration_claims

_DURATIONS = (
    *("instant", "seconds", "minutes", "hours", "days", "weeks", "months", "years", "decades"),
    *("centuries", "forever"),
)


def recast_order(uds: Path, ewt: Path) -> Iterator[Pair]:
    """Yield pairs about order, labelled by the majority of the annotators. A tie is left out."""
    for split, premise, phrases, _, time in _event_pairs(uds, ewt):
        sliders = {name: slider["value"] for name, slider in time.items()}
        timelines = [
            [
                (sliders["rel-start1"][annotator], sliders["rel-end1"][annotator]),
                (sliders["rel-start2"][annotator], sliders["rel-end2"][annotator]),
            ]
            for annotator in sliders["rel-start1"]
        ]
        for claim in CLAIMS:
            votes = sum(map(claim.holds_for, timelines))
            if 2 * votes != len(timelines):
                yield Pair(split, premise, claim.wording(phrases), 2 * votes > len(timelines))


def recast_duration(uds: Path, ewt: Path) -> Iterator[Pair]:
    """Yield pairs about duration.

    An event is asked about in the premise of each of its event pairs, with the durations that the
    annotators of that pair gave it.
    """
    durations = {
        event.replace("semantics", "document"): annotation["time"]["duration"]["value"]
        for sentence in _annotations(uds, "sentence").values()
        for event, annotation in sentence.items()
    }
    for split, premise, phrases, events, time in _event_pairs(uds, ewt):
        for event, phrase in zip(events, phrases, strict=True):
            annotators = time["rel-start1"]["value"].keys() & durations.get(event, {}).keys()
            classes = [_DURATIONS.index(durations[event][annotator]) for annotator in annotators]
            if classes:
                claims = duration_claims(phrase, min(classes), max(classes))
                yield from (Pair(split, premise, *claim) for claim in claims)


def _event_pairs(uds: Path, ewt: Path) -> Iterator[tuple[str, str, list[str], list[str], Any]]:
    """Yield each event pair's split, premise, phrases, event ids and temporal annotation."""
    treebank = {split: _whole_split(ewt, split) for split in SPLITS}
    for document in _annotations(uds, "document").values():
        for key, annotation in document.items():
            events = key.split("%%")
            # An id reads ewt-SPLIT-SENTENCE-document-pred-WORD, and both numbers count from 1.
            id_parts = [event.split("-") for event in events]
            split = id_parts[0][1]
            parsed = treebank[split]
            spans = parsed.document.sentence_spans
            words = [spans[int(parts[2]) - 1][0] + int(parts[5]) - 1 for parts in id_parts]
            yield split, *parsed.premise(words), events, annotation["time"]


def _annotations(uds: Path, level: str) -> Any:
    with zipfile.ZipFile(uds / f"decomp/data/2.0/raw/{level}/annotations/time.zip") as archive:
        return json.loads(archive.read("time.json"))["data"]


def _whole_split(ewt: Path, split: str) -> Parsed:
    """Read a split as one document, since UDS numbers its sentences through the split."""
    folder = ewt / "not-to-release"
    files = (folder / f"file-lists/files.{split}").read_text("utf-8").split()
    sentences = [
        sentence for file in files for sentence in read_sentences(folder / "sources" / file)
    ]
    tokens: list[Token] = []
    for sentence in sentences:
        # CoNLL-U counts words from 1, and a root has the head 0.
        offset = len(tokens) - 1
        for word in sentence:
            head = offset + (word["head"] or word["id"])
            tokens.append(Token(word["lemma"].lower(), word["xpos"], word["deprel"], head))
    return Parsed(Document(split, split, forms(sentences)), tokens)
