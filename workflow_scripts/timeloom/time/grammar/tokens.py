"""Splitting text into the words, numbers and marks that the rules are written in."""

import re
from typing import NamedTuple

# A number keeps its inner marks, so that no date is cut out of "1.2.2020.7" or "555-1999-12".
_TOKEN = re.compile(
    r"[^\W\d_]+"
    r"|\d+(?:(?:-\d+){2,}|(?:/\d+){2,}|(?:[.:]\d+|,\d{3}(?!\d))*)"
    r"|(?i:[\[{][\s*•●·_.#]{0,40}[\]}]|\[redacted\])|\*{2,}|_{2,}"
    r"|\S"
)
_PLAIN_MARKS = str.maketrans("’‘\u2010\u2011–—−", "''-----")


class Tokens(NamedTuple):
    """Token `i` is `words[i]`, in lower case, and stands at `spans[i]` of `text`."""

    text: str
    words: list[str]
    spans: list[tuple[int, int]]

    def word(self, position: int) -> str:
        """The token at a position, or "" outside the text."""
        return self.words[position] if 0 <= position < len(self.words) else ""

    def written(self, position: int) -> str:
        """The token with its capitals, or "" outside the text."""
        return self.text[slice(*self.spans[position])] if self.word(position) else ""

    def gap_before(self, position: int) -> str:
        """The white space before a token. The text's edges count as line breaks."""
        if not 0 < position < len(self.words):
            return "\n"
        return self.text[self.spans[position - 1][1] : self.spans[position][0]]

    def opens_paragraph(self, position: int) -> bool:
        """Whether a blank line stands before a token, other than after a comma or at a new page."""
        gap = self.gap_before(position)
        return gap.count("\n") > 1 and "\f" not in gap and self.word(position - 1) != ","

    def characters(self, start: int, end: int) -> tuple[int, int]:
        """The span in the text of the tokens from `start` up to `end`."""
        return self.spans[start][0], self.spans[end - 1][1]


def tokenise(text: str) -> Tokens:
    plain = text.translate(_PLAIN_MARKS)
    spans = [match.span() for match in _TOKEN.finditer(plain)]
    return Tokens(text, [plain[start:end].lower() for start, end in spans], spans)
