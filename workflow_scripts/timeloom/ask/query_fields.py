"""An answer's `query`, which tells the user how the question was read."""

from typing import Any

from timeloom.kg import tree
from timeloom.kg.index import FOREVER
from timeloom.kg.selecting import window
from timeloom.kg.tree_json import to_json
from timeloom.kg.tree_words import anchor_name, chain, in_words
from timeloom.time.period import period_around

_ONE_FACT_FIELDS = (
    "subject", "relation", "object", "earliest", "latest", "anchor", "side", "order", "granularity",
    "moment", "either_way",
)  # fmt: skip
_ASKS = {
    tree.Dates: "dates",
    tree.Exists: "yes_no",
    tree.Compare: "yes_no",
    tree.Events: "events",
    tree.Length: "length",
    tree.Gap: "length",
    tree.Total: "amount",
    tree.Groups: "groups",
}


def main_selection(node: tree.Tree) -> tree.Selection | None:
    """Return the facts that a question is about, or None if it joins two selections."""
    match node:
        case tree.Count(of) | tree.Exists(of):
            return main_selection(of)
        case tree.Top(groups) | tree.Having(groups):
            return groups.facts
        case tree.Combine() | tree.Compare() | tree.Gap():
            return None
    return node if isinstance(node, tree.Selection) else node.facts


def query_fields(node: tree.Question) -> dict[str, Any]:
    """The fields of a single fact describe the main selection, and are null if there is none."""
    fields: dict[str, Any] = {"reading": in_words(node), **dict.fromkeys(_ONE_FACT_FIELDS)}
    fields["asks"] = _ASKS.get(type(node), "names")
    if isinstance(node, tree.Count):
        fields["asks"] = "name_count" if isinstance(node.of, tree.NameSet) else "fact_count"
    if selection := main_selection(node):
        fields |= _selection_fields(selection)
        if isinstance(node, tree.Dates):
            fields["granularity"] = node.granularity
    return fields | {"tree": to_json(node)}


def _selection_fields(selection: tree.Selection) -> dict[str, Any]:
    fields: dict[str, Any] = {"granularity": "day"}
    first, last = -FOREVER, FOREVER
    for node in chain(selection):
        match node:
            case tree.When():
                days = window(node)
                first, last = max(first, days[0]), min(last, days[1])
            case tree.Relative() | tree.Succession():
                fields["anchor"], fields["side"] = anchor_name(node), node.side
                if isinstance(node, tree.Relative) and node.side == "same":
                    fields["side"], fields["granularity"] = "in", node.granularity
            case tree.Nth(_, n) if abs(n) == 1:
                fields["order"] = "first" if n > 0 else "last"
            case tree.Moment(_, edge):
                fields["moment"] = edge
            case tree.Facts():
                for part in tree.PARTS:
                    fields[part] = next(iter(tree.choices(getattr(node, part))), None)
                fields["either_way"] = node.either_way
    for name, day in (("earliest", first), ("latest", last)):
        fields[name] = None if abs(day) == FOREVER else period_around(day, "day").iso()
    return fields
