"""Declining to answer."""

from collections.abc import Sequence
from typing import Literal

Cause = Literal[
    "unknown_name", "ambiguous_name", "unknown_relation", "not_understood", "no_facts", "uncertain"
]


class Refusal(Exception):
    """Raised when a question can't be answered.

    The message becomes the answer's `reason`. `suggestions` are names or relations of the graph.
    """

    def __init__(
        self, reason: str, cause: Cause = "not_understood", suggestions: Sequence[str] = ()
    ) -> None:
        super().__init__(reason)
        self.cause, self.suggestions = cause, list(suggestions)


def listed(items: Sequence[str], most: int = 8) -> str:
    """Join the first items with semicolons, since names and labels may contain commas."""
    text = "; ".join(items[:most])
    return f"{text}; and {len(items) - most} more" if len(items) > most else text
