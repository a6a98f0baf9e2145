"""Tags, lemmas and dependency trees from spaCy, on the corpus's own words and sentences."""

from collections.abc import Sequence

import spacy
from spacy.tokens import Doc

from timeloom.text.annotations import Token
from timeloom.text.documents import Document
from timeloom.training.progress import tracked


def parse_syntax(documents: Sequence[Document], model: str) -> dict[str, list[Token]]:
    pipeline = spacy.load(model, exclude=["ner", "senter"])
    syntax = {}
    for document in tracked(documents, "documents"):
        starts = [index == 0 for sentence in document.sentences for index in range(len(sentence))]
        parsed = pipeline(Doc(pipeline.vocab, words=document.words, sent_starts=starts))
        syntax[document.name] = [Token(t.lemma_.lower(), t.tag_, t.dep_, t.head.i) for t in parsed]
    return syntax
