"""Tags, lemmas and dependency trees from spaCy, on the corpus's own words and sentences."""

from collections.abc import Sequence
from itertools import groupby

import spacy
from spacy.tokens import Doc

from timeloom.text.annotations import Token
from timeloom.text.documents import Document
from timeloom.training.progress import tracked

# A long document goes to spaCy in parts, since it holds much memory for each word.
_WORDS_AT_ONCE = 2500


def parse_syntax(documents: Sequence[Document], model: str) -> dict[str, list[Token]]:
    pipeline = spacy.load(model, exclude=["ner", "senter"])
    syntax = {}
    for document in tracked(documents, "documents"):
        tokens: list[Token] = []
        for _, group in groupby(document.sentence_spans, lambda span: span[0] // _WORDS_AT_ONCE):
            starts = [word == start for start, end in group for word in range(start, end)]
            offset = len(tokens)
            words = document.words[offset : offset + len(starts)]
            parsed = pipeline(Doc(pipeline.vocab, words=words, sent_starts=starts))
            tokens += [Token(t.lemma_.lower(), t.tag_, t.dep_, offset + t.head.i) for t in parsed]
        syntax[document.name] = tokens
    return syntax
