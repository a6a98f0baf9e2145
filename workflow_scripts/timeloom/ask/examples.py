"""Training examples for the relation encoder: a wording as a question, and as a graph's label."""

import functools
import random
import re
from typing import Any, NamedTuple

import yaml
from lemminflect import getAllLemmas

from timeloom.ask.grammar import read_frame
from timeloom.ask.lexicon import inflected
from timeloom.ask.refusal import Refusal
from timeloom.errors import InputError
from timeloom.kg.wordings import PREPOSITIONS, Wording
from timeloom.locations import resource_path

_FILLERS = frozenset({"a", "an", "the", "its", "their", "something", "'s"})
_LINKS = PREPOSITIONS | {"after", "before"}
_AS_PASSIVE = 0.2
_ATTEMPTS = 1000


class Example(NamedTuple):
    """`forward`: the party that comes first in the clause is the doer."""

    clause: str
    forward: bool


@functools.cache
def _frames() -> dict[str, Any]:
    frames: dict[str, Any] = yaml.safe_load(resource_path("ask/training/frames.yaml").read_bytes())
    return frames


def as_question(wording: Wording, chance: random.Random) -> Example:
    """The clause of a whole question, as the grammar leaves it."""
    for _ in range(_ATTEMPTS):
        own = (chance.random() < _AS_PASSIVE and _passive(wording)) or wording
        complete = "{s}" in own.text and "{o}" in own.text
        subject_is_doer = "{o}" in own.text
        frame = chance.choice(_frames()["complete" if complete else own.voice])
        kind = chance.choice(_frames()["kinds"].split())
        who = chance.choice(
            ["who"] * 5 + ["what", f"which {kind}", f"which {kind}", f"what {kind}"]
        )
        try:
            text = frame.format_map({**_parts(own), "who": who, "kind": kind, "a": "@0", "b": "@1"})
            read = read_frame(text)
        except (KeyError, Refusal):
            continue
        if len(set(read.slots)) == 2:
            subject_first = read.slots[0] == 0 or (read.slots[0] is None and 0 not in read.slots)
            if read.mutual:
                subject_first = subject_is_doer
            return Example(read.clause, subject_first == subject_is_doer)
    raise InputError(f"The grammar reads no question made from the wording {wording.text!r}.")


def as_label(wording: Wording, chance: random.Random) -> Example:
    """Clipped, as labels are: "impose sanction", "works at", "ceo of", "has founder"."""
    text, forward = wording.text, "{o}" in wording.text
    if wording.voice == "nominal":
        return as_question(wording, chance)
    role = _parts(wording).get("role")
    if role and chance.random() < 0.3:
        bare = "VERB" not in getAllLemmas(role) and chance.random() < 0.5
        return Example(f"x {'' if bare else 'has '}{role} y", not forward)
    if wording.voice == "passive":
        text = chance.choice(["", "", "is ", "was "]) + text
    elif (turned := _passive(wording)) and chance.random() < 0.1:
        text, forward = turned.text, not forward
    else:
        text = chance.choice([text, text, inflected(text, "VBD"), inflected(text, "VBZ")])
        if len(text.split()) > 3 and chance.random() < 0.6:
            text = re.sub(rf" (?:{'|'.join(sorted(PREPOSITIONS))}) \{{[so]\}}", "", text)
    words = [word for word in text.split() if word not in _FILLERS and word[0] != "{"]
    return Example(f"x {' '.join(words)} y", forward)


def bare_phrase(wording: Wording) -> str:
    return " ".join(word for word in wording.text.split() if word[0] != "{")


def _passive(wording: Wording) -> Wording | None:
    """ "take {o} hostage" gives "taken hostage by {s}"."""
    if wording.voice != "active" or "{o}" not in wording.text or "{o} 's" in wording.text:
        return None
    before = wording.text.partition(" {o}")[0].split()
    if (
        len(before) > 2
        or before[0] == "have"
        or not set(before[1:]) <= _LINKS | {"up", "out", "off"}
    ):
        return None
    return Wording("passive", f"{inflected(wording.text.replace(' {o}', ''), 'VBN')} by {{s}}")


@functools.cache
def _parts(wording: Wording) -> dict[str, str]:
    if "{s}" in wording.text and "{o}" in wording.text:
        return {"base": wording.text.format(s="@0", o="@1")}
    text = re.sub(r"\{[so]\}", "@1", wording.text)
    forms = {"base": text}
    if wording.voice == "active":
        tags = {"past": "VBD", "third": "VBZ", "done": "VBN", "doing": "VBG"}
        forms |= {name: inflected(text, tag) for name, tag in tags.items()}
        forms["past_who"] = forms["past"].replace("@1", "whom")
    parts = dict(forms)
    if owned := re.search(r" @1 's (.+)", text):
        return parts | {"owned": owned[1], "owned_gap": text[: owned.start()]}
    parts |= {f"{name}_gap": form.replace(" @1", "") for name, form in forms.items()}
    *words, last = text.split()
    if last == "@1" and len(words) > 1 and words[-1] in _LINKS:
        parts |= {"bare": " ".join(words[:-1]), "preposition": words[-1]}
        if words[-1] == "with" or words == ["married", "to"]:
            parts["mutual"] = parts["bare"]
        if wording.voice == "passive" and words[0] in ("the", "a", "an") and words[-1] == "of":
            parts["role"] = " ".join(words[1:-1])
        if wording.voice == "active" and len(words) > 2 and words[1] not in _LINKS | {"or"}:
            fronted = f"{' '.join(words[1:-1])} {inflected(words[0], 'VBN')}"
            parts |= {"fronted_bare": fronted, "fronted": f"{fronted} {words[-1]}"}
    return parts
