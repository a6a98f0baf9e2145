"""Tags, lemmas and dependency trees from spaCy, on the corpus's own words and sentences."""

from collections.abc import Sequence
from itertools import groupby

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
        document.name: syntax_of(pipeline, document) for document in tracked(documents, "documents")
    }


def load_pipeline(model: str) -> Language:
    return spacy.load(model, exclude=["ner", "senter"])


def syntax_of(pipeline: Language, document: Document) -> list[Token]:
    """Parse a document, keeping its words and sentences as they are."""
    tokens: list[Token] = []
    for _, sentence_spans in groupby(
        document.sentence_spans, lambda span: span[0] // _WORDS_AT_ONCE
    ):
        is_sentence_start = [
            word == start for start, end in sentence_spans for word in range(start, end)
        ]
        offset = len(tokens)
        words = document.words[offset : offset + len(is_sentence_start)]
        parsed = pipeline(Doc(pipeline.vocab, words=words, sent_starts=is_sentence_start))
        tokens += [
            Token(token.lemma_.lower(), token.tag_, token.dep_, offset + token.head.i)
            for token in parsed
        ]
    return tokens
