"""Days with names: "Christmas Eve", "Easter Sunday 2019", "Black Friday"."""

import functools
from datetime import date, timedelta
from typing import Literal

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter
from holidays import country_holidays

from timeloom.time.grammar.forms import Holiday
from timeloom.time.grammar.parser import lexicon

_ON_A_FIXED_DAY = {
    "new {year's|years} day|new year's <ends>": (1, 1),
    "australia day": (1, 26),
    "groundhog day": (2, 2),
    "[st [.]|saint] {valentine's|valentines} day": (2, 14),
    "international women's day": (3, 8),
    "ides of march": (3, 15),
    "{st [.]|saint} {patrick's|patricks} day": (3, 17),
    "april {fool's|fools'|fools} day": (4, 1),
    "earth day": (4, 22),
    "anzac day": (4, 25),
    "may day": (5, 1),
    "cinco de mayo": (5, 5),
    "juneteenth": (6, 19),
    "canada day": (7, 1),
    "independence day": (7, 4),
    "bastille day": (7, 14),
    "halloween|hallowe'en": (10, 31),
    "all {saints'|saints} day": (11, 1),
    "guy fawkes {day|night}|bonfire night": (11, 5),
    "{veterans|veterans'|veteran's|armistice|remembrance} day": (11, 11),
    "{christmas|xmas} eve": (12, 24),
    "{christmas|xmas} [day]": (12, 25),
    "boxing day": (12, 26),
    "new {year's|years} eve|hogmanay": (12, 31),
}
_DAYS_FROM_EASTER = {
    "shrove tuesday|mardi gras|pancake day": -47,
    "ash wednesday": -46,
    "mothering sunday": -21,
    "palm sunday": -7,
    "{maundy|holy} thursday": -3,
    "good friday": -2,
    "{holy|easter} saturday": -1,
    "easter [sunday|day]": 0,
    "easter monday": 1,
    "ascension day": 39,
    "pentecost [sunday]|whit sunday|whitsun": 49,
    "whit monday": 50,
}
# The country and the name under which the `holidays` library lists a day, and the days from it.
_LISTED = {
    "{martin luther king [jr [.]]|mlk} day": ("US", "Martin Luther King Jr. Day", 0),
    "{presidents|presidents'|president's} day": ("US", "Washington's Birthday", 0),
    "{mother's|mothers'|mothers} day": ("US", "Mother's Day", 0),
    "memorial day": ("US", "Memorial Day", 0),
    "{father's|fathers'|fathers} day": ("US", "Father's Day", 0),
    "labor day": ("US", "Labor Day", 0),
    "columbus day": ("US", "Columbus Day", 0),
    "thanksgiving [day]": ("US", "Thanksgiving", 0),
    "black friday": ("US", "Thanksgiving", 1),
    "cyber monday": ("US", "Thanksgiving", 4),
    "{chinese|lunar} new year ['s day]": ("SG", "Chinese New Year", 0),
    "diwali|deepavali": ("IN", "Diwali", 0),
    "eid {al|ul} [-] fitr": ("SA", "Eid al-Fitr", 0),
    "eid {al|ul} [-] adha": ("SA", "Eid al-Adha", 0),
    "rosh {hashanah|hashana}": ("IL", "Rosh Hashanah", 0),
    "yom kippur": ("IL", "Yom Kippur", 0),
}
_YEARS_LISTED_FOR_INDIA = range(2001, 2036)
_GREGORIAN_EASTERS = range(1583, 4100)


def _from_easter(days: int, method: Literal[2, 3], year: int) -> date | None:
    return easter(year, method) + timedelta(days) if year in _GREGORIAN_EASTERS else None


@functools.cache
def _listed(country: str, name: str, days: int, year: int) -> date | None:
    if country == "IN" and year not in _YEARS_LISTED_FOR_INDIA:
        return None
    categories = ("public", "unofficial") if country == "US" else ("public",)
    calendar = country_holidays(
        country, years=year, categories=categories, observed=False, language="en_US"
    )
    first = min(calendar.get_named(name), default=None)
    return first and first + timedelta(days)


for _name, (_month, _day) in _ON_A_FIXED_DAY.items():
    lexicon(None, {_name: Holiday(functools.partial(date, month=_month, day=_day))})
for _name, _days in _DAYS_FROM_EASTER.items():
    lexicon(None, {_name: Holiday(functools.partial(_from_easter, _days, EASTER_WESTERN))})
for _name, _entry in _LISTED.items():
    lexicon(None, {_name: Holiday(functools.partial(_listed, *_entry))})
lexicon(
    None, {"orthodox easter [sunday]": Holiday(functools.partial(_from_easter, 0, EASTER_ORTHODOX))}
)
