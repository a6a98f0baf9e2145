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
    """A hypothesis is entailed if most annotators' sliders say so."""
    for split, premise, phrases, _, time in _event_pairs(uds, ewt):
        sliders = {name: own["value"] for name, own in time.items()}
        drawings = [
            [(sliders[f"rel-start{n}"][who], sliders[f"rel-end{n}"][who]) for n in (1, 2)]
            for who in sliders["rel-start1"]
        ]
        for claim in CLAIMS:
            votes = sum(map(claim.holds_for, drawings))
            if 2 * votes != len(drawings):
                yield Pair(split, premise, claim.wording(phrases), 2 * votes > len(drawings))


def recast_duration(uds: Path, ewt: Path) -> Iterator[Pair]:
    """An event is asked about in the premise of each of its pairs, by that pair's annotators."""
    chosen = {
        event.replace("semantics", "document"): own["time"]["duration"]["value"]
        for sentence in _annotations(uds, "sentence").values()
        for event, own in sentence.items()
    }
    for split, premise, phrases, events, time in _event_pairs(uds, ewt):
        for event, phrase in zip(events, phrases, strict=True):
            annotators = time["rel-start1"]["value"].keys() & chosen.get(event, {}).keys()
            if classes := [_DURATIONS.index(chosen[event][who]) for who in annotators]:
                claims = duration_claims(phrase, min(classes), max(classes))
                yield from (Pair(split, premise, *claim) for claim in claims)


def _event_pairs(uds: Path, ewt: Path) -> Iterator[tuple[str, str, list[str], list[str], Any]]:
    treebank = {split: _whole_split(ewt, split) for split in SPLITS}
    for document in _annotations(uds, "document").values():
        for key, own in document.items():
            events = key.split("%%")
            # As in ewt-train-9995-document-pred-34, where sentences and words count from 1.
            names = [event.split("-") for event in events]
            parsed = treebank[split := names[0][1]]
            spans = parsed.document.sentence_spans
            words = [spans[int(name[2]) - 1][0] + int(name[5]) - 1 for name in names]
            yield split, *parsed.premise(words), events, own["time"]


def _annotations(uds: Path, level: str) -> Any:
    with zipfile.ZipFile(uds / f"decomp/data/2.0/raw/{level}/annotations/time.zip") as archive:
        return json.loads(archive.read("time.json"))["data"]


def _whole_split(ewt: Path, split: str) -> Parsed:
    folder = ewt / "not-to-release"
    files = (folder / f"file-lists/files.{split}").read_text("utf-8").split()
    sentences = [own for file in files for own in read_sentences(folder / "sources" / file)]
    tokens: list[Token] = []
    for sentence in sentences:
        before = len(tokens) - 1
        tokens += [
            Token(w["lemma"].lower(), w["xpos"], w["deprel"], before + (w["head"] or w["id"]))
            for w in sentence
        ]
    return Parsed(Document(split, split, forms(sentences)), tokens)
