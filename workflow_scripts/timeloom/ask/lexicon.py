"""The meanings that the relation encoder learns, each with its wordings."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import yaml
from lemminflect import getAllLemmas, getInflection

from timeloom.ask.words import FUNCTION_WORDS
from timeloom.kg.wordings import PREPOSITIONS, Wording, bundled_wordings
from timeloom.locations import resource_path

_PARTICLES = ("with", "to", "for", "on", "at", "in", "from", "into", "against", "by")
_LIGHT_VERBS = ("make", "give", "send", "provide", "hold", "have", "get", "issue", "file", "do")
_WORDINGS_PER_STANCE = 3
_CONVERSE = re.compile(r"<|be .* by _")
_CONVERSE_REPEATS = 2
_UNSEEN_PHRASES = 1500


class Lexicon(NamedTuple):
    """The wordings of each meaning.

    A meaning is an act, such as "visit", or a stance towards an act, such as "intend visit". Each
    of the `families` holds meanings that are easily confused: one act under every stance, or one
    stance towards every act. `benchmark` has MultiTQ's relations, `acts` has the acts of
    lexicon.yaml, and `unseen` has acts made of single dictionary words.
    """

    wordings: dict[str, list[Wording]]
    families: list[list[str]]
    benchmark: list[str]
    acts: list[str]
    unseen: list[str]


class _Act(NamedTuple):
    """An act's verb phrases, and the noun phrases (`things`) that name it."""

    wordings: list[str]
    things: list[str]


def build_lexicon(words: Iterable[str], seed: int) -> Lexicon:
    """Expand lexicon.yaml into the wordings of every meaning.

    `words` is the encoder's vocabulary, whose verbs and nouns stand in for unseen relations.
    """
    table = yaml.safe_load(resource_path("ask/training/lexicon.yaml").read_bytes())
    rng = random.Random(seed)
    acts = {}
    for name, text in table["acts"].items():
        verb_phrases, _, things = text.partition("|")
        acts[name] = _Act(_split_items(verb_phrases), _split_items(things))
    listed_acts = list(acts)
    bundled = {
        table["bundled"][label]: core_wordings
        for label, core_wordings in bundled_wordings().items()
    }
    for name in acts.keys() & bundled.keys():
        active = (
            wording.text
            for wording in bundled[name]
            if wording.voice == "active" and "{o}" in wording.text
        )
        acts[name].wordings.extend(text.replace("{o}", "_") for text in active)
    for name, act in acts.items():
        patient_frames = _split_items(
            table["suffering" if name in table["suffered"] else "undergoing"]
        )
        if act.things:
            count = max(1, len(act.wordings) // (1 if name in table["suffered"] else 4))
            act.wordings.extend(
                text.format(thing=re.sub(r"^(?:an?|the) ", "", rng.choice(act.things)))
                for text in rng.choices(patient_frames, k=count)
            )
    for name in table["eased"]:
        eased = [
            text.format(thing=thing)
            for text in _split_items(table["easing"])
            for thing in acts[name].things
        ]
        things = [
            f"{word} of {thing}"
            for word in ("the easing", "the lifting")
            for thing in acts[name].things
        ]
        acts[f"ease {name}"] = _Act(eased, things)
    known = {word for act in acts.values() for text in act.wordings for word in text.split()}
    unseen = dict(_unseen_acts(sorted(set(words) - known - FUNCTION_WORDS), rng))
    texts = defaultdict(list, {name: list(act.wordings) for name, act in (acts | unseen).items()})
    families = defaultdict(list)
    stance_targets = {name: act for name, act in acts.items() if act.things}
    stance_targets |= dict(
        rng.sample(sorted(unseen.items()), min(len(unseen), len(stance_targets)))
    )
    for stance, name, filled in _stances(table, stance_targets, rng):
        texts[f"{stance} {name}"] += filled
        families[stance].append(f"{stance} {name}")
        families[f"about {name}"] += [f"{stance} {name}", *({name, stance} & texts.keys())]
    wordings = {name: [*map(_parse_wording, phrases)] for name, phrases in texts.items() if phrases}
    for name in listed_acts:
        # "Employs" is the converse of "works at". Being rare, such wordings need repeating.
        converse = filter(_CONVERSE.match, _split_items(table["acts"][name].partition("|")[0]))
        wordings[name] += [*map(_parse_wording, converse)] * _CONVERSE_REPEATS
    for name, core_wordings in bundled.items():
        wordings[name] += core_wordings
    return Lexicon(
        wordings,
        [sorted(set(family) & wordings.keys()) for family in families.values()],
        list(bundled),
        [*listed_acts, *(f"ease {name}" for name in table["eased"])],
        list(unseen),
    )


def inflected(phrase: str, tag: str) -> str:
    """Inflect a phrase's verb for a Penn Treebank tag, or both verbs of "praise or endorse"."""
    words = phrase.split(" ")
    for position in (0, 2) if words[1:2] == ["or"] else (0,):
        words[position] = getInflection(words[position], tag)[0]
    return " ".join(words)


def _split_items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def _parse_wording(text: str) -> Wording:
    """Read lexicon.yaml's notation, where _ is the other party and < marks a converse."""
    text = text.removeprefix("<").replace("_", "{s}" if text.startswith("<") else "{o}")
    first, _, rest = text.partition(" ")
    if first in ("be", "the"):
        return Wording("passive" if first == "be" else "nominal", rest)
    return Wording("active", text)


def _unseen_acts(words: list[str], rng: random.Random) -> Iterator[tuple[str, _Act]]:
    lemmas = {word: getAllLemmas(word) for word in words if word.isalpha() and len(word) > 2}
    verbs = [word for word, by_tag in lemmas.items() if word in by_tag.get("VERB", ())]
    nouns = [word for word, by_tag in lemmas.items() if by_tag == {"NOUN": (word,)}]
    for verb in verbs:
        text = f"{verb} {rng.choice(_PARTICLES)} _" if rng.random() < 0.3 else f"{verb} _"
        if rng.random() < 0.15:
            text = f"be {inflected(verb, 'VBN')} {rng.choice(_PARTICLES[:-1])} _"
        yield f"verb {verb}", _Act([text], [])
    for noun in rng.sample(nouns, min(len(nouns), _UNSEEN_PHRASES)):
        if rng.random() < 0.4:
            yield f"noun {noun}", _Act([f"be the {noun} of _", f"be a {noun} of _"], [])
        else:
            verb = rng.choice(rng.choice([_LIGHT_VERBS, verbs or _LIGHT_VERBS]))
            end = f"{rng.choice(_PARTICLES[:-1])} _"
            texts = [f"{verb} {article}{noun} {end}" for article in ("", "a ", "the ")]
            yield f"noun {noun}", _Act(texts, [noun])


def _stances(
    table: dict[str, Any], acts: dict[str, _Act], rng: random.Random
) -> Iterator[tuple[str, str, list[str]]]:
    """Yield a stance, an act, and the wordings of that stance towards that act."""
    for stance, frames in table["stances"].items():
        for name, act in acts.items():
            meaning, stance_frames = table["merged"].get(name, name), _split_items(frames)
            if stance == ("intend" if meaning == "negotiate" else "ask"):
                stance_frames += _split_items(table["requests"]) * 2
            filled = (
                _fill_frame(frame, act, rng) for frame in stance_frames * _WORDINGS_PER_STANCE
            )
            yield stance, meaning, [text for text in filled if text]
    for stance, frames in table["charges"].items():
        for things in map(_split_items, table["wrongs"]):
            yield (
                stance,
                things[0],
                [frame.format(thing=thing) for frame in _split_items(frames) for thing in things],
            )


def _fill_frame(frame: str, act: _Act, rng: random.Random) -> str | None:
    """Put a random wording of the act into a stance's frame, or return None if it doesn't fit."""
    verb_phrases = [text for text in act.wordings if not text.startswith(("<", "the "))]
    verb_phrase = rng.choice(verb_phrases)
    link = re.search(r"(\w+) _$", verb_phrase)
    preposition = link[1] if link and link[1] in PREPOSITIONS else None
    fields = {
        "do": verb_phrase,
        "doing": inflected(verb_phrase, "VBG"),
        "with": preposition or "with",
    }
    if "_ 's" not in verb_phrase:
        fields["act"] = (
            verb_phrase.removesuffix(f" {preposition} _")
            if preposition
            else verb_phrase.replace("_", "it")
        )
    if act.things:
        fields["thing"] = rng.choice(act.things)
    try:
        return frame.format_map(fields)
    except KeyError:
        return None
