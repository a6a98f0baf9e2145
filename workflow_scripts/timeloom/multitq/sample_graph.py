"""A fictional graph with the habits of a real one: hubs, repeated partners and busy spells."""

import random
from collections.abc import Sequence

from timeloom.kg.facts import Fact
from timeloom.time.period import Period, period_around

_COUNTRIES = (
    "Avaloria", "Brenmark", "Caldonia", "Dravenia", "Elmoria", "Fennland", "Galdria", "Hestovia",
    "Isterra", "Jorvania", "Kelmark", "Lumeria", "Morvath", "Norvessa", "Ostrelia",
)  # fmt: skip
_ROLES = ("Police", "Foreign Affairs", "Citizen", "Head of Government")
_STORIES = 900
_FIRST_DAY, _LAST_DAY = Period.of(2031).first, Period.of(2033).last


def sample_graph(relations: Sequence[str], seed: int) -> list[Fact]:
    rng = random.Random(seed)
    actors = [*_COUNTRIES, *(f"{role} ({country})" for role in _ROLES for country in _COUNTRIES)]
    prominence = [1 / (3 + rank) for rank in range(len(actors))]
    relation_shares = [1 / (1 + rank) for rank in range(len(relations))]
    facts: dict[Fact, None] = {}
    for _ in range(_STORIES):
        subject, target = rng.choices(actors, prominence, k=2)
        (relation,) = rng.choices(relations, relation_shares)
        peak = rng.randint(_FIRST_DAY, _LAST_DAY)
        for _ in range(rng.randint(1, 8) if subject != target else 0):
            day = round(rng.gauss(peak, 90))
            if _FIRST_DAY <= day <= _LAST_DAY:
                date = period_around(day, "day")
                facts[Fact(subject, relation, target, date, date)] = None
    return list(facts)
