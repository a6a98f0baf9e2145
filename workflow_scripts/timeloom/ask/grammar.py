"""The closed part of a question's wording: what it asks for, its time constraints and its order.

These are read from a text of lower-case words in which @0, @1, ... stand for names and #0, #1, ...
for dates. What remains is the clause, which says the relation and is matched by meaning.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, cast

from timeloom.ask.dates import DateRange
from timeloom.ask.refusal import Refusal
from timeloom.ask.words import FUNCTION_WORDS
from timeloom.kg.query import Constraint, Order
from timeloom.time.period import Granularity
from timeloom.time.spelling import MONTHS

Asks = Literal["names", "start", "end", "fact_count", "name_count", "yes_no"]

_BE = r"(?:was|were|is|are|'s)"
_AUXILIARY = r"(?:did|does|do|was|were|is|are|has|have|had)"
_ANY_ACTOR = (
    r"(?:countr(?:y|ies)|nations?|states?|ones?|persons?|people|actors?|entit(?:y|ies)|names?)"
)
_PREPOSITION = r"(?:to|with|against|from|for|by|about|on|in|at|of|towards?)"
_FIRST, _LAST = "first|firstly|earliest", "last|lastly|latest|final|most recently|most recent"
_ORDER = rf"(?:very )?(?:{_FIRST}|{_LAST})"
_UNIT = r"(?P<unit>year|month|day|date|time)s?"
_EXACT = r"(?:(?:exact|specific|precise|particular) )?"

# Each way to bound the time, with the edge of the date that it sets and how it is said back.
_RANGE = re.compile(
    r"\b(?:between #(\d+) and|(?:from |in |during )?#(\d+) (?:to|until|till|through)) #(\d+)"
)
_BOUNDS = [
    (word, re.compile(rf"(?:\b(?:and|but) )?(?:\b(?:{cues}) )#(\d+){tail}"))
    for word, cues, tail in [
        ("since", "(?:on|in) or after|no earlier than|not before|starting(?: in| on| from)?", ""),
        ("since", "(?:ever )?since(?: the (?:start|beginning) of)?", ""),
        ("since", "from", " (?:on|onwards?)\\b"),
        ("since", "in|on", " or (?:later|after)\\b"),
        ("until", "(?:on|in) or before|no later than|not after|up (?:to|until)", ""),
        ("until", "(?:until|till|through|by)(?: the end of)?", ""),
        ("until", "in|on", " or (?:earlier|before)\\b"),
        ("before", "before|prior to|earlier than", ""),
        ("after", "after|following|later than|subsequent to", ""),
        ("in", "(?:in|on|at|during|within|as of|as at)(?: the (?:month|day|date) of)?", ""),
    ]
]
_BARE_DATE = re.compile(r"(?:(\S+) )?#(\d+)")
_BINDING = frozenset({"of", "and", "or", "from", "to", "for", "than", "past", "pre", "post"})
_VAGUE = re.compile(r"\b(?:early|late|mid|around|about|circa|near|throughout) #\d+")
_ECHO = r"(?: (?:did(?: so| it)?|had(?: done so)?|was|were|does)(?= ,|$))?"
_SAME = re.compile(
    r"\b(?:(?:in|on|at|during|within) )?the same (?P<unit>day|date|month|year)"
    rf" (?:as|of|with|that) @(?P<name>\d+){_ECHO}"
)
_SIDE = re.compile(
    rf"\b(?P<side>before|prior to|earlier than|after|following|later than) @(?P<name>\d+){_ECHO}"
)
_NEAREST = re.compile(
    r"\b(?:just|right|immediately|directly) (?=(before|after) )"
    r"|\bnext\b(?! (?:year|month|week|day))"
)
_RELATIVE = re.compile(
    r"(?<!the )\b(?:last|this|next) (?:year|month|week|decade)\b"
    r"|\bthe (?:last|past) \S+ (?:year|month|week|day)s\b"
    r"|\b(?:yesterday|today|tomorrow|now|nowadays|currently|current|still|ago|lately)\b"
    r"|(?<!most )\brecent(?:ly)?\b"
)
_COURTESY = re.compile(
    r"^(?:(?:can|could|would) you (?:please )?(?:tell (?:me|us)|say)|do you know"
    r"|(?:please )?tell (?:me|us)|i (?:want|would like|need) to know|i wonder|please) (?:, )?"
)
_LISTING = re.compile(
    r"^(?:list|name|show(?: me)?|find|give me) (?:all (?:of )?)?(?:the )?"
    r"(?:everyone|those|(?P<kind>\w+)) (?:that|who|which) "
)
_TIME_ASKED = [
    re.compile(form)
    for form in (
        rf"\b(?:(?:in|on|at|during) )?(?:which|what) {_EXACT}{_UNIT}\b",
        rf"^(?:what {_BE} )?(?:the )?{_EXACT}{_UNIT}(?: (?:(?:in|on|at) which|when|that|of))?\b",
        r"\bwhen(?: exactly)?\b(?P<unit>)",
    )
]
_HOW_OFTEN = re.compile(r"\b(?:on )?how (?:many (?:times|occasions)|often)\b")
_WH = re.compile(r"\b(?:who|whom|whose|which|what|where)\b")
_ANYONE = re.compile(r"\b(?:any|some)(?:one|body|thing)\b|\bany (?:country|countries)\b")
_NESTED = re.compile(rf"\b{_ANY_ACTOR} that\b|\band (?:then|also)\b")
_MODAL = re.compile(r"^(?:who |what |which \w+ )?(might|may|should|must|could|can)\b")
_MUTUAL = re.compile(r"@\d+ and @\d+")

# Words that change a question's meaning in a way that no query holds. To pass over one would be to
# answer another question, so it is refused unless the relation's own wording has it.
_UNSUPPORTED = {
    "A negation can't be answered": "not never no nobody none neither nor cannot without except"
    " excluding besides else other_than apart_from fail failed",
    "Only what happened can be asked for": "almost nearly allegedly supposedly",
    "Only the first and the last can be asked for": "second third fourth fifth penultimate again",
    "Amounts can't be compared": "the_most the_least most_often more_than fewer_than less_than"
    " twice once both only every",
    "Only who, what, when, how many and yes or no can be asked": "why how if because",
    "This part of the time isn't understood": "before after since until till during while"
    " year years month months week weeks day days decade century weekend spring summer autumn"
    " winter quarter same will earlier later previously monday tuesday wednesday thursday friday"
    " saturday sunday " + " ".join(m.lower() for m in MONTHS if m not in ("March", "May")),
}
_REASONS = {
    words.replace("_", " "): reason
    for reason, group in _UNSUPPORTED.items()
    for words in group.split()
}
_UNSUPPORTED_WORD = re.compile(rf"\b(?:{'|'.join(_REASONS)}|(?<=in )(?:march|may)|\d\w*)\b")


@dataclass
class Frame:
    """`slots` are the clause's two parties in its order: a name's number, or None if unnamed.

    `anchor` is the name whose own fact sets the time, on the side `side`. `unit` is the granularity
    of a date asked for, or of "the same ... as". `kind` is the noun after "which".
    """

    clause: str = ""
    slots: list[int | None] = field(default_factory=list)
    asks: Asks = "names"
    first_day: int | None = None
    last_day: int | None = None
    time_words: list[str] = field(default_factory=list)
    anchor: int | None = None
    side: Constraint | None = None
    order: Order | None = None
    unit: Granularity = "day"
    kind: str | None = None
    mutual: bool = False

    @property
    def asks_who(self) -> bool:
        return self.asks in ("names", "name_count")


def read_frame(text: str, dates: Sequence[DateRange] = ()) -> Frame:
    """Raises Refusal. Words joined by "_" belong to a relation, and are no operators."""
    frame = Frame()
    if relative := _RELATIVE.search(text):
        raise Refusal(f"“{relative[0]}” depends on today's date. Give the date itself.")
    text = re.sub(r"(?:\bthe |\ban? )(?=@)", "", text)
    text = re.sub(r"\b(whom?) or what\b", r"\1", text)
    # How the generator says a label that is no verb phrase.
    text = re.sub(r"\b(?:stands?|stood) in the relation ", "", text)
    text = _take_nearest(text, frame)
    text = _take_anchor(_take_dates(text, dates, frame), frame)
    text = _COURTESY.sub("", _tidy(text))
    text = _take_question_word(_tidy(_take_order(text, frame)), frame)
    _take_slots(_tidy(text), frame)
    _check(frame)
    return frame


def unsupported_words(clause: str) -> dict[str, str]:
    """Each with the reason for refusing it."""
    return {
        words: _REASONS.get(words, "This number or date isn't understood")
        for words in _UNSUPPORTED_WORD.findall(clause)
    }


def _tidy(text: str) -> str:
    return " ".join(word for word in text.split() if word not in (",", "please", "ever"))


def _cut(text: str, match: re.Match[str], instead: str = "") -> str:
    return " ".join(f"{text[: match.start()]} {instead} {text[match.end() :]}".split())


def _take_nearest(text: str, frame: Frame) -> str:
    if (match := _NEAREST.search(text)) and (match[1] or re.search(r"\bafter\b", text)):
        return _cut(text, match, "last" if match[1] == "before" else "first")
    return text


def _take_dates(text: str, dates: Sequence[DateRange], frame: Frame) -> str:
    """Several bounds narrow each other, as in "after 2010 and before 2012"."""
    firsts, lasts = [], []
    if vague := _VAGUE.search(text):
        raise Refusal(f"“{vague[0].split()[0]}” doesn't say which days are meant. Give two dates.")
    if match := _RANGE.search(text):
        one, two = dates[int(match[1] or match[2])], dates[int(match[3])]
        firsts, lasts, text = [one.first], [two.last], _cut(text, match)
        frame.time_words.append(f"from {one.label} to {two.label}")
    bounds = []
    for word, form in _BOUNDS:
        while match := form.search(text):
            bounds.append((word, dates[int(match[1])]))
            text = _cut(text, match)
    while match := _BARE_DATE.search(text):
        if match[1] in _BINDING:
            raise Refusal(
                f"“{match[1]} {dates[int(match[2])].label}” isn't understood. A date goes after in,"
                " on, before, after, since, until or between."
            )
        bounds.append(("in", dates[int(match[2])]))
        text = _cut(text, match, match[1] or "")
    for word, date in sorted(bounds, key=lambda bound: bound[1]):
        if word in ("in", "since", "after"):
            firsts.append(date.last + 1 if word == "after" else date.first)
        if word in ("in", "until", "before"):
            lasts.append(date.first - 1 if word == "before" else date.last)
        frame.time_words.append(f"{word} {date.label}")
    frame.first_day, frame.last_day = max(firsts, default=None), min(lasts, default=None)
    if firsts and lasts and max(firsts) > min(lasts):
        raise Refusal(f"No day is {' and '.join(frame.time_words)}. Ask about one period.")
    return text


def _take_anchor(text: str, frame: Frame) -> str:
    """With one name there is no anchor: "Who looked after X?"."""
    if text.count("@") < 2:
        return text
    if match := _SAME.search(text):
        frame.side, frame.unit = "in", _granularity(match["unit"])
    elif match := _SIDE.search(text):
        frame.side = "before" if match["side"][0] in "bpe" else "after"
    else:
        return text
    frame.anchor, rest = int(match["name"]), text[match.end() :].split()
    if match.start() == 0:
        runs_on = rest and rest[0] != "," and not _WH.search(" ".join(rest[:2]))
    else:
        runs_on = rest and "@" in text[: match.start()] and rest[0] not in FUNCTION_WORDS
    if runs_on:
        raise Refusal(
            "A time can be set by a date or by a name, as in “after Japan”, but not by a clause."
        )
    return _cut(text, match)


def _take_order(text: str, frame: Frame) -> str:
    matches = list(re.finditer(rf"\b{_ORDER}\b", text))
    orders = {"first" if re.search(_FIRST, match[0]) else "last" for match in matches}
    if len(orders) > 1:
        raise Refusal("Ask for the first and for the last in two questions.")
    if not orders:
        return text
    frame.order = cast(Order, orders.pop())
    occasion = rf"the {_ORDER} (?:time|occasion)(?: that| when)?"
    text = re.sub(rf"\b(?:for|{_BE}(?<!what was)(?<!what is)) {occasion}\b", "", text)
    return re.sub(rf"\b(?:the {_ORDER}$|{_ORDER}\b)", "", text)


def _take_question_word(text: str, frame: Frame) -> str:
    text = _LISTING.sub(lambda match: f"which {match['kind']} " if match["kind"] else "who ", text)
    if "how long" in text:
        raise Refusal("A length of time can't be asked for. Ask when, and until when.")
    if match := _HOW_OFTEN.search(text):
        frame.asks = "fact_count"
    elif match := re.search(r"\bhow many(?: different| distinct)? (\w+)", text):
        # With both parties named, the noun is the act: "How many visits did X make to Y?"
        acts = text.count("@") > 1
        frame.asks, frame.kind = ("fact_count", None) if acts else ("name_count", match[1])
        return _without_kind(_cut(text, match, match[1] if acts else f"which {match[1]}"), frame)
    elif match := re.search(
        r"\b(?:until|till) (?:when|(?:which|what) (year|month|day|date))\b", text
    ):
        frame.asks, frame.unit = "end", _granularity(match[1])
    elif match := next(filter(None, (form.search(text) for form in _TIME_ASKED)), None):
        frame.asks, frame.unit = "start", _granularity(match["unit"])
        return re.sub(r"^(?:since|from|was it(?: that| when)?) ", "", _cut(text, match))
    elif match := re.match(rf"(?:is it true that|whether|if) |(?={_AUXILIARY} )", text):
        frame.asks = "yes_no"
    elif _WH.search(text):
        return _without_kind(text, frame)
    else:
        raise Refusal(
            "This isn't read as a question. Start it with who, what, which, when, how many or did."
        )
    return _cut(text, match)


def _without_kind(text: str, frame: Frame) -> str:
    """ "Which country was the one to visit X" is "who visit X". Other nouns stay, as hints."""
    kind = re.search(
        rf"\bwhich (?!{_AUXILIARY}\b)(\w+)|\b(?:what|{_BE} the) ({_ANY_ACTOR})\b", text
    )
    if kind and not (kind[1] or kind[2]).startswith("one"):
        frame.kind = kind[1] or kind[2]
    text = re.sub(rf"\b(?:which|what) {_ANY_ACTOR}\b|\bwhom\b", "who", text)
    the_one = rf"\b(?:who|which|what) {_BE} the (?:{_ANY_ACTOR} )?"
    text = re.sub(rf"{the_one}({_PREPOSITION}) (?:which|who)\b", r"\1 who", text)
    return re.sub(
        rf"\b(?:who|which|what) {_BE} (?:it (?:that|who)"
        rf"|the (?:{_ANY_ACTOR} )?(?:to|that|who|which)|the {_ANY_ACTOR}|the(?= @))(?= )",
        "who",
        text,
    )


def _take_slots(text: str, frame: Frame) -> None:
    """The names become x and y, in the order of the clause."""
    frame.mutual = bool(_MUTUAL.search(text))
    asked = frame.asks_who
    if not asked and text.count("@") == 1:
        text = _ANYONE.sub("@", text, count=1)
    if text.count("@") + asked > 2:
        # "X's visit from X" names one party.
        text = re.sub(rf"(@\d+)( .*?) {_PREPOSITION} \1\b", r"\1\2", text)
    named = list(re.finditer(r"@(\d*)", text))
    parties = [(match.start(), int(match[1]) if match[1] else None) for match in named]
    if asked and (unnamed := _WH.search(text)):
        parties.append((unnamed.start(), None))
    frame.slots = [name for _, name in sorted(parties, key=lambda party: party[0])]
    letters = iter("x" + "y" * len(named))
    frame.clause = re.sub(r"@\d*", lambda _: next(letters), text).replace("_", " ")
    if len(frame.slots) == 1:
        frame.slots.append(None)


def _check(frame: Frame) -> None:
    if len(_WH.findall(frame.clause)) > frame.asks_who or _NESTED.search(frame.clause):
        raise Refusal("This asks one thing within or beside another. Ask them one at a time.")
    if modal := _MODAL.match(frame.clause):
        raise Refusal(f"Only what happened can be asked for: “{modal[1]}”.")
    named = sum(slot is not None for slot in frame.slots)
    if not named:
        raise Refusal("The question names nobody that is in the graph.", "unknown_name")
    if len(frame.slots) > 2:
        raise Refusal("A fact joins two parties, and the question has more. Ask about one fact.")
    if frame.anchor is not None and (named == 2 or not frame.asks_who):
        raise Refusal("“Before”, “after” or “the same … as” a name works only in asking who.")
    if frame.anchor is not None and frame.time_words:
        raise Refusal("Set the time either by a date or by a name, not by both.")
    if frame.order and frame.asks in ("yes_no", "fact_count", "name_count"):
        raise Refusal(f"“{frame.order.title()}” works only in asking who or when.")


def _granularity(unit: str | None) -> Granularity:
    return "year" if unit == "year" else "month" if unit == "month" else "day"
