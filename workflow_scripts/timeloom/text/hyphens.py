"""Rejoining words that a line's end, a page's end or an invisible hyphen has cut."""

import re

from timeloom.text.boilerplate import without_boilerplate
from timeloom.time.spelling import MONTHS

_INVISIBLE = re.compile(r"\xad|(?<=\w)[\u200b\u2060\ufeff]+(?=\w)")
_BREAK = re.compile(
    r"(?<![^\W\d_])(?P<head>[^\W\d_]{1,30})(?P<hyphen>[-\u2010\xad])(?P<gap>[ \t\r]*\n[\s>]*)"
    r"(?P<rest>(?P<tail>[^\W\d_]+)(?:[^\s]*[^\s\-\u2010\xad])?)(?P<space>[ \t]*)"
)
# The lexicon has neither names nor numbers.
_DATE_WORDS = {month.lower() for month in MONTHS} | {
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "fifteen", "eighteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy",
    "eighty", "ninety", "first", "second", "third", "fourth", "fifth", "sixth", "seventh",
    "eighth", "ninth",
}  # fmt: skip
# As in "three- and four-year terms".
_CONJUNCTIONS = ("and", "or", "to")
_PREFIXES = ("mid", "non", "ex", "co", "anti", "pre", "post", "self", "e")
# After "re-", these stems mean something else than after "re": to re-sign is not to resign.
_CHANGED_BY_A_HYPHEN = re.compile(
    r"sign|cover|creat|leas|sent|sort|serv|form|count|collect|treat|press|mark"
)


def with_whole_words(text: str) -> str:
    """Moves the end of each cut word up to its beginning. Headers and footers stay in place."""
    text = re.sub(r"\b(\d{4}-)\r?\n(?=\d\d-\d\d\b)|\b(\d{4}-\d\d-)\r?\n(?=\d\d\b)", r"\1\2", text)
    # In a narrow column a long word is cut twice.
    for _ in range(2):
        if re.search(r"[-\u2010\xad][ \t\r]*\n", text):
            text = _joined(text)
    return _INVISIBLE.sub("", text)


def _joined(text: str) -> str:
    vocabulary = set(re.findall(r"\w+(?:-\w+)?", text.lower()))
    pieces, position = [], 0
    # A page's footer and the next one's header may stand between the two halves.
    cuts = list(_BREAK.finditer(without_boilerplate(text)))
    cuts_words = any(_joint(cut, vocabulary) == "" for cut in cuts if not _ambiguous_stem(cut))
    for cut in cuts:
        if stem := _ambiguous_stem(cut):
            hyphen: str | None = _joint_after_re(stem, vocabulary, cuts_words)
        else:
            hyphen = _joint(cut, vocabulary)
        if hyphen is None:
            continue
        gap, following = text[slice(*cut.span("gap"))], text[cut.end() : cut.end() + 1]
        pieces += [text[position : cut.end("head")], hyphen, cut["rest"]]
        # The line break is dropped before a name or a number, where it would suggest a heading.
        keeps_line_break = "\f" in gap or (cut["space"] and following.islower())
        pieces.append(gap if keeps_line_break else cut["space"])
        position = cut.end()
    return "".join([*pieces, text[position:]])


def _joint(cut: re.Match[str], vocabulary: set[str]) -> str | None:
    """Returns what joins the halves: "" within a word, "-" in a compound, or None for nothing.

    `vocabulary` has the words and compounds that the text spells without a break.
    """
    head, tail = cut["head"].lower(), cut["tail"].lower()
    if cut["hyphen"] == "\xad":
        return ""
    if cut["tail"][0].isupper() and not (cut["head"] + cut["tail"]).isupper():
        return "-" if cut["gap"].count("\n") == 1 or head in _PREFIXES else None
    if f"{head}-{tail}" in vocabulary:
        return "-"
    if head + tail in vocabulary or _is_word(head + tail):
        return ""
    if tail in _CONJUNCTIONS and cut["rest"] == cut["tail"]:
        return None
    is_compound = (head in _PREFIXES or _is_word(head)) and _is_word(tail) and len(tail) > 2
    return "-" if is_compound or "-" in cut["rest"] else ""


def _ambiguous_stem(cut: re.Match[str]) -> str | None:
    """Returns "sign" for "re-" before "signed", and likewise where a hyphen changes the meaning."""
    if cut["head"].lower() != "re" or cut["hyphen"] == "\xad":
        return None
    tail = cut["tail"].lower()
    stem = _CHANGED_BY_A_HYPHEN.match(tail)
    return stem[0] if stem and _is_word(tail) else None


def _joint_after_re(stem: str, vocabulary: set[str], cuts_words: bool) -> str:
    """Follows the text's other forms of the word, such as "re-signing" or "resignation".

    Without any, the hyphen is taken for the writer's, unless the text cuts other words too.
    """
    if any(word.startswith(f"re-{stem}") for word in vocabulary):
        return "-"
    is_one_word = cuts_words or any(word.startswith(f"re{stem}") for word in vocabulary)
    return "" if is_one_word else "-"


def _is_word(word: str) -> bool:
    from lemminflect import getAllLemmas  # slow to import, and most texts have no cut words

    return word in _DATE_WORDS or bool(getAllLemmas(word))
