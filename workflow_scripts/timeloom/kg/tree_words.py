"""A query tree in words, so that a user can check how a question was read."""

from collections.abc import Iterator

from timeloom.kg import tree
from timeloom.kg.index import plain_number
from timeloom.kg.query import Query

_COMPARISONS = {
    "=": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
_JOINS = {"both": "both {} and {}", "either": "either {} or {}", "except": "{} except {}"}
_SHOWN_CHOICES = 4


def chain(node: tree.Selection) -> Iterator[tree.Selection]:
    """Yield a selection's operators, from the outermost down to its `Facts`."""
    while not isinstance(node, tree.Facts):
        if isinstance(node, Query):
            node = tree.selection_of(node)
        else:
            yield node
            node = node.facts
    yield node


def names_in(node: object) -> Iterator[tuple[tree.Part, str]]:
    """Yield the entities and the relations that a tree's patterns name."""
    if isinstance(node, Query):
        yield from names_in(tree.selection_of(node))
    elif isinstance(node, tree.Facts):
        for part in tree.PARTS:
            yield from ((part, name) for name in tree.choices(getattr(node, part)))
        yield from (("relation", name) for name in tree.choices(node.converse))
    elif isinstance(node, tree.Tree):
        for child in vars(node).values():
            yield from names_in(child)


def in_words(node: tree.Question) -> str:
    match node:
        case tree.Names(facts, column):
            wanted = "" if column in tree.PARTS else f", asking for {column}"
            return f"{_selection(facts, column)}{wanted}"
        case tree.Dates(facts, unit):
            return f"{_selection(facts)}, asking for the {'date' if unit == 'day' else unit}"
        case tree.Events(facts):
            return f"{_selection(facts)}, asking what happened"
        case tree.Length(facts):
            return f"{_selection(facts)}, asking for the length"
        case tree.Total(facts, column, mean):
            return f"{_selection(facts)}, asking for the {'mean' if mean else 'total'} of {column}"
        case tree.Gap(left, right):
            return f"the time between ({_selection(left)}) and ({_selection(right)})"
        case tree.Combine(how, left, right):
            return _JOINS[how].format(f"({in_words(left)})", f"({in_words(right)})")
        case tree.Count(of) | tree.Exists(of):
            is_names = isinstance(of, tree.NameSet)
            text = in_words(of) if isinstance(of, tree.NameSet) else _selection(of)
            if isinstance(node, tree.Exists):
                return f"{text}, asking for yes or no"
            return f"{text}, asking for the number of {'names' if is_names else 'facts'}"
        case tree.Groups():
            return f"{_selection(node.facts, node.by)}, {_measure(node)} for each {node.by}"
        case tree.Top(groups, k, least):
            best = f"the {k} with" if k > 1 else "the one with"
            return f"{in_words(groups)}, {best} the {'least' if least else 'most'}"
        case tree.Having(groups, comparison, value):
            days = " days" if groups.measure == "length" else ""
            amount = f"{plain_number(float(value))}{days}"
            return f"{in_words(groups)}, where that {_COMPARISONS[comparison]} {amount}"
        case tree.Compare(left, comparison, right):
            other = (
                f"({in_words(right)})" if isinstance(right, tree.Amount) else plain_number(right)
            )
            return f"whether ({in_words(left)}) {_COMPARISONS[comparison]} {other}"


def _measure(groups: tree.Groups) -> str:
    return {
        "facts": "the number of facts",
        "names": f"the number of names as {groups.of}",
        "length": "the length",
        "total": f"the total of {groups.of}",
    }[groups.measure]


def _selection(node: tree.Selection, asked: str | None = None, is_anchor: bool = False) -> str:
    leaf, *operators = reversed(list(chain(node)))
    assert isinstance(leaf, tree.Facts)
    phrases = [_pattern(leaf, asked), *(["in either direction"] if leaf.either_way else [])]
    phrases += [_phrase(operator) for operator in operators if not isinstance(operator, tree.Nth)]
    timed = tree.When | tree.Now | tree.Relative | tree.Succession
    if not is_anchor and not any(isinstance(operator, timed) for operator in operators):
        phrases.append("at any time")
    phrases += [_phrase(operator) for operator in operators if isinstance(operator, tree.Nth)]
    return ", ".join(phrases)


def _pattern(leaf: tree.Facts, asked: str | None) -> str:
    def part(name: tree.Part, converse: tree.Choice = None) -> str:
        names = [
            *tree.choices(getattr(leaf, name)),
            *(f"the converse of {label}" for label in tree.choices(converse)),
        ]
        if len(names) > _SHOWN_CHOICES:
            names[_SHOWN_CHOICES - 1 :] = [f"{len(names) - _SHOWN_CHOICES + 1} others"]
        unnamed = "anything" if name == "relation" else "anyone"
        return " or ".join(names) or ("?" if name == asked else unnamed)

    return f"{part('subject')} | {part('relation', leaf.converse)} | {part('object')}"


def _phrase(node: tree.Selection) -> str:
    match node:
        case tree.When(_, bound, period, through):
            if through is None:
                return f"{bound} {period.iso()}"
            return f"{'from' if bound == 'in' else bound} {period.iso()} to {through.iso()}"
        case tree.Moment(_, edge):
            return f"by its {edge}"
        case tree.Where(_, column, comparison, value):
            text = " or ".join(value) if isinstance(value, tuple) else plain_number(value)
            return f"where {column} {_COMPARISONS[comparison]} {text}"
        case tree.Among(_, part, names):
            others = names if isinstance(names, str) else f"({in_words(names)})"
            return f"where the {part} is among {others}"
        case tree.Relative(_, side, _, unit):
            return f"{f'in the same {unit} as' if side == 'same' else side} {_anchor(node)}"
        case tree.Succession(_, side, _, adjacent):
            return f"{'just ' if adjacent else ''}{side} {_anchor(node)}"
        case tree.Nth(_, n):
            if abs(n) == 1:
                return "the first" if n > 0 else "the last"
            return f"number {abs(n)} from the {'first' if n > 0 else 'last'}"
        case tree.Largest(_, column, k, least):
            return f"the {k if k > 1 else 'one'} with the {'least' if least else 'most'} {column}"
    return "now"


def anchor_name(node: tree.Relative | tree.Succession) -> str | None:
    """Return the name that sets the time, if the anchor only adds that name to the pattern."""
    *_, leaf = chain(node.facts)
    anchor = node.anchor.facts if isinstance(node.anchor, tree.Moment) else node.anchor
    if not isinstance(anchor, tree.Facts):
        return None
    differing = [part for part in tree.PARTS if getattr(anchor, part) != getattr(leaf, part)]
    if len(differing) == 1 and getattr(leaf, differing[0]) is None:
        return " or ".join(tree.choices(getattr(anchor, differing[0])))
    return None


def _anchor(node: tree.Relative | tree.Succession) -> str:
    name = anchor_name(node) if isinstance(node.anchor, tree.Facts) else None
    text = name or f"({_selection(node.anchor, is_anchor=True)})"
    return f"{text} with the same {' and '.join(node.shared)}" if node.shared else text
