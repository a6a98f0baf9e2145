from dataclasses import replace

from tests.builders import random_text
from timeloom.doctime.clauses import CONNECTIVES, Clauses, Tense
from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document


def test_tense_connective_and_quotation():
    rows = [
        ('"', '"', "``", "punct", 3),
        ("We", "we", "PRP", "nsubj", 3),
        ("will", "will", "MD", "aux", 3),
        ("go", "go", "VB", "ROOT", 3),
        ('"', '"', "''", "punct", 3),
        ("after", "after", "IN", "mark", 8),
        ("it", "it", "PRP", "nsubj", 8),
        ("has", "have", "VBZ", "aux", 8),
        ("rained", "rain", "VBN", "advcl", 3),
        ("during", "during", "IN", "prep", 8),
        ("talks", "talk", "NNS", "pobj", 9),
    ]
    text = random_text(Document("d", "test", [[row[0] for row in rows]]))
    clauses = Clauses(replace(text, tokens=[Token(*row[1:]) for row in rows]))
    assert [
        (clauses.tense(word), CONNECTIVES[clauses.connective(word)], clauses.quoted[word])
        for word in (3, 8, 10)
    ] == [(Tense.FUTURE, "", True), (Tense.PRESENT_PERFECT, "after", False), (0, "during", False)]
