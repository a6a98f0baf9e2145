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
    """Wordings by meaning. A meaning's name is an act's, with any stances before it.

    `families` are meanings that are easily confused: one act under each stance, or the reverse.
    `acts` were written down, and `unseen` are made of single dictionary words.
    """

    wordings: dict[str, list[Wording]]
    families: list[list[str]]
    benchmark: list[str]
    acts: list[str]
    unseen: list[str]


class _Act(NamedTuple):
    wordings: list[str]
    things: list[str]


def build_lexicon(words: Iterable[str], seed: int) -> Lexicon:
    """`words` are the encoder's vocabulary, whose verbs and nouns stand in for unseen relations."""
    table = yaml.safe_load(resource_path("ask/training/lexicon.yaml").read_bytes())
    chance = random.Random(seed)
    acts = {
        name: _Act(*map(_items, f"{text}|".split("|")[:2])) for name, text in table["acts"].items()
    }
    written = list(acts)
    bundled = {table["bundled"][label]: own for label, own in bundled_wordings().items()}
    for name in acts.keys() & bundled.keys():
        active = (w.text for w in bundled[name] if w.voice == "active" and "{o}" in w.text)
        acts[name].wordings.extend(text.replace("{o}", "_") for text in active)
    for name, act in acts.items():
        told = _items(table["suffering" if name in table["suffered"] else "undergoing"])
        if act.things:
            count = max(1, len(act.wordings) // (1 if name in table["suffered"] else 4))
            act.wordings.extend(
                text.format(thing=re.sub(r"^(?:an?|the) ", "", chance.choice(act.things)))
                for text in chance.choices(told, k=count)
            )
    for name in table["eased"]:
        eased = [
            text.format(thing=t) for text in _items(table["easing"]) for t in acts[name].things
        ]
        things = [
            f"{word} of {t}" for word in ("the easing", "the lifting") for t in acts[name].things
        ]
        acts[f"ease {name}"] = _Act(eased, things)
    known = {word for act in acts.values() for text in act.wordings for word in text.split()}
    unseen = dict(_unseen_acts(sorted(set(words) - known - FUNCTION_WORDS), chance))
    texts = defaultdict(list, {name: list(act.wordings) for name, act in (acts | unseen).items()})
    families = defaultdict(list)
    posed = {name: act for name, act in acts.items() if act.things}
    posed |= dict(chance.sample(sorted(unseen.items()), min(len(unseen), len(posed))))
    for stance, name, filled in _stances(table, posed, chance):
        texts[f"{stance} {name}"] += filled
        families[stance].append(f"{stance} {name}")
        families[f"about {name}"] += [f"{stance} {name}", *({name, stance} & texts.keys())]
    wordings = {name: [*map(_wording, own)] for name, own in texts.items() if own}
    for name in written:
        # "Employs" is the converse of "works at". Being rare, such wordings need repeating.
        converse = filter(_CONVERSE.match, _items(table["acts"][name].partition("|")[0]))
        wordings[name] += [*map(_wording, converse)] * _CONVERSE_REPEATS
    for name, own in bundled.items():
        wordings[name] += own
    return Lexicon(
        wordings,
        [sorted(set(family) & wordings.keys()) for family in families.values()],
        list(bundled),
        [*written, *(f"ease {name}" for name in table["eased"])],
        list(unseen),
    )


def inflected(phrase: str, tag: str) -> str:
    """Both verbs of "praise or endorse" take the form."""
    words = phrase.split(" ")
    for position in (0, 2) if words[1:2] == ["or"] else (0,):
        words[position] = getInflection(words[position], tag)[0]
    return " ".join(words)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def _wording(text: str) -> Wording:
    text = text.removeprefix("<").replace("_", "{s}" if text.startswith("<") else "{o}")
    first, _, rest = text.partition(" ")
    if first in ("be", "the"):
        return Wording("passive" if first == "be" else "nominal", rest)
    return Wording("active", text)


def _unseen_acts(words: list[str], chance: random.Random) -> Iterator[tuple[str, _Act]]:
    lemmas = {word: getAllLemmas(word) for word in words if word.isalpha() and len(word) > 2}
    verbs = [word for word, found in lemmas.items() if word in found.get("VERB", ())]
    nouns = [word for word, found in lemmas.items() if found == {"NOUN": (word,)}]
    for verb in verbs:
        text = f"{verb} {chance.choice(_PARTICLES)} _" if chance.random() < 0.3 else f"{verb} _"
        if chance.random() < 0.15:
            text = f"be {inflected(verb, 'VBN')} {chance.choice(_PARTICLES[:-1])} _"
        yield f"verb {verb}", _Act([text], [])
    for noun in chance.sample(nouns, min(len(nouns), _UNSEEN_PHRASES)):
        if chance.random() < 0.4:
            yield f"noun {noun}", _Act([f"be the {noun} of _", f"be a {noun} of _"], [])
        else:
            verb = chance.choice(chance.choice([_LIGHT_VERBS, verbs or _LIGHT_VERBS]))
            end = f"{chance.choice(_PARTICLES[:-1])} _"
            texts = [f"{verb} {article}{noun} {end}" for article in ("", "a ", "the ")]
            yield f"noun {noun}", _Act(texts, [noun])


def _stances(
    table: dict[str, Any], acts: dict[str, _Act], chance: random.Random
) -> Iterator[tuple[str, str, list[str]]]:
    """A stance, an act, and wordings of the one towards the other."""
    for stance, frames in table["stances"].items():
        for name, act in acts.items():
            meaning, own = table["merged"].get(name, name), _items(frames)
            if stance == ("intend" if meaning == "negotiate" else "ask"):
                own += _items(table["requests"]) * 2
            filled = (_filled(frame, act, chance) for frame in own * _WORDINGS_PER_STANCE)
            yield stance, meaning, list(filter(None, filled))
    for stance, frames in table["charges"].items():
        for things in map(_items, table["wrongs"]):
            yield stance, things[0], [f.format(thing=t) for f in _items(frames) for t in things]


def _filled(frame: str, act: _Act, chance: random.Random) -> str | None:
    doable = [text for text in act.wordings if not text.startswith(("<", "the "))]
    do = chance.choice(doable)
    link = re.search(r"(\w+) _$", do)
    preposition = link[1] if link and link[1] in PREPOSITIONS else None
    parts = {"do": do, "doing": inflected(do, "VBG"), "with": preposition or "with"}
    if "_ 's" not in do:
        parts["act"] = (
            do.removesuffix(f" {preposition} _") if preposition else do.replace("_", "it")
        )
    if act.things:
        parts["thing"] = chance.choice(act.things)
    try:
        return frame.format_map(parts)
    except KeyError:
        return None
