"""The grammar of a question: what it asks for, and how its clauses are put together.

`syntax.py` describes the text that it reads, and the parse that it gives.
"""

import functools
import re
from collections.abc import Callable, Iterator
from typing import Literal

from timeloom.ask.clauses import (
    AUXILIARY,
    NAME,
    NESTED,
    WH,
    Words,
    granularity,
    take_links,
    take_modifiers,
    without_commas,
)
from timeloom.ask.coordination import split_at
from timeloom.ask.refusal import Refusal
from timeloom.ask.syntax import Ask, Joined, Link, Parse, Ranking
from timeloom.ask.words import CARDINALS, FUNCTION_WORDS, KIND_NOUNS, is_among

_BE = r"(?:was|were|is|are|has been|have been)"
_NUMBER = rf"(?<!\S)(?:\d{{1,3}}|{'|'.join(CARDINALS)})"
_UNIT = r"(?P<unit>year|month|day|date|time|period)s?"
_EXACT = r"(?:(?:exact|specific|precise|particular) )?"
_PREPOSITION = r"(?:to|with|against|from|for|by|about|on|in|at|of|towards?)"
_NOUN = rf"(?!(?:{AUXILIARY}|{_PREPOSITION}|the|an?|that|who|and|or|as|than|there)\b)[^\s,?*]+"
# A plural noun with the words before it, as in "air strikes".
_COUNTED = rf"(?:(?!people|staff|[@%]){_NOUN}(?<!s) ){{1,2}}{_NOUN}(?<=s)(?!\S)|{_NOUN}"
_TENURE = r"(?:tenure|term|stint|spell|reign|time|period|career)s?"

# Wordings that mean the same as a plainer one, or nothing at all.
_WORDINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\b(who|what|where|when) 's\b", r"\1 is"),
    (
        r"^(?:(?:can|could|would) you (?:please )?(?:(?:tell|remind) (?:me|us)|say)?"
        r"|do you know|(?:please )?tell (?:me|us)|i (?:want|would like|d like|need) to know"
        r"|i wonder|please) ?(?:, )?",
        "",
    ),
    (
        r"\b(?:please|ever|actually|already|altogether|overall|so far|to date|in (?:all|total)"
        r"|all told|combined|of all time|(?:over|through) (?:time|the years)|on record"
        r"|at (?:any|some) (?:time|point|stage)(?! (?:in|during|between))"
        r"|in chronological order"
        r"|in order(?! to)|(?:according to|in) (?:the|this) (?:table|data|dataset|records))\b",
        "",
    ),
    (r"\b(?:the|an?) (?=@)", ""),
    (
        rf"\b(?:the|an?) (?:{'|'.join(sorted(KIND_NOUNS))}) (?=@\d+(?: (?:in|on|before"
        rf"|after)\b|$))",
        "",
    ),
    (
        r"(@\d+) and (@\d+) (?:overlap(?:ped)?(.*)|(.+) (?:together|at the same time))$",
        lambda match: f"{match[1]} {match[4] or f'serve {match[3]}'} alongside {match[2]}",
    ),
    (r"\b(whom?) or what\b", r"\1"),
    # How the generator of questions says a label that is no verb phrase.
    (r"\b(?:stands?|stood) in the relation ", ""),
    (rf"^(?:what {_BE} )?(?:the )?(?:total )?(?:number|count) of\b", "how many"),
    (r"^(?:count|break down|tally)(?: the number of| all)?(?: the)?\b", "how many"),
    (r"^(?:give|show)(?: me)? (?:the number|a count|a breakdown) of(?: the)?\b", "how many"),
    (rf"^(?:list|name|show|find|give|identify)(?: me)? (?={WH}\b)", ""),
    (
        r"^(?:list|name|show|find|give|identify)(?: me)?(?: all| every)?(?: of)?(?: the)?"
        r" (?:everyone|everybody|those|anyone) (?:that |who )?",
        "who ",
    ),
    (r"^(?:list|name|show|find|give|identify)(?: me)?(?: all| every)?(?: of)?\b", "what were"),
    (r"\b(?:from when (?:to|until|till) when)\b", "when"),
    (r"\b(event|incident) types?\b", r"type of \1"),
    (
        rf"^what {_BE} the (most|least) (?:common|frequent) (type of \w+)",
        r"what \2 had the \1 events",
    ),
    (
        rf"^(?!{AUXILIARY}\b)(?!.*\b(?:{WH}|list|name|show|find|give|top|rank"
        rf"|identify)\b)(?=.*%)",
        "who was ",
    ),
    (r"^(?:the )?top\b", "what were the top"),
    (r"^rank(?: the)? (?!top)", "what were the top 999 "),
    (r"^rank\b", "what were"),
    (rf"^what {_BE} (?:a|the) (?:timeline|history|chronology) (?:of|for)\b", "what happened to"),
    (
        rf"^what {_BE} the (first|last) thing (?:that happened|to happen)\b(.*)",
        r"what happened\2 \1",
    ),
    (rf"^what {_BE}(?= the (?:longest|shortest) {_TENURE})", "how long was"),
    (r"^what (?:was|is) the (?:length|duration) of\b", "how long was"),
    (r"^(?:for )?how much time\b", "how long"),
    (r"\bwhat (?:is|was) the name of\b", "what was"),
    (
        r"(?:\beither )?([@%$])\d+(?: , \1\d+)*(?: ,)? or (?:the |an? )?\1\d+",
        lambda match: "|".join(re.findall(r"[@%$]\d+", match[0])),
    ),
    (r" , (?:longest|most|largest|biggest|highest|best|oldest|earliest) first$", ""),
]
_REWORDINGS = [(re.compile(rule), instead) for rule, instead in _WORDINGS]
_RELATIVE = re.compile(
    r"(?<!the )\b(?:last|this|next) (?:year|month|week|decade)\b"
    r"|\bthe (?:last|past) \S+ (?:year|month|week|day)s\b"
    r"|\b(?:yesterday|tomorrow|ago|lately)\b|(?<!most )(?<!more )\brecent(?:ly)?\b"
)
_MODAL = re.compile(r"^(?:who |what |which \w+ )?(might|may|should|must|could|can)\b")
_CONJUNCTION = re.compile(
    r" (?:, )?(?:(?P<except>(?:but|and|yet)(?: (?:has|have|had|did|was|were))? (?:not|never))"
    r"|(?P<then>(?:and |(?<=, ))(?:then|later|afterwards|subsequently)|went on to|later(?! than"
    r"|$| ,))"
    r"|(?P<both>and|as well as|also)|(?P<either>or)) "
)
_RANGE = re.compile(r"between #\d+$|^(?:before|after|until|later|earlier)\b")
_HOLDERS = re.compile(
    rf"^(?P<wh>which|what|how many)(?: of the)? (?P<holders>(?:{NAME} (?:'s )?)?(?:\$\d+ )?"
    rf"(?:%\S+|alumni|graduates|employees|staff|members|students)(?: (?:of|at) {NAME})?)"
    r" (?P<rest>.*[@%].*)"
)
_WITH_COLLEAGUE = re.compile(r"\b((?:work|serv|play|stud)\w*) with @")
_THAN = re.compile(r"\b(more|fewer|less|longer|shorter)\b(.*) than ")
_GAP = re.compile(
    rf"^how (?:long|many (?P<unit>day|month|year)s)(?: (?:passed|elapsed|{_BE}(?: it| there)?))?"
    rf" (?:between (?P<one>.+?) and (?P<two>.+)|(?P<link>(?:after"
    rf"|before) .+?) (?P<main>{AUXILIARY} .+))"
)

_FOLLOW = r"(?:succeed(?:ed|s)?|replac(?:ed|es?)|follow(?:ed|s)?|t(?:ook|akes?|aken) over from)"
_PRECEDE = r"preced(?:ed|es?)"
_VERB = rf"(?:directly |immediately )?(?P<cue>{_FOLLOW}|{_PRECEDE})"
_SUCCESSIONS = [
    # The flag says that the name is the one who follows, or precedes, the party asked for.
    (re.compile(rule), inverse)
    for rule, inverse in [
        (rf"\b(?:was|is) {_VERB} by (?P<name>{NAME})", True),
        (rf"\b(?:was|is) (?P<name>{NAME}) {_VERB} by\b", False),
        (rf"(?<=\w )(?<!when )(?<!year )(?:did|does) (?P<name>{NAME}) {_VERB}(?! @)", True),
        (rf"^from (?=who)(?P<wh>\w+) did (?P<name>{NAME}) (?P<cue>take over)", True),
        (rf"\b{_VERB} (?P<name>{NAME})", False),
        (rf"\b(?P<cue>t(?:ook|ake) over)(?P<office> .+) from (?P<name>{NAME})", False),
        (rf"(?P<name>{NAME}) 's (?:immediate |direct )?(?P<cue>successor|predecessor)s?\b", False),
        (rf"\bthe (?P<cue>successor|predecessor)s? (?:of|to) (?P<name>{NAME})", False),
        (rf"\b(?:came|comes) (?:next |right |just )?(?P<cue>after|before) (?P<name>{NAME})", False),
    ]
]
_EXCLUDED = re.compile(
    r"(?:\belse )?\b(?:other than|apart from|aside from|besides|except(?: for)?|excluding"
    rf"|not counting|not including) ({NAME}(?: (?:, |and )+{NAME})*)"
)
_OPTIONS = [
    re.compile(rule)
    for rule in (
        r"(?:, |(?<=first )|(?<=longer )|(?<=more )|(?<=earlier )"
        r"|(?<=often ))([@$]\d+(?:\|[@$]\d+)+)$",
        r"(?:^(?:between|of|out of|among)|(?<=which) of|(?<=who) of) (@\d+(?:(?: ,| and"
        r"|\|)+ ?@\d+)+)",
    )
]
_PER_PERIOD = re.compile(
    r"(?:\bbroken down )?\b(?:(?:(?:in|for|during) )?(?:each|every)|per|by) (year|month|day)\b"
    r"(?: by \1)?|\b(annual|year|month)ly\b"
)
_PER_NOUN = re.compile(rf"(?:\bbroken down )?\b(?:(each)|per|for each|by(?= [a-z]+$)) ({_NOUN})")
_LONGEST = re.compile(
    rf"(?:\bfor )?(?:\bthe )?(?:\b(?P<k>{_NUMBER}) )?\b(?:(?P<word>longest|shortest|longer"
    rf"|shorter|briefest)"
    rf"|(?P<amount>most|least|more|less) (?:time|years|days|months))(?: serving)?(?: {_TENURE})?\b"
)
_LARGEST = re.compile(
    rf"(?:\b(?P<k>{_NUMBER}) )?\b(?P<word>largest|biggest|highest|deadliest|bloodiest|costliest"
    r"|priciest|(?:most|least) (?:expensive|valuable|costly|deadly|lethal)|smallest|lowest"
    r"|cheapest)"
    r"\b(?! (?:total )?number)"
)
# "More" ranks only between options, since "sent more troops" is an act.
_MOST, _MORE = (
    re.compile(
        rf"(?:\bthe )?\b(?:(?P<word>{words})(?! recent| than)"
        r"|(?P<size>highest|largest|greatest|lowest|smallest) (?:total )?number of)"
        r"(?: (?:often|frequently|frequent|commonly|common|active)\b"
        rf"|(?: different| distinct)? (?P<noun>{_COUNTED}))?"
    )
    for words in ("most|fewest|least", "most|fewest|least|more|fewer|less")
)
_TOP = re.compile(rf"^\w+ {_BE} the top(?: (?P<k>{_NUMBER}))? (?P<kind>{_NOUN})(?: that| who)?")
_TOP_BY = re.compile(rf"\bby (?:the )?(?:total )?(?:number of )?({_COUNTED})")
_HOW_MANY_BEST = re.compile(rf"(?:(?<=which )|(?<=what )|(?<=were the )|(?<=are the ))({_NUMBER}) ")
_HOW_LONG = re.compile(r"(?:\bfor )?\bhow (?:long|many (day|month|year)s)\b(?: for$)?")
_HOW_OFTEN = re.compile(
    r"\b(?:on )?how (?:many (?:separate |different )?(?:times|occasions)|often)\b"
)
_HOW_MANY = re.compile(
    rf"\bhow many(?: different| distinct| separate| unique)?(?: of the)?(?: ({_COUNTED}))?"
)
_HOW_MUCH = re.compile(
    rf"\bhow much(?: money)?\b|^(?:what {_BE} )?(?:the )?(?:total|sum of|(?P<mean>average|mean))\b"
    r"(?: number of)?"
)
_UNTIL_WHEN = re.compile(r"\b(until|till|since) (?:when|(?:which|what) (year|month|day|date))\b")
_WHEN = [
    re.compile(rule)
    for rule in (
        rf"\b(?:(?:in|on|at|during|between|over|for) )?(?:which|what) {_EXACT}{_UNIT}\b",
        rf"^(?:what {_BE} )?(?:the )?{_EXACT}{_UNIT}(?: (?:(?:in|on|at) which|when|that|of))?\b",
        r"(?:^from )?\bwhen(?: to when| exactly)?\b(?P<unit>)(?: was it(?: that| when)?)?",
    )
]
_HAPPENED = re.compile(
    rf"^what (?:(?:has |had )?(?:happened|occurred|took place|went on)|(?:events|incidents)\b)"
    rf"|^which (?:events|incidents)\b|^what were(?: the)? (?:events|incidents)\b"
    rf"|^what (?={AUXILIARY} {NAME} do(?:ing)?\b)"
)
_YES_NO = re.compile(rf"^(?:is it true that|whether|if) |^(?={AUXILIARY} )")
_TYPE_OF = re.compile(rf"\b(?:which|what) (?:type|kind|sort)s? of ({_NOUN})")
_WHICH = re.compile(
    rf"\b(?P<wh>which|what) (?P<kind>(?:(?![@%]){_NOUN} ){{0,2}}?(?![@%]){_NOUN}(?= {AUXILIARY}\b)"
    rf"|(?![@%]){_NOUN})"
)
_THE_ONE = re.compile(
    rf"\? {_BE} (?:it (?:that|who)|the(?: (?!to |that |who )(?P<kind>[a-z]+))?"
    rf"(?: (?P<preposition>{_PREPOSITION}) (?:which|whom?)| to(?: be)?| that| whom?| which"
    rf"|(?= @)|(?= [a-z]+ed\b)))(?= )"
)
_NESTED = re.compile(
    r"(?<!\? was )(?<!\? is )(?<!\? were )(?<!\? are )\bthe ([a-z]+) (?:that|who"
    r"|which) ([^,]*@[^,]*?)"
    r"(?= ,|$| (?:work|study|play|serve|hold|have)\b)"
)
_ANYONE = re.compile(r"\b(?:any|some)(?:one|body|thing)\b|\bany (?:country|countries|company)\b")
_WH_WORD = re.compile(r"\b(who|whom|whose|which|what|where)\b")


@functools.lru_cache(100_000)
def parses(text: str) -> list[Parse | Refusal]:
    """Return the ways to read a question, the likeliest first.

    A word such as "or", "after" or "replaced" may be an operator or a part of a relation's name.
    """
    for rule, instead in _REWORDINGS:
        text, changes = rule.subn(instead, text)
        if changes:
            text = " ".join(text.split())
    if relative := _RELATIVE.search(text):
        return [Refusal(f"“{relative[0]}” depends on today's date. Give the date itself.")]
    if modal := _MODAL.match(text):
        return [Refusal(f"Only what happened can be asked for: “{modal[1]}”.")]
    readings: list[Parse | Refusal] = []
    for reading in _readings(text):
        try:
            readings.append(reading())
        except Refusal as refusal:
            readings.append(refusal)
    return readings


def _readings(text: str) -> Iterator[Callable[[], Parse]]:
    if gap := _GAP.match(text):
        yield lambda: _gap(gap)
    if (than := _THAN.search(text)) and _YES_NO.match(text):
        yield lambda: _comparison(text, than)
    yield lambda: _ask(text)
    if conjunction := _conjunction(text):
        yield lambda: _coordination(text, conjunction)
    if colleague := _WITH_COLLEAGUE.search(text):
        yield lambda: _ask(text.replace(colleague[0], f"{colleague[1]} alongside @"))
    if holders := _HOLDERS.match(text):
        yield lambda: _restricted(holders)
    if re.search(r"\b(?:after|before|under|alongside|succe|replac|follow|preced)", text):
        yield lambda: _ask(text, with_links=False)


def _conjunction(text: str) -> re.Match[str] | None:
    for match in _CONJUNCTION.finditer(text):
        if not (_RANGE.search(text[: match.start()]) or _RANGE.match(text[match.end() :])):
            return match
    return None


def _coordination(text: str, match: re.Match[str]) -> Joined:
    how: Literal["both", "either", "except", "then"] = match.lastgroup  # type: ignore[assignment]
    is_list = text[match.end()] == "#" or text.startswith(("who were the %", "who are the %"))
    if how == "both" and is_list and "both" not in text:
        how = "either"
    sides: list[Parse] = []
    for side in split_at(text, match.start(), match.end()):
        further = _conjunction(side) if len(side) < len(text) else None
        sides.append(_coordination(side, further) if further else _ask(side))
    return Joined(how, *sides)


def _restricted(match: re.Match[str]) -> Joined:
    """Read "which CEOs never chaired X" as "who was CEO", except "who chaired X"."""
    asker = "how many people" if match["wh"] == "how many" else "who"
    rest = re.sub(r"\balso ", "", match["rest"])
    rest, earlier = re.subn(r"\b(?:previously|formerly) ", "", rest)
    rest, negations = re.subn(r"\b(?:(?:did|do|does) not|not|never) ", "", rest, count=1)
    holders = re.sub(rf"^({NAME}) (?!%)(.+)", r"the \2 of \1", match["holders"])
    sides = _ask(f"{asker} was {holders}"), _ask(f"{asker} {rest}")
    if earlier and not negations:
        return Joined("then", *sides[::-1])
    return Joined("except" if negations else "both", *sides)


def _comparison(text: str, than: re.Match[str]) -> Joined:
    """Read "did X buy more firms than Y" as "how many firms did X buy", and the same of Y."""
    is_length = than[1] in ("longer", "shorter")
    between = re.sub(r"^ (?:often|frequently|times)\b", "", than[2])
    noun = re.match(rf" ({_NOUN})", between) if between == than[2] and not is_length else None
    first = f"{text[: than.start()].removesuffix('for ')} {'*' if noun else ''}"
    first += between[noun.end() :] if noun else between
    second = re.sub(rf" {AUXILIARY}$", "", text[than.end() :])
    if re.fullmatch(NAME, second):
        sides = first, re.sub(NAME, second, first, count=1)
    else:
        second = re.sub(r"^(?:it|he|she|they) (?:did |was |had )?", "", second)
        sides = split_at(f"{first} {second}", len(first), len(first))
    left, right = (_ask(side) for side in sides)
    for side in (left, right):
        side.asks, side.counted = "length" if is_length else "count", noun[1] if noun else None
    return Joined(">" if than[1] in ("more", "longer") else "<", left, right)


def _gap(match: re.Match[str]) -> Joined:
    if match["one"]:
        later = _ask(f"what date was {match['one']} , after {match['two']}")
    else:
        later = _ask(f"when {match['main']} , {match['link']}")
    later.unit = granularity(match["unit"]) if match["unit"] else None
    return Joined("gap", later, later)


def _ask(text: str, with_links: bool = True) -> Ask:
    ask, words = Ask(), Words(text)
    if excluded := words.take(_EXCLUDED):
        ask.excluded = re.findall(r"@\d+", excluded[1])
        words.take(re.compile(r"\b(?:else|other)\b"))
    if options := words.take(_OPTIONS[0]) or words.take(_OPTIONS[1]):
        ask.options = re.findall(r"[@$]\d+", options[1])
        words.take(re.compile(r"\b(?:earlier|sooner)\b"), "first")
        words.take(re.compile(r"\b(?:later|more recently)\b"), "last")
    if with_links:
        _take_succession(words, ask)
        take_links(words, ask.clause)
    _take_ranking(words, ask)
    if "how long" in words.text:
        words.take(re.compile(r"\blast$"))
    take_modifiers(words, ask.clause)
    words.text = without_commas(words.text)
    _take_question_word(words, ask)
    if nested := words.take(_NESTED, NESTED):
        ask.clause.nested = _ask(f"which {nested[1]} {nested[2]}")
    if len(re.findall(r"[@?*]", words.text)) < 2:
        words.take(_ANYONE, "@")
    if stray := _WH_WORD.search(words.text):
        raise Refusal(f"“{stray[0]}” asks one thing within another. Ask them one at a time.")
    ask.clause.words = words.text
    return ask


def _take_succession(words: Words, ask: Ask) -> None:
    """Read "who succeeded X as CEO" as "who was CEO just after X"."""
    if not re.search(r"succe|replac|follow|pre[cd]e| over |c[ao]mes? ", words.text):
        return
    for rule, inverse in _SUCCESSIONS:
        if match := rule.search(words.text):
            parts = match.groupdict()
            is_before = match["cue"].startswith(("pre", "before")) != inverse
            link = Link(
                "before" if is_before else "after", match["name"], match["cue"], nearest=True
            )
            ask.clause.links.append(link._replace(echo=True))
            verb = "become" if re.search(NAME, words.text[: match.start()]) else "was"
            instead = f"{parts.get('wh') or ''} {verb} {parts.get('office') or ''}"
            words.replace(match.start(), match.end(), instead)
            return


def _number(word: str | None) -> int:
    return 1 if word is None else CARDINALS.get(word) or int(word) or 1


def _take_ranking(words: Words, ask: Ask) -> None:
    if match := words.take(_LONGEST):
        least = (match["word"] or match["amount"]).startswith(("short", "brief", "le"))
        ask.ranking = Ranking("length", least, _number(match["k"]))
    elif match := words.take(_LARGEST):
        least = match["word"].startswith(("small", "low", "cheap", "least"))
        ask.ranking = Ranking("size", least, _number(match["k"]), match["word"].split()[-1])
    elif match := words.take(_MORE if ask.options else _MOST, "*"):
        ask.counted = match["noun"]
        if match["noun"] is None:
            words.take(re.compile(r"\*"))
        least = (match["word"] or match["size"]).startswith(("few", "le", "low", "small"))
        ask.ranking = Ranking("count", least)
    if top := words.take(_TOP, r"which \g<kind>"):
        if by := words.take(_TOP_BY, "had *"):
            ask.counted = by[1]
        ask.ranking = ask.ranking or Ranking("count")
        ask.ranking = ask.ranking._replace(k=max(ask.ranking.k, _number(top["k"])))
    elif ask.ranking and (best := words.take(_HOW_MANY_BEST)):
        ask.ranking = ask.ranking._replace(k=_number(best[1]))
    if ask.counted and ask.counted[0] == "$":
        ask.clause.values.append(ask.counted)
        ask.counted = None
    if period := words.take(_PER_PERIOD):
        ask.per = period[1] or period[2].replace("annual", "year")


def _take_question_word(words: Words, ask: Ask) -> None:
    if match := words.take(_HOW_LONG):
        ask.asks, ask.unit = "length", granularity(match[1]) if match[1] else None
    elif words.take(_HOW_OFTEN):
        ask.asks = "count"
    elif match := words.take(_HOW_MANY, "*"):
        ask.asks, ask.counted = "count", match[1]
    elif match := words.take(_HOW_MUCH):
        ask.asks, ask.mean = "amount", bool(match["mean"] or words.take(re.compile("on average")))
    elif match := words.take(_UNTIL_WHEN):
        ask.asks, ask.unit = "dates", granularity(match[2])
        ask.edge = "start" if match[1] == "since" else "end"
    elif match := next(filter(None, map(words.take, _WHEN)), None):
        ask.asks, ask.unit = "dates", granularity(match["unit"])
    elif words.take(_HAPPENED):
        ask.asks = "events"
    elif words.take(_YES_NO):
        ask.asks = "yes_no"
    elif _WH_WORD.search(words.text):
        _take_party(words, ask)
    else:
        raise Refusal(
            "This isn't read as a question. Start it with who, what, which, when, how many or did."
        )
    if ask.asks in ("count", "amount", "length") and (per := _PER_NOUN.search(words.text)):
        ask.per, ask.kind = "?", per[2]
        words.replace(per.start(), per.end(), "?" if per[1] else "")


def _take_party(words: Words, ask: Ask) -> None:
    """Mark the party that is asked for: "which firm was the one to sue X" is "? sue X"."""
    if match := words.take(_TYPE_OF, "?"):
        ask.wh, ask.kind = "what", f"type of {match[1]}"
    elif (match := _WHICH.search(words.text)) and _is_kind(match, words.text):
        ask.wh, ask.kind = "which", match["kind"]
        words.replace(match.start(), match.end(), "?")
    elif match := words.take(_WH_WORD, "?"):
        ask.wh = match[1].replace("whom", "who")
    one = _THE_ONE.search(words.text)
    if one and (not one["kind"] or is_among(one["kind"], KIND_NOUNS)):
        ask.kind = ask.kind or one["kind"] or ""
        passive = " was" if re.match(r" \w+ed by\b", words.text[one.end() :]) else ""
        passive = " was" if one[0].endswith(" be") else passive
        words.replace(one.start(), one.end(), f"{one['preposition'] or ''} ?{passive}")


def _is_kind(match: re.Match[str], text: str) -> bool:
    """Tell "what club signed X" from "what caused X"."""
    head = match["kind"].split()[-1]
    if head in FUNCTION_WORDS and head != "one":
        return False
    before_auxiliary = re.match(rf" {AUXILIARY}\b", text[match.end() :])
    is_known = is_among(head, KIND_NOUNS)
    return (
        is_known or bool(before_auxiliary) or (match["wh"] == "which" and not head.endswith("ed"))
    )
