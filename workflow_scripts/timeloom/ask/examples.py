"""Training examples for the relation encoder: a wording as a question, and as a graph's label."""

import functools
import random
import re
from typing import Any, NamedTuple

import yaml
from lemminflect import getAllLemmas

from timeloom.ask.grammar import parses
from timeloom.ask.lexicon import inflected
from timeloom.ask.predicates import Phrase, encoder_clause
from timeloom.ask.syntax import Ask
from timeloom.errors import InputError
from timeloom.kg.wordings import PREPOSITIONS, Wording
from timeloom.locations import resource_path

_FILLERS = frozenset({"a", "an", "the", "its", "their", "something", "'s"})
_LINKING_WORDS = PREPOSITIONS | {"after", "before"}
_PASSIVE_SHARE = 0.2
_ATTEMPTS = 1000


class Example(NamedTuple):
    """A training clause. It is `forward` if the party that comes first is the agent."""

    clause: str
    forward: bool


@functools.cache
def _frames() -> dict[str, Any]:
    frames: dict[str, Any] = yaml.safe_load(resource_path("ask/training/frames.yaml").read_bytes())
    return frames


def as_question(wording: Wording, rng: random.Random) -> Example:
    """Put the wording into a random question, and return the clause that the grammar leaves."""
    for _ in range(_ATTEMPTS):
        variant = wording
        if rng.random() < _PASSIVE_SHARE:
            variant = _passive(wording) or wording
        has_both_parties = "{s}" in variant.text and "{o}" in variant.text
        subject_is_agent = "{o}" in variant.text
        template = rng.choice(_frames()["complete" if has_both_parties else variant.voice])
        kind = rng.choice(_frames()["kinds"].split())
        who = rng.choice(["who"] * 5 + ["what", f"which {kind}", f"which {kind}", f"what {kind}"])
        try:
            text = template.format_map(
                {**_template_fields(variant), "who": who, "kind": kind, "a": "@0", "b": "@1"}
            )
        except KeyError:
            continue
        asks = (parse for parse in parses(text) if isinstance(parse, Ask))
        ask = next((ask for ask in asks if not (ask.clause.links or ask.ranking)), None)
        if ask is None:
            continue
        words = ask.clause.words.replace("*", ask.counted or "")
        phrase = Phrase(words, ask.wh, ask.kind)
        if len(parties := phrase.parties) in (1, 2) and "@" in words:
            subject_first = parties[0] == "@0" or (parties[0] == "?" and "@0" not in parties)
            if "@0 and @1" in words:
                subject_first = subject_is_agent
            return Example(encoder_clause(phrase), subject_first == subject_is_agent)
    raise InputError(f"The grammar reads no question made from the wording {wording.text!r}.")


def as_label(wording: Wording, rng: random.Random) -> Example:
    """Shorten the wording as a graph's labels are: "impose sanction", "ceo of", "has founder"."""
    text, forward = wording.text, "{o}" in wording.text
    if wording.voice == "nominal":
        return as_question(wording, rng)
    role = _template_fields(wording).get("role")
    if role and rng.random() < 0.3:
        bare = "VERB" not in getAllLemmas(role) and rng.random() < 0.5
        return Example(f"x {'' if bare else 'has '}{role} y", not forward)
    if wording.voice == "passive":
        text = rng.choice(["", "", "is ", "was "]) + text
    elif (passive := _passive(wording)) and rng.random() < 0.1:
        text, forward = passive.text, not forward
    else:
        text = rng.choice([text, text, inflected(text, "VBD"), inflected(text, "VBZ")])
        if len(text.split()) > 3 and rng.random() < 0.6:
            text = re.sub(rf" (?:{'|'.join(sorted(PREPOSITIONS))}) \{{[so]\}}", "", text)
    words = [word for word in text.split() if word not in _FILLERS and word[0] != "{"]
    return Example(f"x {' '.join(words)} y", forward)


def bare_phrase(wording: Wording) -> str:
    """Return the wording without the placeholders of its parties."""
    return " ".join(word for word in wording.text.split() if word[0] != "{")


def _passive(wording: Wording) -> Wording | None:
    """Turn "take {o} hostage" into "taken hostage by {s}", or return None if it has no passive."""
    if wording.voice != "active" or "{o}" not in wording.text or "{o} 's" in wording.text:
        return None
    before = wording.text.partition(" {o}")[0].split()
    if (
        len(before) > 2
        or before[0] == "have"
        or not set(before[1:]) <= _LINKING_WORDS | {"up", "out", "off"}
    ):
        return None
    return Wording("passive", f"{inflected(wording.text.replace(' {o}', ''), 'VBN')} by {{s}}")


@functools.cache
def _template_fields(wording: Wording) -> dict[str, str]:
    """Return the forms of a wording that the question templates in frames.yaml refer to."""
    if "{s}" in wording.text and "{o}" in wording.text:
        return {"base": wording.text.format(s="@0", o="@1")}
    text = re.sub(r"\{[so]\}", "@1", wording.text)
    forms = {"base": text}
    if wording.voice == "active":
        tags = {"past": "VBD", "third": "VBZ", "done": "VBN", "doing": "VBG"}
        forms |= {name: inflected(text, tag) for name, tag in tags.items()}
        forms["past_who"] = forms["past"].replace("@1", "whom")
    fields = dict(forms)
    if possessed := re.search(r" @1 's (.+)", text):
        return fields | {"owned": possessed[1], "owned_gap": text[: possessed.start()]}
    fields |= {f"{name}_gap": form.replace(" @1", "") for name, form in forms.items()}
    *words, last = text.split()
    if last == "@1" and len(words) > 1 and words[-1] in _LINKING_WORDS:
        fields |= {"bare": " ".join(words[:-1]), "preposition": words[-1]}
        if words[-1] == "with" or words == ["married", "to"]:
            fields["mutual"] = fields["bare"]
        if wording.voice == "passive" and words[0] in ("the", "a", "an") and words[-1] == "of":
            fields["role"] = " ".join(words[1:-1])
        if wording.voice == "active" and len(words) > 2 and words[1] not in _LINKING_WORDS | {"or"}:
            fronted = f"{' '.join(words[1:-1])} {inflected(words[0], 'VBN')}"
            fields |= {"fronted_bare": fronted, "fronted": f"{fronted} {words[-1]}"}
    return fields
