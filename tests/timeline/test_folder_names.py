"""Names across documents. Each document is a list of (name, kind, other names that it uses)."""

import random

import pytest

from timeloom.timeline.entities.folder_names import fullest_names, renamed, tally_names
from timeloom.timeline.tables import TABLES

FIRM, PERSON, PLACE = "organisation", "person", "place"


def entity_table(documents):
    return TABLES["entities"].build(
        (name, f"{number}.txt", 0, 0, text, kind, True)
        for number, entities in enumerate(documents)
        for name, kind, *others in entities
        for text in (name, *others)
    )


def folder_names(*documents):
    names = fullest_names(tally_names(entity_table(documents)))
    return [names[name, kind][0] for entities in documents for name, kind, *_ in entities]


@pytest.mark.parametrize(
    "entities",
    [
        [("Apple Computer", FIRM), ("Apple", None), ("Apple Inc.", FIRM), ("Apple", FIRM)],
        [("Helix Corp", FIRM), ("HELIX CORP.", FIRM), ("Helix", None)],
        [("The Boeing Company", FIRM), ("Boeing Co.", FIRM)],
        [("General Motors Corp.", FIRM), ("General Motors", FIRM), ("GM", None), ("G.M.", None)],
        [("Lockheed Martin", None, "Lockheed"), ("Lockheed", None)],
        [("Steven Paul Jobs", PERSON), ("Steve Jobs", None), ("Jobs", PERSON)],
        [("Noël Forgeard", PERSON), ("Noël Forgeard", None), ("Noel Forgeard", None)],
        [("United States", PLACE), ("U.S.", PLACE)],
        [("Procter and Gamble", None), ("Procter & Gamble", None)],
    ],
)
def test_names_of_one_entity_become_the_fullest(entities):
    assert set(folder_names(*([entity] for entity in entities))) == {entities[0][0]}


@pytest.mark.parametrize(
    "entities",
    [
        [("Apple Corps", FIRM), ("Apple", None)],
        [("iPhone 4", None), ("iPhone", None), ("iPhone 4S", None)],
        [("Bill Clinton", PERSON), ("Hillary Clinton", PERSON), ("Clinton", PERSON)],
        [("George W. Bush", PERSON), ("George H. Bush", PERSON), ("George Bush", PERSON)],
        [("Henry Ford", PERSON), ("Henry Ford II", PERSON)],
        [("Paul Dunn", PERSON), ("Paula Dunn", PERSON)],
        [("Gerald Ford", PERSON, "Ford"), ("Ford", None)],
        [("Henry Ford", PERSON), ("Ford Motor Company", FIRM), ("Ford", None)],
        [("Acme Inc", FIRM), ("Acme Ltd", FIRM), ("Acme", None)],
        [("Tata Motors", FIRM), ("Tata Steel", FIRM), ("Tata", None)],
        [("Japan Airlines", FIRM), ("Japan", PLACE)],
        [("General Motors", FIRM), ("Grand Mining Corp", FIRM), ("GM", None)],
    ],
)
def test_other_or_doubtful_names_stay_themselves(entities):
    assert folder_names(*([entity] for entity in entities)) == [name for name, *_ in entities]


def test_a_firm_and_its_founder_are_told_apart_by_their_kinds():
    full = [("Henry Ford", PERSON), ("Ford Motor Company", FIRM)]
    assert folder_names(full, [("Ford", PERSON)], [("Ford", FIRM)])[2:] == [n for n, _ in full]


def test_what_one_document_keeps_apart_stays_apart():
    both = [("Mitsubishi Corporation", FIRM), ("Mitsubishi Motors", FIRM)]
    assert folder_names(both) == [name for name, _ in both]


def test_initials_that_could_match_by_chance_need_a_document_to_explain_them():
    others = [(f"{a}x {b}x Ltd", FIRM) for a in "CDEF" for b in "HIJK"]
    assert folder_names([("BP", None)], [("Boston Partners", FIRM)], others)[0] == "BP"
    explained = [("Boston Partners", FIRM, "BP")]
    assert folder_names([("BP", None)], explained, others)[0] == "Boston Partners"


def test_the_order_of_the_documents_does_not_matter():
    names = ["Helix", "HELIX CORP", "Helix Corp", "Helix Corp.", "Ada Okafor", "A. Okafor", "HC"]
    documents = [[(name, None)] for name in names]
    expected = fullest_names(tally_names(entity_table(documents)))
    for seed in range(10):
        random.Random(seed).shuffle(documents)
        assert fullest_names(tally_names(entity_table(documents))) == expected


def test_a_fact_is_renamed_by_its_own_document():
    documents = [[("Ford", PERSON)], [("Ford", FIRM)], [("Henry Ford", PERSON), ("Ford Co", FIRM)]]
    entities = entity_table(documents)
    blank = dict.fromkeys(TABLES["facts"].columns)
    rows = [blank | {"subject": "Ford", "object": "cars", "source": f"{n}.txt"} for n in (0, 1)]
    facts = TABLES["facts"].build(tuple(row.values()) for row in rows)
    _, facts = renamed(entities, facts, fullest_names(tally_names(entities)))
    assert facts["subject"].to_pylist() == ["Henry Ford", "Ford Co"]
    assert facts["object"].to_pylist() == ["cars", "cars"]
