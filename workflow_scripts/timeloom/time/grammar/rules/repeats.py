"""Times that recur: "every Monday", "January 31 of each year", "every two weeks", "monthly"."""

from timeloom.time.grammar.forms import Form, Length, Part, Repeat, Weekday
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.rules.clock_times import PARTS_OF_DAY

_DAYS = ("mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays")

lexicon("WEEKDAYS", {name: Weekday(number) for number, name in enumerate(_DAYS)})
lexicon(
    None,
    {
        "hourly": Repeat(Length.of(1, "hour")),
        "daily|nightly": Repeat(Length.of(1, "day")),
        "weekly": Repeat(Length.of(1, "week")),
        "fortnightly": Repeat(Length.of(2, "week")),
        "monthly": Repeat(Length.of(1, "month")),
        "quarterly": Repeat(Length.of(3, "month")),
        "semi [-] {annual|annually}|semiannual|semiannually": Repeat(Length.of(6, "month")),
        "annual|annually|yearly": Repeat(Length.of(1, "year")),
    },
)


@rule("{each|every} [COUNT] MEASURE", "{each|every} {other|ORDINAL:count} MEASURE")
def every_length(measure: Length, words: list[str], count: float = 1) -> Form:
    return Repeat(measure.times(2 if "other" in words else count))


@rule("{each|every} SOME:_some MEASURE")
def every_so_often(_some: bool, measure: Length) -> Form:
    return Repeat(Length.of(None, measure.unit))


@rule("{each|every} [other] PERIOD", "PERIOD [of|in] {each|every} [*] {year|month|week}")
def every_occurrence(period: Form) -> Form | None:
    return Repeat(period) if period.cycle else None


@rule("[the] NTH [day] of {each|every} [*] month")
def every_day_of_month(nth: int) -> Form:
    return Repeat(Part("day", nth))


@rule("[the] NTH:_nth WEEKDAY {of|in} {each|every} month", "every NTH:_nth WEEKDAY")
def every_nth_weekday(_nth: int, weekday: int) -> Form:
    return Repeat(Weekday(weekday))


@rule("WEEKDAYS")
def on_weekdays(weekdays: Weekday) -> Form:
    return Repeat(weekdays)


@rule("WEEKDAY {mornings|afternoons|evenings|nights}")
def on_parts_of_weekdays(weekday: int, words: list[str]) -> Form:
    return Repeat(Weekday(weekday), clock=PARTS_OF_DAY[words[-1].removesuffix("s")])


@rule("{each|every} DAY_PART")
def every_part_of_day(day_part: str) -> Form:
    return Repeat(Length.of(1, "day"), clock=day_part)
