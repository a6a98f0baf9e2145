import gzip
import json
import re

import pytest
from dateutil.parser import parse
from hypothesis import given
from hypothesis import strategies as st

from tests.builders import SAMPLE
from timeloom.errors import InputError
from timeloom.tisa.examples import Example
from timeloom.tisa.timeqa.dates import stated_dates
from timeloom.tisa.timeqa.hard import harden
from timeloom.tisa.timeqa.passages import holds_answer, passages_of, with_best_passages
from timeloom.tisa.timeqa.questions import human_questions, read_standard, standard_questions

ENTRY = {
    "idx": "/wiki/Mill#P127#0",
    "question": "Who owned it in 1950?",
    "targets": ["Helix"],
    "paragraphs": [{"title": "Mill", "text": "It is old ."}, {"title": "Mill", "text": "Helix ."}],
}


def test_a_hard_question_states_a_time_inside_the_period():
    easy, words = "Who owned it from Nov 1990 to 1993?", set()
    for seed in range(60):
        hard = harden(easy, first=True, last=True, seed=seed)
        assert hard == harden(easy, True, True, seed)
        words.add(hard.split()[3])
        times = [parse(f"1 {time}") for time in re.findall(r"\w+ \d{4}", hard)]
        assert parse("1 Nov 1990") < times[0] <= times[-1] < parse("1 Jan 1993")
        assert len(stated_dates(hard)) == len(times)
    assert words == {"in", "between", "before", "after"}


def test_a_period_between_two_others_is_never_asked_with_before_or_after():
    asked = (harden("From 1990 to 1993, who led?", False, False, seed) for seed in range(30))
    assert {hard.split()[0] for hard in asked} == {"In", "Between"}
    assert harden("Who won in 1990?", True, True, 0) == "Who won in 1990?"


@given(st.lists(st.text("ab .A\n", max_size=400), max_size=5))
def test_passages_keep_every_word_in_order(paragraphs):
    passages = passages_of(paragraphs)
    assert " ".join(passages).split() == " ".join(paragraphs).split()
    assert all(0 < len(passage.split()) <= 120 for passage in passages)


def test_the_passage_with_the_nearest_earlier_year_is_chosen():
    passages = [f"In {year} she joined club {year % 97} ." for year in range(1950, 2000, 10)]
    example = Example("q", "test", "a", "Which club in May 1973?", passages, ["30"], 35)
    assert with_best_passages(example, 1).passages == [passages[2]]
    assert with_best_passages(example, None) == example


def test_no_article_is_in_two_splits_and_the_modes_share_their_answers():
    easy, hard = (list(human_questions(SAMPLE / "timeqa", mode, 0)) for mode in ("easy", "hard"))
    assert (
        len({(example.group, example.split) for example in easy})
        == len({example.group for example in easy})
        == 5
    )
    assert [example._replace(query="") for example in easy] == [
        example._replace(query="") for example in hard
    ]
    assert easy[2].answers == [""]


def test_standard_files_may_be_packed_or_not(tmp_path):
    (tmp_path / "train.hard.json.gzip").write_bytes(gzip.compress(json.dumps(ENTRY).encode()))
    (tmp_path / "dev.hard.json").write_text(json.dumps(ENTRY) + "\r\n", "utf-8-sig")
    with pytest.raises(InputError, match=r"neither test\.hard\.json"):
        list(standard_questions(tmp_path, "hard"))
    (tmp_path / "test.hard.json").write_text(json.dumps([ENTRY | {"targets": []}]))
    train, dev, test = standard_questions(tmp_path, "hard")
    assert train.passages == dev.passages == ["Mill . It is old . Helix ."]
    assert (train.group, train.answers, test.answers) == ("/wiki/Mill", ["Helix"], [""])
    assert len({train.id, dev.id, test.id}) == 3


@pytest.mark.parametrize(
    ("name", "entries", "message"),
    [
        ("a.json", [], "holds no questions"),
        ("a.json", [ENTRY, ENTRY], "entry 2: an earlier question has the idx"),
        ("a.json", [ENTRY | {"question": " "}], "entry 1: question"),
        ("a.json", [ENTRY | {"paragraphs": [{"text": ""}]}], "hold no text"),
        ("a.json.gzip", [ENTRY], "is not gzipped"),
    ],
)
def test_a_bad_standard_file_is_named(tmp_path, name, entries, message):
    (tmp_path / name).write_text(json.dumps(entries))
    with pytest.raises(InputError, match=message):
        read_standard(tmp_path / name, "test")


@pytest.mark.mirror
def test_the_annotations_give_the_answers_of_timeqas_own_file(corpora, mirror_file):
    theirs = read_standard(mirror_file("wenhuchen/*/dataset/human_train.easy.json.gzip"), "train")
    ours = list(human_questions(corpora["timeqa"], "easy", 0))
    assert (len(theirs), sum(example.split == "test" for example in ours)) == (1171, 989)
    tested = {example.group for example in ours if example.split == "test"}
    assert len(tested & {example.group for example in theirs}) == 2
    answers = {
        example.id.partition(":")[2]: example.answers for example in ours if example.split != "test"
    }
    assert answers == {
        example.id.partition(":")[2]: example.answers
        for example in theirs
        if example.group not in tested
    }
    assert sum(map(holds_answer, theirs)) > 0.99 * len(theirs)
