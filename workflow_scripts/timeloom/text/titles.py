"""Finding the title of a text whose file states none."""

import re

_CHARACTERS_SEARCHED = 2000
_WORDS_IN_A_TITLE = 20
_ARCHIVED_HEADLINE = re.compile(r"(?m)^ *(?:HD|HEADLINE:)[ \t]+(.+)|^(.+)\s+^(?:BYLINE|SECTION):")
_PAGE_NUMBERS_AND_RULES = re.compile(r"(?i)\A(?:\s*(?:page \d+(?: of \d+)?|[_=*-]{3,})\s*\n)+")
_SENTENCE_FIELD_OR_DATE = re.compile(r"[.,:-]$|\t|^\W*(\w+\W+){0,3}\d{4}")


def find_title(text: str) -> str:
    """Returns an archive's headline, a mail's subject, a first line that stands apart, or ""."""
    opening = text[:_CHARACTERS_SEARCHED]
    if headline := _ARCHIVED_HEADLINE.search(opening):
        return headline[1] or headline[2]
    opening = _PAGE_NUMBERS_AND_RULES.sub("", opening)
    first, *rest = [line.strip(" \r") for line in opening.strip().split("\n")]
    if re.match(r"(?i)(from|to|date|sent|subject):", first):
        subjects = (re.match(r"(?i)subject:(.*)", line) for line in (first, *rest))
        return next((subject[1] for subject in subjects if subject), "")
    if _SENTENCE_FIELD_OR_DATE.search(first) or len(first.split()) > _WORDS_IN_A_TITLE:
        return ""
    # A title has a blank line under it, or is clearly shorter than the wrapped lines of the text.
    stands_apart = rest and (not rest[0] or len(first) < 0.7 * max(map(len, rest)))
    return first if stands_apart else ""
