"""The time that a text has reached, from which "the next day" and a bare "5 March" are counted."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from timeloom.time.grammar.forms import Expression, Form, Shift, Then, Today, Unit, Weekday, stated_month, stated_year
from timeloom.time.grammar.intervals import Interval, around
from timeloom.time.period import Period
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.tense import Leaning

P=dict(near=92,back=1.5,ahead=0.25,aback=1,cap=800,margin=0,para=1.5,ypen=240,fpen=0)
_REACH = 60
_SAME_PASSAGE = 400
_BLANK_LINE = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"[.!?;][\"”')]*\s+[A-Z\"“]|\n\s*\n")
_OPENS_SENTENCE = re.compile(
    r"(?:\A|[.!?:;][\"”')]*\s|\n)\s*(?:(?:But|And|Then|However|Meanwhile|Finally|Back|Also),?\s+)?"
    r"(?i:(?:in|on|during|by|throughout|from|between|at)\s+)?$"
)
_LOOKS_BACK = compiled(r"\b(?:since|back (?:in|to)|dating from|as (?:early|far back) as) $")
_DATES_A_CLAUSE = compiled(r"\b(?:in|on|during|by|throughout|from|between|at|before|after|until|to|and|of)(?: the)? $|[-–(]$")
_PLUPERFECT = compiled(r"\bhad\b(?! to\b)[^.;,]*$")


class Mention(NamedTuple):
    """A date that the text has passed."""

    expression: Expression
    interval: Interval
    opens_sentence: bool


def is_history(forms: Sequence[Form], today: Interval | None) -> bool:
    """Whether a text tells of times long past, rather than of the days around its writing."""
    years = [year.number for form in forms if (year := stated_year(form)) and not year.short]
    long_past = [year for year in years if not today or year < today.year - 1]
    near_today = len(years) - len(long_past) + sum(map(_is_near_today, forms))
    return len(long_past) > 3 * near_today + (2 if today else 0)


def _is_near_today(form: Form) -> bool:
    *_, root = form.chain()
    return isinstance(root, Today) or (isinstance(form, Weekday) and form.cycle == "week")


class Narrative:
    """Follows the dates of one text, or of one passage of it, in order."""

    def __init__(self, text: str, today: Interval | None, history: bool, expressions: Sequence[Expression]) -> None:
        self._stated = [(e.start, around(Period.of(y.number, m if (m := stated_month(e.form)) and m <= 12 and m > 0 else None).first, "month" if m else "year")) for e in expressions if (y := stated_year(e.form)) and not y.short and abs(y.number) < 9000]
        self._text, self._today, self.history = text, today, history
        self.last: Mention | None = None
        self.scene: Mention | None = None
        self.quarter: Interval | None = None
        self._frame: Mention | None = None

    def add(self, expression: Expression, interval: Interval) -> None:
        form = expression.form
        before = self._text[max(0, expression.start - _REACH) : expression.start]
        mention = Mention(expression, interval, bool(_OPENS_SENTENCE.search(before)))
        is_from_then = isinstance(form, Shift) and isinstance(form.base, Then)
        if is_from_then and (form.sign < 0 or not form.length.amounts[0].count):
            # "A year earlier" and "that month" leave the story where it was.
            if mention.opens_sentence:
                self._frame = mention
            return
        if interval.unit == "quarter" and not (self.quarter and interval.days_from(self.quarter) < -200):
            self.quarter = interval
        if mention.opens_sentence:
            self._frame = mention
        self.last = mention
        if self._moves_the_scene(mention, before):
            self.scene = mention

    def lose(self, expression: Expression) -> None:
        """After a date that can't be placed, "the next day" can't be placed either."""
        if expression.form.grain == "day" and expression.sure:
            self.last = None

    def _moves_the_scene(self, mention: Mention, before: str) -> bool:
        """A date that is mentioned in passing leaves the story where it was."""
        expression, interval, scene = mention.expression, mention.interval, self.scene
        if interval.unit in ("decade", "century"):
            return False
        if not scene or not self.history:
            return True
        if interval.unit == "year" and interval.contains(scene.interval) and not expression.form.mod:
            return False
        if mention.opens_sentence:
            return True
        days = interval.days_from(scene.interval)
        if _LOOKS_BACK.search(before) or (days < 0 and _PLUPERFECT.search(before)):
            return False
        if interval.unit == "season" and expression.form.cycle:
            return False
        if abs(days) <= P['near'] and (interval.unit != "year" or _DATES_A_CLAUSE.search(before)):
            return True
        # After a leap, the next date that has its year shows whether the story followed.
        ahead = self.stated_after(expression)
        if not ahead:
            return interval.unit != "year" or bool(_DATES_A_CLAUSE.search(before))
        return abs(ahead.days_from(interval)) < abs(ahead.days_from(scene.interval)) and (days < 0 or ahead.days_from(interval) >= 0 and (interval.unit != "year" or bool(_DATES_A_CLAUSE.search(before))))

    def stated_after(self, expression: Expression) -> Interval | None:
        """The month or year of the next date in the text that spells out its year."""
        place = bisect_right(self._stated, expression.start, key=lambda stated: stated[0])
        return self._stated[place][1] if place < len(self._stated) else None

    def _is_far(self, mention: Mention, expression: Expression) -> bool:
        start, end = mention.expression.end, expression.start
        return end - start >= _SAME_PASSAGE or bool(_BLANK_LINE.search(self._text, start, end))

    def frame_for(self, expression: Expression, cycle: Unit | None, leaning: Leaning) -> Interval | None:
        """The period that opens the sentence: "Last year, the firm closed its depot in March"."""
        frame = self._frame
        if not frame or frame.interval.unit != cycle or self._is_far(frame, expression):
            return None
        if _SENTENCE_END.search(self._text, frame.expression.end, expression.start + 1):
            return None
        if self._today and leaning * frame.interval.days_from(self._today) < 0 and abs(leaning) == 2:
            return None
        if _LOOKS_BACK.search(self._text, max(0, expression.start - _REACH), expression.start):
            return None
        return frame.interval

    def scene_for(self, expression: Expression, leaning: Leaning) -> Interval | None:
        """The time near which a date with no year lies, unless that is the document's own."""
        scene = self.scene
        if not scene:
            return None
        if self.history:
            is_of_today = self._today and leaning == Leaning.FUTURE
            return None if is_of_today else scene.interval
        # News tells of long ago only for a paragraph, and a year in passing sets no scene.
        if scene is not self.last or self._is_far(scene, expression):
            return None
        if scene.interval.unit == "year" and not scene.opens_sentence:
            return None
        if self._today and (scene.interval.year >= self._today.year - 1 or leaning != Leaning.PAST):
            return None
        return scene.interval

    def looks_back(self, expression: Expression) -> bool:
        """Whether the words before a date put it before the scene, as "since" and "had" do."""
        before = self._text[max(0, expression.start - _REACH) : expression.start]
        return bool(_LOOKS_BACK.search(before) or _PLUPERFECT.search(before))

    def words_of(self, expression: Expression) -> str:
        return self._text[expression.start : expression.end].lower()
