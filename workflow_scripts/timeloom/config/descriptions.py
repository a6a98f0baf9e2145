"""What each key of a section means, read from the docstring under its definition."""

import ast
import inspect
from itertools import pairwise

from timeloom.config.base import Section


def key_meanings(section: type[Section]) -> dict[str, str]:
    """A key that only changes an inherited default keeps its inherited meaning.

    pydantic's `use_attribute_docstrings` would parse these files at every start of every job.
    """
    meanings = {}
    for ancestor in reversed(section.__mro__):
        if not issubclass(ancestor, Section):
            continue
        (definition,) = ast.parse(inspect.getsource(ancestor)).body
        assert isinstance(definition, ast.ClassDef)
        for statements in pairwise(definition.body):
            match statements:
                case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(meaning))):
                    meanings[key] = meaning
    return meanings
