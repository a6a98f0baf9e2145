"""The tables that describe the graph and its questions, with the paper's figures alongside."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from timeloom.multitq.questions.categories import CATEGORY_SIZES
from timeloom.multitq.questions.tables import FOLDS
from timeloom.time.period import GRANULARITIES
from timeloom.workflow.report.layouts import GRANULAR_CATEGORIES
from timeloom.workflow.report.tables import published

# Each column's values by row name.
Columns = Mapping[str, Mapping[str, Any]]


class Counts(NamedTuple):
    title: str
    ours: Columns
    published: Columns

    @property
    def rows(self) -> list[str]:
        return [*dict.fromkeys(name for column in self.ours.values() for name in column)]


def count_tables(details: Mapping[str, Any]) -> list[Counts]:
    """`details` are the graph lane's."""
    paper, sets = published()["counts"], details["sets"]
    categories = {
        name: {
            category: counts_of_set["categories"].get(category, 0) for category in CATEGORY_SIZES
        }
        | {"all": counts_of_set["questions"]}
        for name, counts_of_set in sets.items()
    }
    granularities: dict[str, dict[str, int]] = {}
    for unit in GRANULARITIES:
        counts = {
            category: sum(sets[f]["granularities"].get(f"{category},{unit}", 0) for f in FOLDS)
            for category in GRANULAR_CATEGORIES
        }
        granularities[unit] = counts | {"all": sum(counts.values())}
    core = {name: counts_of_set["core"] for name, counts_of_set in sets.items()}
    generation = {key: n for key, n in details["questions"].items() if isinstance(n, int)}
    generation |= {f"dropped: {why}": n for why, n in details["questions"]["dropped"].items()}
    return [
        Counts("The graph (Table 2)", {"ours": details["graph"]}, paper["graph"]),
        Counts("Generation", {"ours": generation}, paper["generation"]),
        Counts("Questions by category (Table 4)", categories, paper["categories"]),
        Counts("Questions by set (Table 6)", core, paper["core"]),
        Counts(
            "Generated questions by granularity (Table 9)", granularities, paper["granularities"]
        ),
    ]
