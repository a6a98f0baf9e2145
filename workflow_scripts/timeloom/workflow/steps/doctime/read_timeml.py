"""Read TempEval-3's TimeML into documents, events and timexes."""

from pathlib import Path

from timeloom.corpora.timeml import read_tempeval, tagged_words
from timeloom.nlp.annotations import TRIGGERS
from timeloom.nlp.documents import write_documents
from timeloom.nlp.prose import segment_prose


def main(source: Path, documents: Path, triggers: Path) -> None:
    """The text is segmented as a user's is, without regard to the tags."""
    corpus, gold = [], {}
    for name, split, timeml in read_tempeval(source):
        document, page = segment_prose(name, split, timeml.text)
        corpus.append(document)
        gold[name] = tagged_words(timeml, page)
    write_documents(documents, corpus)
    TRIGGERS.write(triggers, gold)
