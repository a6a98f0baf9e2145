"""Tags, lemmas and dependency trees from spaCy, on the corpus's own words and sentences."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document
from timeloom.training.progress import tracked

# A long document goes to spaCy in parts, since spaCy needs much memory for each word.
_WORDS_AT_ONCE = 2500


def parse_syntax(documents: Sequence[Document], model: str) -> dict[str, list[Token]]:
    pipeline = load_pipeline(model)
    return {
        document.name: syntax_of(pipeline, [document])[0]
        for document in tracked(documents, "documents")
    }


def load_pipeline(model: str) -> Language:
    return spacy.load(model, exclude=["ner", "senter"])


def syntax_of(pipeline: Language, documents: Sequence[Document]) -> list[list[Token]]:
    """Parse each document, keeping its words and sentences as they are."""
    parsed: list[list[Token]] = [[] for _ in documents]
    parts = [
        (tokens, part)
        for tokens, document in zip(parsed, documents, strict=True)
        for part in _parts(pipeline, document)
    ]
    totals = accumulate(len(part) for _, part in parts)
    for _, group in groupby(parts, lambda _: next(totals) // _WORDS_AT_ONCE):
        owners, batch = zip(*group, strict=True)
        for tokens, part in zip(owners, pipeline.pipe(batch), strict=True):
            offset = len(tokens)
            tokens += [
                Token(token.lemma_.lower(), token.tag_, token.dep_, offset + token.head.i)
                for token in part
            ]
    return parsed


def _parts(pipeline: Language, document: Document) -> Iterator[Doc]:
    for _, group in groupby(document.sentence_spans, lambda span: span[0] // _WORDS_AT_ONCE):
        spans = list(group)
        is_sentence_start = [word == start for start, end in spans for word in range(start, end)]
        words = document.words[spans[0][0] : spans[-1][1]]
        yield Doc(pipeline.vocab, words=words, sent_starts=is_sentence_start)
