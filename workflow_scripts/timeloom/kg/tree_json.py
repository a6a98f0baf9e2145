"""A query tree as JSON: each node is an object with its operator under "op", and its fields."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from timeloom.errors import InputError
from timeloom.kg import tree
from timeloom.kg.query import Query
from timeloom.time.period import Period
from timeloom.time.reading import read_date

_OPERATORS: dict[str, Any] = {node.__name__: node for node in get_args(tree.Tree)}
_DEEPEST = 40


def to_json(node: Any) -> Any:
    """Return a tree as plain values. Fields that have their default are left out."""
    if isinstance(node, Period):
        return node.iso()
    operator = type(node).__name__
    if _OPERATORS.get(operator) is type(node):
        content = {"op": operator}
        for name, default in _defaults(operator).items():
            if (value := getattr(node, name)) != default:
                content[name] = value if isinstance(value, str) else to_json(value)
        return content
    return list(node) if isinstance(node, tuple) else node


def from_json(content: Any, depth: int = 0) -> tree.Tree:
    """Return the tree that `to_json` gave, or raise InputError."""
    if depth > _DEEPEST:
        raise InputError(f"A query may be at most {_DEEPEST} operators deep.")
    name = content.get("op") if isinstance(content, Mapping) else None
    if not isinstance(name, str) or name not in _OPERATORS:
        raise InputError(f"A query is an object whose “op” is one of: {', '.join(_OPERATORS)}.")
    known = _defaults(name)
    fields = {key: value for key, value in content.items() if key != "op"}
    for key, value in fields.items():
        if key not in known:
            raise InputError(f"{name} has no field “{key}”. It has: {', '.join(known)}.")
        if isinstance(value, Mapping):
            fields[key] = from_json(value, depth + 1)
        elif key in ("period", "through") and value is not None:
            try:
                fields[key] = read_date(str(value))
            except ValueError as error:
                raise InputError(f"{name}.{key}: {error}.") from None
    try:
        node: tree.Tree = _validator(name).validate_python(fields)
    except ValidationError as error:
        key = error.errors()[0]["loc"][0]
        problem = f"can't be {content[key]!r}" if key in content else "is missing"
        raise InputError(f"{name}.{key} {problem}.") from None
    if getattr(node, "n", 1) == 0 or getattr(node, "k", 1) < 1:
        raise InputError(f"{name} counts from 1.")
    return node


@functools.cache
def _defaults(operator: str) -> dict[str, Any]:
    if operator == "Query":
        return {name: Query._field_defaults.get(name, ...) for name in Query._fields}
    return {field.name: field.default for field in dataclasses.fields(_OPERATORS[operator])}


@functools.cache
def _validator(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_OPERATORS[name])
