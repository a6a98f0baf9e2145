"""The entities and the facts of short texts, with the bundled models."""

from datetime import date

import pytest

import timeloom
from timeloom.config.timeline import TimelineReading
from timeloom.text.source import Source
from timeloom.timeline.analysis import analyse
from timeloom.timeline.times import DocumentDate


def analysed(models, text):
    written = DocumentDate(date(2021, 3, 15))
    return analyse(models, Source("a.txt", text), written, TimelineReading())


def facts(models, text):
    analysis = analysed(models, text)
    found = (*analysis.facts.values(), *analysis.standing_facts.values())
    return {" | ".join(filter(None, triple)) for triples in found for triple in triples}


def entity_of_last(models, text, words):
    analysis = analysed(models, text)
    mentions = [
        m for m in analysis.mentions if analysis.tree.words[m.start : m.end] == words.split()
    ]
    return mentions[-1].entity.name if mentions else None


@pytest.mark.parametrize(
    ("text", "words", "entity"),
    [
        ("Helix Corp makes sensors. Helix hired 40 people.", "Helix", "Helix Corp"),
        ("Tern Glass Works opened in 1950. TGW closed in 1990.", "TGW", "Tern Glass Works"),
        ("Ada Okafor joined Helix in 2005. Okafor left in 2010.", "Okafor", "Ada Okafor"),
        ("Ada Okafor joined Helix Corp in 2005. She left in 2010.", "She", "Ada Okafor"),
        (
            "Ada Okafor joined Helix Corp in May. She left the company.",
            "the company",
            "Helix Corp",
        ),
        ("Helix Corp bought Borealis Labs. It moved to Norvik in 2001.", "It", "Helix Corp"),
        ("Helix Corp forced Tern Ltd to sell its mill.", "its", "Tern Ltd"),
        ("Ada Okafor resigned. Ben Okafor retired. Okafor won a prize.", "Okafor", "Okafor"),
        ("Ada Okafor founded Okafor Ltd in 1950. Okafor died in 1990.", "Okafor", "Ada Okafor"),
        ("Ada Okafor founded Okafor Ltd in 1950. Okafor shares rose.", "Okafor", "Okafor Ltd"),
        ("Ben Dunn joined Okafor in 1946. Ada Okafor fired him.", "Okafor", "Okafor"),
        ("Ben Dunn opened a shop. He founded Ben Dunn Ltd in 1950.", "Ben Dunn", "Ben Dunn"),
        ("The Helix Foundation gave a prize. Helix sold a plant.", "Helix", "Helix"),
        ("Helix showed the Aurora 4 in May. The Aurora sold well.", "Aurora", "Aurora"),
        ("Japan Airlines bought a jet. Japan raised its taxes.", "Japan", "Japan"),
        ("Mr. Okafor met Helix Corp's lawyer. She thanked the board.", "She", None),
    ],
)
def test_whom_a_mention_means(models, text, words, entity):
    assert entity_of_last(models, text, words) == entity


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada Okafor worked at the World Bank as an economist in 2007.",
            {"Ada Okafor | work at | World Bank", "Ada Okafor | work as | economist"},
        ),
        (
            "Helix Corp bought Borealis Labs in 2019 and sold Tern Glass in 2020.",
            {"Helix Corp | buy | Borealis Labs", "Helix Corp | sell | Tern Glass"},
        ),
        (
            "Helix CEO Ada Okafor unveiled the Aurora 4 on Friday.",
            {"Ada Okafor | unveil | Aurora 4", "Ada Okafor | be CEO of | Helix"},
        ),
        (
            "The chairman of Helix Corp, Ben Dunn, resigned on Friday.",
            {"Ben Dunn | resign", "Ben Dunn | be chairman of | Helix Corp"},
        ),
        (
            "Founded by Ben Dunn in 1990, Helix Corp merged with Borealis Labs in 1997.",
            {"Ben Dunn | found | Helix Corp", "Helix Corp | merge with | Borealis Labs"},
        ),
        (
            "Ada Okafor was appointed director of the Norvik Institute in 1999.",
            {"Ada Okafor | was appointed director of | Norvik Institute"},
        ),
        ("Helix Corp managed to sell Tern Glass in 2016.", {"Helix Corp | sell | Tern Glass"}),
        ("Helix Corp acquires Borealis Labs", {"Helix Corp | acquire | Borealis Labs"}),
        ("Shares of Helix Corp fell 4.5% on Friday.", {"shares of Helix Corp | fall | 4.5%"}),
        ("He said that it was a good thing.", set()),
    ],
)
def test_facts_keep_every_party_by_name(models, text, expected):
    assert facts(models, text) == expected


def test_a_folder_has_one_name_for_an_entity_and_answers_to_all(loaded, minilm):
    timeline = timeloom.Timeline.from_texts(
        [
            "Tern Motors Inc. bought Borealis Labs in 2010. TM hired Ada Okafor in 2012.",
            "Tern sold Lark Mills in 2015. The Tern Foundation bought Lark Mills in 2018.",
        ],
        date="2021-03-15",
    )
    mentions, texts = timeline.entities, timeline.documents.set_index("document").text
    assert all(
        texts[m.document][m.start_char : m.end_char] == m.text for m in mentions.itertuples()
    )
    names = set(mentions[mentions.entity == "Tern Motors Inc."].text)
    assert names == {"Tern Motors Inc.", "TM", "Tern"}
    assert timeline.ask("When did TM sell Lark Mills?").answers == ["2015"]
    assert timeline.ask("Who hired Okafor?").answers == ["Tern Motors Inc."]
    assert timeline.ask("When did Tern buy Lark Mills?").answers == []
