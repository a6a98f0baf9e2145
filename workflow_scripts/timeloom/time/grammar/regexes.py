"""Regular expressions for the words around a date, which may be wrapped or spaced in any way."""

import re


def compiled(pattern: str) -> re.Pattern[str]:
    """Without regard to case. A space stands for any white space, and ~ for any or none."""
    return re.compile(pattern.replace(" ", r"\s+").replace("~", r"\s*"), re.IGNORECASE)
