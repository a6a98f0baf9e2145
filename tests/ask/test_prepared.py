import os

import pytest

from timeloom.ask.asker import Asker
from timeloom.errors import InputError

HEADER = "subject,relation,object,date\n"
QUESTION = "Who acquired Borealis Labs?"


@pytest.fixture
def graph(tmp_path):
    path = tmp_path / "facts.csv"
    path.write_text(f"{HEADER}Helix Corp,acquired,Borealis Labs,2011\nHelix Corp,P7,Norway,2012\n")
    return path


@pytest.fixture
def asker(graph, minilm, tmp_path):
    def opened(aliases=None):
        file = tmp_path / "aliases.yaml"
        file.write_text(aliases or "", "utf-8")
        return Asker(graph, aliases=file, encoder=minilm, cache=tmp_path / "cache")

    return opened


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(graph, asker, tmp_path):
    running = asker()
    assert running.ask(QUESTION).answers == ["Helix Corp"]
    before = graph.stat()
    graph.write_text(graph.read_text().replace("Helix", "Felix"))
    os.utime(graph, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert running.ask(QUESTION).answers == asker().ask(QUESTION).answers == ["Felix Corp"]
    assert len(list(tmp_path.rglob("facts.arrow"))) == 1
    graph.unlink()
    with pytest.raises(InputError, match="no such file"):
        running.ask(QUESTION)


def test_the_cache_is_private_is_reused_and_is_rebuilt_if_damaged(asker, tmp_path):
    asker()
    (index,) = tmp_path.rglob("model.json")
    written = index.stat().st_mtime_ns
    asker()
    assert index.stat().st_mtime_ns == written
    assert (tmp_path / "cache").stat().st_mode & 0o077 == 0
    index.write_text(index.read_text()[:100])
    assert asker().ask(QUESTION).answers == ["Helix Corp"]


def test_a_changed_byte_in_the_prepared_facts_is_noticed(asker, tmp_path):
    asker()
    (facts,) = tmp_path.rglob("facts.arrow")
    facts.write_bytes(facts.read_bytes().replace(b"facts.csv:2", b"facts.csv:9"))
    assert asker().ask(QUESTION).evidence[0]["source"] == "facts.csv:2"


def test_a_second_start_reads_neither_the_table_nor_its_copy(graph, minilm, tmp_path, monkeypatch):
    Asker(graph, encoder=minilm, cache=tmp_path / "cache")
    monkeypatch.setattr("timeloom.ask.cached_graphs.file_digest", pytest.fail)
    monkeypatch.setattr("timeloom.kg.reading.read_fact_file", pytest.fail)
    again = Asker(graph, encoder=minilm, cache=tmp_path / "cache")
    assert again.ask(QUESTION).answers == ["Helix Corp"]


def test_a_ucdp_fight_is_found_from_either_side_with_its_deaths(minilm, tmp_path):
    path = tmp_path / "ged.csv"
    path.write_text(
        "type_of_violence,side_a,side_b,date_start,date_end,best\n"
        "1,Government of Velia,Harran Front,2019-03-04,2019-03-05,9\n"
    )
    answer = Asker(path, encoder=minilm, cache=tmp_path).ask("Who did Harran Front fight in 2019?")
    assert (answer.answers, answer.evidence[0]["fatalities"]) == (["Government of Velia"], 9)


def test_aliases_name_entities_and_relations(asker):
    questions = ["Who did HLX acquire?", "Who audited Norway?", "Whose books did Helix Corp check?"]
    assert [answer.answers for answer in asker().ask_many(questions)] == [[], [], []]
    aliased = asker(
        "entities:\n  Helix Corp: HLX\n  Norway: [NO]\n"
        "relations:\n  P7: [audited, '{s} checked the books of {o}']\nsymmetric: [acquired]"
    )
    assert [answer.answers for answer in aliased.ask_many(questions)] == [
        ["Borealis Labs"],
        ["Helix Corp"],
        ["Norway"],
    ]
    assert aliased.ask("When did Helix Corp audit NO?").answers == ["2012"]
    assert aliased.ask("Who acquired Helix Corp?").answers == ["Borealis Labs"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("entities: {Helix Crop: [HLX]}", "no entity 'Helix Crop'.*Helix Corp"),
        ("symmetric: [knows]", "no relation 'knows'"),
        ("Helix Corp: [HLX]", "sections `entities` and `relations`"),
        ("entities:\n  Norway: [NO]\n  Norway: [NOR]", "Norway is listed twice"),
        ("relations: {P7: ['{s} audits']}", "write both"),
        ("entities: [", "not valid YAML"),
    ],
)
def test_a_bad_alias_file_is_refused_with_its_cause(asker, text, message):
    with pytest.raises(InputError, match=message):
        asker(text)


def test_other_weights_than_the_adapters_base_are_refused(graph, tiny_encoder, tmp_path):
    with pytest.raises(InputError, match="doesn't hold the weights"):
        Asker(graph, encoder=tiny_encoder, cache=tmp_path)
