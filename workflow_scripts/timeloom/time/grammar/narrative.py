"""The time that a text has reached, from which "the next day" and a bare "5 March" are counted."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from timeloom.time.grammar.forms import (
    Expression,
    Form,
    Shift,
    Then,
    Today,
    Unit,
    Weekday,
    stated_month,
    stated_year,
)
from timeloom.time.grammar.intervals import Interval
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.tense import Leaning

# In characters: how far back the words that bring in a date stand, and a date stays in view.
_REACH, _IN_VIEW = 60, 400
# And how far back a date in passing may stand, and still be the one that "that year" means.
_CLOSE_BY = 150
# A story moves on by up to so many days without saying so. Anything more is a leap.
_LONGEST_STEP = 92
# A history has more than so many dates of long ago for each one that is near its own date.
_OLD_DATES_TO_EACH_RECENT = 3
_MIDYEAR = 6

_BLANK_LINE = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"[.!?;][\"”')]*\s+[A-Z\"“]")
_OPENS_SENTENCE = re.compile(
    r"(?:\A|[.!?:;][\"”')]*\s|\n)\s*(?:(?:But|And|Then|However|Meanwhile|Finally|Back|Also),?\s+)?"
    r"(?i:(?:in|on|during|by|throughout|from|between|at)\s+)?$"
)
_DATES_A_CLAUSE = compiled(
    r"\b(?:in|on|during|by|throughout|from|between|at|before|after|until|to|and|of)(?: the)? $"
    r"|[-–(]$"
)
_IN_BRACKETS = re.compile(r"\([^()]*$")
_OPENS_WITH_THE = re.compile(r"(?:\A|[.!?]\s|\n)\s*The\s+$")
_LOOKS_BACK = compiled(r"\b(?:since|dat\w+ (?:back to|from)|as (?:early|far back) as) $")
_PLUPERFECT = compiled(r"\bhad\b(?! to\b)[^.;,]*$")


class Mention(NamedTuple):
    """A date that the text has passed."""

    expression: Expression
    interval: Interval
    opens_sentence: bool


class Landmark(NamedTuple):
    """A date that spells out its year: where it stands, and its month, counted from year 0."""

    position: int
    month: int


class Genre(NamedTuple):
    """A history has `landmarks`. A text that `is_current` speaks of the days around its writing."""

    landmarks: Sequence[Landmark] = ()
    is_current: bool = False


def genre_of(expressions: Sequence[Expression], today: Interval | None) -> Genre:
    """A text is a history if its dates of long ago far outnumber its recent ones."""
    landmarks, recent, long_ago = [], 0, 0
    for expression in expressions:
        year = stated_year(expression.form)
        is_stated = bool(year and not year.short)
        if year and is_stated:
            month = stated_month(expression.form) or _MIDYEAR
            landmarks.append(Landmark(expression.start, 12 * year.number + month))
        if _is_near_today(expression.form, today):
            recent += 1
        elif is_stated:
            long_ago += 1
    # With a date of its own to go by, a text needs more to show that it is not news.
    fewest = _OLD_DATES_TO_EACH_RECENT * recent + (2 if today else 0)
    return Genre(landmarks if long_ago > fewest else (), is_current=recent > 0)


def _is_near_today(form: Form, today: Interval | None) -> bool:
    if year := stated_year(form):
        return bool(today and year.number >= today.year - 1)
    *_, root = form.chain()
    return isinstance(root, Today) or (isinstance(form, Weekday) and form.cycle == "week")


class Narrative:
    """Follows the dates of one text, or of one passage of it, in order.

    `last` is the latest date, and `scene` the latest that the story has moved to. `quarter` is the
    one whose results are under discussion.
    """

    def __init__(self, text: str, today: Interval | None, genre: Genre) -> None:
        self._text, self._today = text, today
        self._landmarks, self._is_current = genre
        self._opening: Mention | None = None
        self.last: Mention | None = None
        self.scene: Mention | None = None
        self.quarter: Interval | None = None

    @property
    def is_history(self) -> bool:
        return bool(self._landmarks)

    @property
    def present(self) -> Interval | None:
        """The time that the text is on: a history's scene, or else the document's date."""
        return self.scene.interval if self.scene and self.is_history else self._today

    def add(self, expression: Expression, interval: Interval) -> None:
        form = expression.form
        opens_sentence = bool(_OPENS_SENTENCE.search(self._lead(expression)))
        mention = Mention(expression, interval, opens_sentence)
        if opens_sentence:
            self._opening = mention
        if (
            isinstance(form, Shift)
            and isinstance(form.base, Then)
            and (form.sign < 0 or form.stays)
        ):
            # "A year earlier" and "that month" leave the story where it was.
            return
        is_compared = self.quarter and interval.year < self.quarter.year and not opens_sentence
        if interval.unit == "quarter" and not is_compared:
            self.quarter = interval
        self.last = mention
        if self._moves_the_scene(mention):
            self.scene = mention

    def lose_the_day(self) -> None:
        """After a day that can't be placed, "the next day" can't be placed either."""
        self.last = None

    def _moves_the_scene(self, mention: Mention) -> bool:
        """A date that is mentioned in passing leaves the story where it was."""
        expression, interval, scene = mention.expression, mention.interval, self.scene
        if interval.unit in ("decade", "century"):
            return False
        if not scene or not self.is_history:
            return True
        is_year = interval.unit == "year"
        if is_year and interval.contains(scene.interval) and not expression.form.mod:
            return False
        if mention.opens_sentence:
            return True
        days, lead = interval.days_from(scene.interval), self._lead(expression)
        if _LOOKS_BACK.search(lead) or (days < 0 and _PLUPERFECT.search(lead)):
            return False
        if interval.unit == "season" and expression.form.cycle:
            return False
        # "The 1967 session began on 11 January" moves on, but "the 1923 treaty" is only recalled.
        is_subject = days > 0 and _OPENS_WITH_THE.search(lead)
        if is_year and not (is_subject or _DATES_A_CLAUSE.search(lead)):
            return False
        return abs(days) <= _LONGEST_STEP or self._story_follows(mention, scene)

    def _story_follows(self, leap: Mention, scene: Mention) -> bool:
        """Whether the next date that has a year goes on from a leap, and not from the scene."""
        place = bisect_right(self._landmarks, leap.expression.start, key=lambda mark: mark.position)
        if place == len(self._landmarks):
            return True
        ahead = self._landmarks[place].month
        from_leap, from_scene = leap.interval.months_to(ahead), scene.interval.months_to(ahead)
        is_flashback = leap.interval.first < scene.interval.first
        return abs(from_leap) < abs(from_scene) and (is_flashback or from_leap >= 0)

    def _lead(self, expression: Expression) -> str:
        """The words before an expression. A cut text never looks like the start of a sentence."""
        start = expression.start - _REACH
        return (
            self._text[: expression.start]
            if start <= 0
            else f"…{self._text[start : expression.start]}"
        )

    def is_in_view(self, mention: Mention, expression: Expression) -> bool:
        """Whether a mention stands shortly before an expression, in the same paragraph."""
        start, end = mention.expression.end, expression.start
        return end - start < _IN_VIEW and not _BLANK_LINE.search(self._text, start, end)

    def antecedent(self, expression: Expression) -> Mention | None:
        """What "that year" is counted from. In a history, a date close by outranks the scene."""
        last = self.last
        if not (last and self.is_history):
            return last
        is_close = expression.start - last.expression.end < _CLOSE_BY
        lead = self._lead(last.expression)
        dates_a_clause = _DATES_A_CLAUSE.search(lead) and not _IN_BRACKETS.search(lead)
        return last if is_close and dates_a_clause else self.scene

    def looks_back(self, expression: Expression) -> bool:
        """Whether the words before a date put it before the scene, as "since" and "had" do."""
        lead = self._lead(expression)
        return bool(_LOOKS_BACK.search(lead) or _PLUPERFECT.search(lead))

    def frame_for(self, expression: Expression, cycle: Unit, leaning: Leaning) -> Interval | None:
        """The period that opens the sentence: "Last year, the firm closed its depot in March"."""
        frame = self._opening
        if not frame or frame.interval.unit != cycle or not self.is_in_view(frame, expression):
            return None
        if _SENTENCE_END.search(self._text, frame.expression.end, expression.start + 1):
            return None
        days_ahead = frame.interval.days_from(self._today) if self._today else 0
        changes_tense = leaning.is_firm and leaning * days_ahead < 0
        return (
            None if changes_tense or _LOOKS_BACK.search(self._lead(expression)) else frame.interval
        )

    def scene_for(self, expression: Expression, leaning: Leaning) -> Interval | None:
        """The time near which a date with no year lies, unless that is the document's own."""
        scene = self.scene
        if not scene:
            return None
        if self.is_history:
            return None if self._today and leaning == Leaning.FUTURE else scene.interval
        # News tells of long ago only for a paragraph, and a date in passing sets no scene.
        if scene is not self.last or not self.is_in_view(scene, expression):
            return None
        is_dated_finely = scene.interval.unit != "year" and not self._is_current
        if not (scene.opens_sentence or is_dated_finely):
            return None
        if not self._today:
            return scene.interval
        is_long_ago = scene.interval.year < self._today.year - 1
        return scene.interval if is_long_ago and leaning == Leaning.PAST else None
