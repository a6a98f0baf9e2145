"""Splitting the export of a news archive, such as LexisNexis, Factiva or ProQuest."""

import re

from timeloom.text.source import Source

_END_OF_ARTICLE = re.compile(
    r"(?m)^[ \t\f]*(?:End of Document|\d+ of \d+ DOCUMENTS?|Document \d+ of \d+"
    r"|(?:AN\s+)?Document [A-Za-z0-9]{25})[ \t\r]*$"
)


def split_articles(source: Source) -> list[Source]:
    """Makes each article a document, since each has its own date. Other texts stay whole."""
    texts = [
        text for text in _END_OF_ARTICLE.split(source.text) if len(text.split(maxsplit=11)) > 10
    ]
    if len(texts) < 2:
        return [source]
    return [Source(f"{source.name}#{n}", text.strip()) for n, text in enumerate(texts, 1)]
