"""MultiTQ's six categories, and the shapes of query that make up each."""

from collections.abc import Sequence

from timeloom.kg.query import Asked, Constraint, Order
from timeloom.multitq.questions.templates import Shape
from timeloom.time.period import Granularity

# The paper's Table 4, summed over its folds.
CATEGORY_SIZES = {
    "equal": 172_184,
    "before_after": 98_068,
    "first_last": 93_829,
    "equal_multi": 23_313,
    "after_first": 56_070,
    "before_last": 55_886,
}
MULTIPLE = frozenset({"equal_multi", "after_first", "before_last"})

_ENTITY: tuple[Asked, ...] = ("subject", "object")
_TIME: tuple[Asked, ...] = ("time",)
_EITHER_ORDER: tuple[Order, ...] = ("first", "last")
_EITHER_SIDE: tuple[Constraint, ...] = ("before", "after")


def _shapes(
    asked: Sequence[Asked],
    constraints: Sequence[Constraint | None] = (None,),
    orders: Sequence[Order | None] = (None,),
    *,
    anchored: bool = False,
    day: float = 0,
    month: float = 0,
    year: float = 0,
) -> dict[Shape, float]:
    """Return each combination's share of a category. The keywords give each granularity's."""
    shares: dict[Granularity, float] = {"day": day, "month": month, "year": year}
    combinations = len(asked) * len(constraints) * len(orders)
    return {
        Shape(role, constraint, anchored, order, granularity): share / combinations
        for role in asked
        for constraint in constraints
        for order in orders
        for granularity, share in shares.items()
        if share
    }


def _nearest_event_shapes(side: Constraint, order: Order) -> dict[Shape, float]:
    to_a_date = _shapes(_ENTITY, [side], [order], day=0.2, month=0.05, year=0.05)
    return to_a_date | _shapes(_ENTITY, [side], [order], anchored=True, day=0.7)


# Within the first, second and fourth category, granularities follow the paper's Table 9.
SHAPES = {
    "equal": _shapes(_ENTITY, ["in"], day=0.33, month=0.21, year=0.12)
    | _shapes(_TIME, day=0.12, month=0.11, year=0.11),
    "before_after": _shapes(_ENTITY, _EITHER_SIDE, day=0.3, month=0.21, year=0.12)
    | _shapes(_ENTITY, _EITHER_SIDE, anchored=True, day=0.37),
    "first_last": _shapes(_ENTITY, orders=_EITHER_ORDER, day=0.25)
    | _shapes(_TIME, orders=_EITHER_ORDER, day=0.25, month=0.25, year=0.25),
    "equal_multi": _shapes(_ENTITY, ["in"], anchored=True, day=0.1, month=0.17, year=0.28)
    | _shapes(_ENTITY, ["in"], _EITHER_ORDER, month=0.17, year=0.28),
    "after_first": _nearest_event_shapes("after", "first"),
    "before_last": _nearest_event_shapes("before", "last"),
}
