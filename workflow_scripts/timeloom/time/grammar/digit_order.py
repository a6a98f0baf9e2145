"""What a document shows about its dates in digits: which comes first, and the century of "98"."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from timeloom.config.base import DateOrder
from timeloom.time.grammar.forms import Form, Numeric, Part, Year, stated_month, stated_year
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.tense import Leaning

# How far after the document's date a year of two digits may lie, by the tense of its sentence.
_YEARS_AHEAD = {Leaning.PAST: 1, Leaning.FUTURE: 70}
_USUAL_YEARS_AHEAD = 20
# With no year to go by, POSIX's rule holds: 69 is 1969, and 68 is 2068.
_POSIX_LATEST_YEAR = 2068
_LEAP_YEAR = 2000


class DigitConventions:
    """Learns from all the forms of one document."""

    def __init__(self, forms: Sequence[Form], setting: Setting) -> None:
        self._setting = setting
        stated = [(form, year) for form in forms if (year := stated_year(form)) and not year.short]
        years = [year.number for _, year in stated if year.number >= 1000]
        self._near_year = setting.written.year if setting.written else max(years, default=None)
        self._spelled_days = {
            (year.number, stated_month(form), form.nth)
            for form, year in stated
            if isinstance(form, Part) and form.unit == "day"
        }
        # Dates with dots and dates with slashes don't vouch for each other's order.
        self._shown: dict[bool, set[DateOrder]] = {False: set(), True: set()}
        for form in forms:
            if isinstance(form, Numeric) and len(orders := self._orders_shown_by(form)) == 1:
                self._shown[form.dotted].update(orders)

    def full_year(self, year: Year, leaning: Leaning = Leaning.NEITHER) -> int:
        if not year.short:
            return year.number
        if self._near_year is None:
            latest = _POSIX_LATEST_YEAR
        elif self._setting.written and leaning.is_firm:
            latest = self._near_year + _YEARS_AHEAD[leaning]
        else:
            latest = self._near_year + _USUAL_YEARS_AHEAD
        return latest - (latest - year.number) % 100

    def month_and_day(self, form: Numeric) -> tuple[int, int] | None:
        """None if they can't be told apart. Raises ValueError if neither order gives a date."""
        readings = self._readings(form)
        if not readings:
            raise ValueError("there is no such date")
        orders = set(readings) if len(set(readings.values())) == 1 else self._likely_orders(form)
        days = {readings[order] for order in orders}
        return (min(days).month, min(days).day) if len(days) == 1 else None

    def _likely_orders(self, form: Numeric) -> set[DateOrder]:
        shown = self._shown[form.dotted]
        if len(shown) == 1:
            return shown
        if self._setting.order:
            return {self._setting.order}
        readings = self._readings(form)
        as_written = {order for order, day in readings.items() if day == self._setting.written}
        # Dates with dots put the day first wherever they are in use.
        usual: set[DateOrder] = {"day_first"} if form.dotted else set()
        return shown or as_written or usual

    def _readings(self, form: Numeric) -> dict[DateOrder, date]:
        year = self.full_year(form.base) if isinstance(form.base, Year) else _LEAP_YEAR
        readings: dict[DateOrder, date] = {}
        with suppress(ValueError):
            readings["month_first"] = date(year, form.first, form.second)
        with suppress(ValueError):
            readings["day_first"] = date(year, form.second, form.first)
        return readings

    def _orders_shown_by(self, form: Numeric) -> list[DateOrder]:
        """The order that a date gives away: by itself, or by being spelled out elsewhere."""
        readings = self._readings(form)
        if len(readings) < 2:
            return list(readings)
        return [
            order for order, day in readings.items() if day.timetuple()[:3] in self._spelled_days
        ]
