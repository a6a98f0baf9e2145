"""The grammar of a clause: its times, its order and its filters.

Each rule turns the words that it reads into a part of the `Clause`. All other words stay in
`Clause.words`, where the predicate must account for them.
"""

import re
from typing import Literal, cast

from timeloom.ask.refusal import Refusal
from timeloom.ask.syntax import Clause, DateBound, Link
from timeloom.ask.words import ORDINALS
from timeloom.kg.tree import Bound, Edge, Side
from timeloom.time.period import Granularity

NAME = r"@\d+(?:\|@\d+)*"
AUXILIARY = r"(?:did|does|do|was|were|is|are|has|have|had)"
WH = r"(?:who|whom|whose|which|what|where|when|how)"
NESTED = "@99"

_RANGE = re.compile(
    r"\b(?:(?:in the (?:years|period) )?between #(\d+) and"
    r"|(?:from |in |during |over )?#(\d+) (?:to|until|till|through)) #(\d+)(?: inclusive)?"
)
_EDGE = re.compile(r"\b(?:at|as of|as at) the (start|beginning|end|close) of #(\d+)")
_BOUNDS = [
    (bound, re.compile(rf"(?:\b(?:and|but) )?(?:\b(?:{cues}) )#(\d+){tail}"))
    for bound, cues, tail in [
        ("since", "(?:on|in) or after|no earlier than|not before|starting(?: in| on| from)?", ""),
        ("since", "(?:ever )?since(?: the (?:start|beginning) of)?", ""),
        ("since", "from", " (?:on|onwards?)\\b"),
        ("since", "in|on", " or (?:later|after)\\b"),
        ("until", "(?:on|in) or before|no later than|not after|up (?:to|until)", ""),
        ("until", "(?:until|till|through|by)(?: the end of)?", ""),
        ("until", "in|on", " or (?:earlier|before)\\b"),
        ("before", "before|prior to|earlier than", ""),
        ("after", "after|following|later than|subsequent to", ""),
        (
            "in",
            "(?:(?:back|sometime|at (?:some|any) (?:point|time)) )?(?:in|on|at|during|within|as of"
            "|as at)(?: the (?:month|day|date|course) of)?",
            "",
        ),
    ]
]
_BARE_DATE = re.compile(r"(?:(\S+) )?#(\d+)")
_BINDING = frozenset({"and", "or", "from", "to", "for", "than", "past", "pre", "post", "of"})
_VAGUE = re.compile(r"\b(?:early|late|mid|around|about|circa|near|throughout) #\d+")
_NOW = re.compile(
    r"\b(?:(?:right |as of )?(?:now|today)|nowadays|currently|current|presently|at present|sitting"
    r"|incumbent|at the moment|these days|present(?= %))\b"
)
_ORDER = re.compile(
    rf"\b(?:very )?(?:(?P<nth>{'|'.join(ORDINALS)})(?: (?:to |from )?(?P<back>last|latest"
    r"|most recent))?|(?P<first>firstly|earliest|original|inaugural)"
    r"|(?P<last>last|lastly|latest|final|most recently|most recent)|(?P<penultimate>penultimate"
    r"|previous(?= %)))\b"
)
_OCCASION = re.compile(r"\b(?:(?:for|was|is) )?the \^ (?:time|occasion)(?: that| when)?\b|the \^$")
_VALUE = re.compile(
    r"(\b(?:not|non|outside|other than|except) )?"
    r"(?:\b(?:in|at|from|of|for|with|within|under|by|as|on) )?(?:(?:the|an?) )?"
    r"(\$\d+(?:\|\$\d+)*)(?: 's)?"
)
_AMOUNT = re.compile(
    r"(?:\b(?:for|with|of|worth|costing|at|valued at|that (?:had|cost)) )?=(\d+)"
    r"(?: (?!(?:in|on|at|as|for|before|after|since|between|from|to|by|of|with)\b)([a-z]+|%\d+))?"
)
_LINK = re.compile(
    r"(?:\b(?P<nearest>just|right|immediately|directly|straight) )?\b(?:"
    r"(?P<before>before|prior to|earlier than|ahead of)"
    r"|(?P<after>after|following|later than|subsequent to)"
    r"|(?P<same>(?:(?:in|on|at|during|within) )?the (?:same )?(?P<unit>day|date|month|year)"
    r"(?:(?<=same day)|(?<=same date)|(?<=same month)|(?<=same year)|(?= (?:that |when )?@))"
    r"(?: (?:as|of|with|that|when|in which))?)"
    r"|(?P<during>while|whilst|during(?: the (?:time|period|years) (?:when|that))?|under|alongside"
    r"|at the (?:same )?time(?: (?:as|of|that|when))?|(?<=. )when)"
    r"|(?P<since>since)|(?P<until>until|till)"
    rf") (?!#|the #|{WH}\b|{AUXILIARY}\b|,|or |the (?:start|beginning|end|month|year) of #)"
)
_NAME_ANCHOR = re.compile(
    rf"({NAME})(?: (did(?: so| it)?|had(?: done so)?|was|were|does|has)(?= ,|$))?"
    rf"(?=(?: (?:first|last|next))?(?:$| ,| {WH}\b"
    r"| (?:in|on|at|as|for|with|by|to|of|from|per|each|between|since)\b))"
)
_TENURE_EDGE = re.compile(r"^(?:the )?(start|beginning|end) of (.+)")
_SUBJECT = re.compile(rf"(?:^|\b{AUXILIARY} )({NAME})")


class Words:
    """The words of a question that no rule has read yet."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())

    def take(self, rule: re.Pattern[str], instead: str = "") -> re.Match[str] | None:
        """Read the first match of a rule, and leave `instead` in its place."""
        if match := rule.search(self.text):
            self.replace(match.start(), match.end(), match.expand(instead) if instead else "")
        return match

    def replace(self, start: int, end: int, instead: str = "") -> None:
        self.text = " ".join(f"{self.text[:start]} {instead} {self.text[end:]}".split())


def take_links(words: Words, clause: Clause) -> None:
    """Read the times that other facts set. A clause runs to a comma, a question word or the end."""
    if opening := re.match(rf"when (?!{AUXILIARY}\b)([^,]+ ,)", words.text):
        words.replace(0, opening.end(), f"at the time {opening[1]}")
    while cue := _LINK.search(words.text):
        before, rest = words.text[: cue.start()], words.text[cue.end() :]
        if re.search(rf"\b(?:year|month|day|date|time)s? $|\b{WH} $", before) and cue[0] == "when ":
            return
        sides = ("before", "after", "same", "during", "since", "until")
        side = cast(Side | Literal["since", "until"], next(name for name in sides if cue[name]))
        link = Link(side, "", cue[0].strip(), granularity(cue["unit"]), bool(cue["nearest"]))
        if name := _NAME_ANCHOR.match(rest):
            link, length = link._replace(anchor=name[1], echo=bool(name[2])), name.end()
        else:
            stop = re.search(r" ,|$" if before else rf" ,| {WH}\b|$", rest)
            length = stop.start() if stop else 0
            link = link._replace(anchor=_subclause(rest[:length], f"{before}{rest[length:]}"))
        clause.links.append(link)
        words.replace(cue.start(), cue.end() + length)
        # In "after buying X, when did Y sell it", the pronoun looks into the other clause.
        if isinstance(link.anchor, Clause) and (names := re.findall(NAME, rest[:length])):
            words.take(re.compile(r"\b(?:it|them)$"), names[-1])
            if not re.search(NAME, words.text):
                words.take(re.compile(r"\b(?:he|she|they)\b"), names[0])
    if clause.links and words.take(re.compile(r"\b(?:next|previous|preceding|immediate)\b")):
        clause.links[0] = clause.links[0]._replace(nearest=True)


def _subclause(text: str, main: str) -> Clause:
    """A pronoun, or a missing subject, stands for a name of the main clause."""
    subject = _SUBJECT.search(main)
    others = [name for name in re.findall(NAME, main) if not subject or name != subject[1]]
    doer = subject[1] if subject else ""
    if edge := _TENURE_EDGE.match(text):
        text = f"{edge[2]} {'ended' if edge[1] == 'end' else 'began'}"
    text = re.sub(r"^(?:his|her|their|its)\b", f"{doer} 's" if doer else "", text)
    text = re.sub(r"\b(?:its|their) (?=%)|\bthere$", "", text)
    text, pronouns = re.subn(r"^(?:he|she|they|it)\b", doer or "".join(others[:1]), text)
    if not pronouns and re.match(r"\w+ing\b|(?:the )?%", text):
        text = f"{doer} {text}"
    if others:
        text = re.sub(r"\b(?:it|them|him)\b", others[-1], text)
    words, clause = Words(text), Clause()
    take_links(words, clause)
    take_modifiers(words, clause)
    clause.words = without_commas(words.text)
    return clause


def take_modifiers(words: Words, clause: Clause) -> None:
    if "#" in words.text:
        _take_dates(words, clause)
    clause.now = bool(words.take(_NOW))
    if words.take(re.compile(r"\bstill\b")) and not (clause.dates or clause.links):
        clause.now = True
    while value := words.take(_VALUE):
        clause.values.append(f"!{value[2]}" if value[1] else value[2])
    while amount := words.take(_AMOUNT, "="):
        clause.amounts.append((int(amount[1]), amount[2] or ""))
    _take_order(words, clause)


def _take_dates(words: Words, clause: Clause) -> None:
    """Several bounds narrow each other, as in "after 2010 and before 2012"."""
    if vague := _VAGUE.search(words.text):
        raise Refusal(f"“{vague[0].split()[0]}” doesn't say which days are meant. Give two dates.")
    if match := words.take(_RANGE):
        clause.dates.append(DateBound("in", int(match[1] or match[2]), int(match[3])))
    if match := words.take(_EDGE):
        edge: Edge = "end" if match[1] in ("end", "close") else "start"
        clause.dates.append(DateBound("in", int(match[2]), edge=edge))
    for bound, rule in _BOUNDS:
        while "#" in words.text and (match := words.take(rule)):
            clause.dates.append(DateBound(cast(Bound, bound), int(match[1])))
    while match := words.take(_BARE_DATE, r"\1"):
        if match[1] in _BINDING:
            raise Refusal(
                f"“{match[1]}” before a date isn't understood. A date goes after in, on, before,"
                " after, since, until or between."
            )
        clause.dates.append(DateBound("in", int(match[2])))


def _take_order(words: Words, clause: Clause) -> None:
    ranks = set()
    while match := words.take(_ORDER, "^"):
        if match["nth"]:
            ranks.add(ORDINALS[match["nth"]] * (-1 if match["back"] else 1))
        else:
            ranks.add(1 if match["first"] else -1 if match["last"] else -2)
        words.take(_OCCASION)
        words.take(re.compile(r"\^"))
    if len(ranks) > 1:
        raise Refusal("Ask for one place in the order at a time.")
    clause.rank = ranks.pop() if ranks else None


def without_commas(text: str) -> str:
    return " ".join(word for word in text.split() if word != ",")


def granularity(unit: str | None) -> Granularity:
    return "year" if unit == "year" else "month" if unit == "month" else "day"
