import random
from collections import Counter

import pytest

from timeloom.kg.names.spoken import Alias, spoken_names
from timeloom.kg.query import Query
from timeloom.kg.wordings import Wording, bundled_wordings, wordings_from_label
from timeloom.multitq.questions.categories import SHAPES
from timeloom.multitq.questions.templates import Shape, Writer, expand
from timeloom.time.period import Period

ALL_SHAPES = [shape for category in SHAPES.values() for shape in category]


def test_there_are_as_many_templates_as_in_the_paper_and_none_is_shared():
    wordings = bundled_wordings()
    assert len(wordings) == 22
    assert sum(map(len, wordings.values())) >= 246
    owners = Counter(
        template
        for group in wordings.values()
        for template in {
            template
            for wording in group
            for shape in ALL_SHAPES
            for template in expand(wording, shape)
        }
    )
    assert len(owners) >= 7334
    assert set(owners.values()) == {1}


def test_a_template_names_exactly_what_its_query_gives():
    for shape in ALL_SHAPES:
        given = {
            "{s}": shape.asked != "subject",
            "{o}": shape.asked != "object",
            "{anchor}": shape.anchored,
            "{date}": bool(shape.constraint) and not shape.anchored,
        }
        for group in bundled_wordings().values():
            templates = [template for wording in group for template in expand(wording, shape)]
            assert templates
            for template in templates:
                assert {field: template.count(field) for field in given} == given, template


def test_voices_keep_the_direction():
    who_did_it = Shape("subject", None, False, None, "day")
    assert (
        expand(Wording("active", "pay a visit to {o}"), who_did_it)[0]
        == "{who} paid a visit to {o}"
    )
    assert expand(Wording("active", "win praise from {s}"), who_did_it) == [
        "{who} did {o} win praise from",
        "from {whom} did {o} win praise",
    ]
    assert (
        expand(Wording("passive", "praised by {s}"), who_did_it)[1]
        == "by {whom} {was_o} {o} praised"
    )


def test_joined_verbs_share_the_tense_and_no_preposition_is_doubled():
    assert Wording("active", "praise or endorse {o}").past == "praised or endorsed {o}"
    on_a_day = expand(
        Wording("active", "lay the blame on {o}"), Shape("object", "in", False, None, "day")
    )
    assert "on {date}, {who} did {s} lay the blame on" in on_a_day
    assert "{who} did {s} lay the blame on on {date}" not in on_a_day


def test_the_verb_agrees_with_the_alias_and_a_name_is_not_a_template():
    writer = Writer(
        {"r": [Wording("passive", "praised by {s}")]}, {"P": [Alias("the {Thai} police", True)]}
    )
    query = Query(None, "r", "P", "in", Period.of(2011))
    questions = {writer.write(query, "who", random.Random(seed)) for seed in range(100)}
    assert "In 2011, by whom were the {Thai} police praised?" in questions


@pytest.mark.parametrize(
    ("label", "voice", "text"),
    [
        ("acquired", "active", "acquire {o}"),
        ("worksAt", "active", "work at {o}"),
        ("INVESTED_IN", "active", "invest in {o}"),
        ("<wasBornIn>", "passive", "born in {o}"),
        ("isMarriedTo", "passive", "married to {o}"),
        ("founded by", "passive", "founded by {o}"),
        ("located_in", "passive", "located in {o}"),
        ("member of", "passive", "a member of {o}"),
        ("has capital", "active", "have {o} as capital"),
        ("spouse", "active", "have {o} as spouse"),
        ("hasWonPrize", "active", "win the prize {o}"),
        ("P{31}", "active", "stand in the relation “P{31}” to {o}"),
        ("Arrest, detain", "active", "stand in the relation “Arrest, detain” to {o}"),
    ],
)
def test_wordings_from_labels(label, voice, text):
    wording = wordings_from_label(label)[0]
    writer = Writer({label: [wording]}, {"A": [Alias("A")], "B": [Alias("B")]})
    questions = {
        writer.write(Query("A", label, "B"), "who", random.Random(seed)) for seed in range(30)
    }
    assert (
        f"When {'did' if voice == 'active' else 'was'} A {text.replace('{o}', 'B')}?" in questions
    )


def test_aliases_are_how_people_talk():
    names = [
        "Police (Philippines)",
        "Member of Parliament (Thailand)",
        "Head of Government (Pakistan)",
    ]
    aliases = spoken_names([*names, "Titanic (film)", "Bank (International)"])
    assert aliases["Bank (International)"] == [Alias("the International Bank")]
    assert Alias("the Philippine police", plural=True) in aliases[names[0]]
    assert Alias("a Thai MP") in aliases[names[1]]
    assert Alias("the Prime Minister of Pakistan") in aliases[names[2]]
    assert aliases["Titanic (film)"] == [Alias("Titanic (film)")]


def test_an_alias_that_fits_two_entities_is_used_for_neither():
    aliases = spoken_names(["Legislature (Kenya)", "Parliament (Kenya)"])
    assert not any("arliament" in alias.text for alias in aliases["Legislature (Kenya)"])
    assert aliases["Parliament (Kenya)"] == [Alias("Parliament (Kenya)")]
