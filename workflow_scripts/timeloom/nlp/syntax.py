"""Tags, lemmas and dependency trees from spaCy, on the corpus's own words and sentences."""

from collections.abc import Sequence
from itertools import groupby

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document
from timeloom.training.progress import tracked

# A long document goes to spaCy in parts, since it holds much memory for each word.
_WORDS_AT_ONCE = 2500


def parse_syntax(documents: Sequence[Document], model: str) -> dict[str, list[Token]]:
    pipeline = load_pipeline(model)
    return {own.name: syntax_of(pipeline, own) for own in tracked(documents, "documents")}


def load_pipeline(model: str) -> Language:
    return spacy.load(model, exclude=["ner", "senter"])


def syntax_of(pipeline: Language, document: Document) -> list[Token]:
    tokens: list[Token] = []
    for _, group in groupby(document.sentence_spans, lambda span: span[0] // _WORDS_AT_ONCE):
        starts = [word == start for start, end in group for word in range(start, end)]
        offset = len(tokens)
        words = document.words[offset : offset + len(starts)]
        parsed = pipeline(Doc(pipeline.vocab, words=words, sent_starts=starts))
        tokens += [Token(t.lemma_.lower(), t.tag_, t.dep_, offset + t.head.i) for t in parsed]
    return tokens
