import datetime
import io

import pandas as pd
import pytest

import timeloom
from timeloom import Asker, InputError
from timeloom.config.settings import FactReading
from timeloom.kg.reading import read_fact_file

CSV = """subject,relation,object,start,end,note
Ada Voss,works at,Helix Corp,2005-02-01,2011-03-03,a
Ivo Brandt,works at,Helix Corp,2009-05-18,,b
Mei Tan,works at,,2010-12-31,2012-01-01,c
"""
YEARS = "subject,relation,object,start,end\nAda Voss,works at,Helix Corp,2005,2011\nIvo Brandt,works at,Helix Corp,2009,\n"  # noqa: E501
QUESTIONS = ["Who worked at Helix Corp in 2010?", "When did Ada Voss stop working at Helix Corp?"]


def read(text=CSV, **options):
    return pd.read_csv(io.StringIO(text), **options)


def with_dates(convert):
    frame = read(parse_dates=["start", "end"])
    return frame.assign(start=convert(frame.start), end=convert(frame.end))


def outcome(asker):
    answers = list(asker.ask_many(QUESTIONS))
    for answer in answers:
        for row in answer.evidence + answer.possible_evidence:
            row["source"] = None
    return answers


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "facts.csv").write_text(CSV)
    return str(tmp_path / "facts.csv")


def test_it_is_the_released_class():
    assert timeloom.Asker is timeloom.ask.asker.Asker


def test_a_frame_answers_as_its_file_does_whatever_its_types(file):
    expected = outcome(Asker(file))
    assert (expected[0].answers, expected[0].possible) == (["Ada Voss"], ["Ivo Brandt"])
    east, west = (datetime.timezone(datetime.timedelta(hours=hours)) for hours in (13, -11))
    frames = {
        "text": read(),
        "timestamps": with_dates(lambda days: days.astype("datetime64[ns]")),
        "a zone": with_dates(lambda days: days.dt.tz_localize("Asia/Tokyo")),
        "mixed zones": with_dates(
            lambda days: [
                day.tz_localize(zone) for day, zone in zip(days, [west, east, west], strict=True)
            ]
        ),
        "dates": with_dates(lambda days: days.dt.date),
        "periods": with_dates(lambda days: days.dt.to_period("D")),
        "categories": with_dates(lambda days: days).astype("category"),
        "arrow": with_dates(lambda days: days).convert_dtypes(dtype_backend="pyarrow"),
        "an index": read().set_index(["subject", "start"]),
        "filtered": read().set_axis([9, 4, 4]),
    }
    for kind, frame in frames.items():
        assert outcome(Asker(frame)) == expected, kind


def test_the_released_reader_takes_a_string_path(file):
    assert len(read_fact_file(file).table) == 3


def test_years_keep_their_precision():
    periods = read(YEARS).assign(start=pd.PeriodIndex(["2005", "2009"], freq="Y"))
    for frame in (read(YEARS), read(YEARS).convert_dtypes(), read(YEARS).astype(object), periods):
        (fact,) = Asker(frame).ask(QUESTIONS[1]).evidence
        assert (fact["start"], fact["end"], fact["source"]) == ("2005", "2011", "DataFrame:1")


def test_columns_may_be_named_numbered_or_an_index_of_dates():
    events = pd.DataFrame([["Helix Corp", "sued", "Quill", "03/04/2011"]])
    named = events.set_axis(["who", "did", "whom", "date"], axis=1)
    roles = {"subject": "who", "relation": "did", "object": "whom"}
    askers = [
        Asker(events, date_order="day_first"),
        Asker(named, columns=roles, reading=FactReading(date_order="day_first")),
        Asker(named.drop(columns="date").set_axis(pd.to_datetime(["2011-04-03"])), columns=roles),
        Asker(
            events[[3, 2, 1, 0]],
            columns={"subject": 0, "relation": 1, "object": 2, "date": 3},
            date_order="day_first",
        ),
    ]
    for asker in askers:
        assert asker.ask("When did Helix Corp sue Quill?").answers == ["2011-04-03"]


def test_a_frame_is_copied_and_never_cached(cache):
    frame = read()
    asker = Asker(frame)
    frame.loc[0, "subject"] = "Someone Else"
    assert asker.ask(QUESTIONS[0]).answers == ["Ada Voss"]
    assert repr(asker) == "<Asker: facts=3 entities=4 relations=1>"
    assert not list(cache.rglob("*.parquet"))


def test_aliases_as_a_mapping(file, cache):
    question = "Who worked at HLX in 2006?"
    for aliases in ({"Helix Corp": "HLX"}, {"entities": {"Helix Corp": ("HLX",)}}):
        assert Asker(read(), aliases=aliases).ask(question).answers == ["Ada Voss"]
    assert Asker(file, aliases={"Helix Corp": ["HLX"]}).ask(question).answers == ["Ada Voss"]
    assert Asker(file, aliases={"Helix Corp": ["Other"]}).ask(question).cause == "unknown_name"
    assert len(list(cache.rglob("facts.arrow"))) == 1
    coded = Asker(read().assign(relation="P108"), aliases={"P108": "works at"})
    assert coded.ask(QUESTIONS[0]).answers == ["Ada Voss"]


def test_answers_and_evidence_as_frames():
    asker = Asker(read().rename(columns={"note": "question"}))
    questions = pd.Series(["Who sued Atlantis?", QUESTIONS[0]], ["x", "y"])
    answers, evidence = asker.answer_frame(questions), asker.evidence_frame(questions)
    assert answers.answers.to_dict() == {"x": [], "y": ["Ada Voss"]}
    assert evidence[["supports", "subject", "user_question"]].to_records().tolist() == [
        ("y", "answers", "Ada Voss", "a"),
        ("y", "possible", "Ivo Brandt", "b"),
    ]
    assert len(asker.answer_frame(QUESTIONS[0])) == 1
    assert asker.evidence_frame("Who sued Atlantis?").subject.tolist() == []
    assert asker.answer_frame([]).answers.tolist() == []
    for wrong in (None, ["a"]):
        with pytest.raises(InputError, match="one string"):
            asker.ask(wrong)
    for wrong in (None, ["a", float("nan")], questions.to_frame()):
        with pytest.raises(InputError, match="string"):
            asker.answer_frame(wrong)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"graph": None}, "must be a pandas DataFrame, or the path"),
        ({"graph": [("a", "b", "c", "2011")]}, "but is the list"),
        ({"graph": CSV}, "looks like a text"),
        ({"graph": "missing.csv"}, "missing.csv: there is no such file"),
        ({"graph": read()[:0]}, "is empty"),
        ({"graph": read().drop(columns="relation")}, "The DataFrame: no column .* the relation"),
        ({"graph": read()[["subject", "start"]]}, "Its columns: subject, start"),
        ({"graph": read().assign(start="soon")}, "The DataFrame has 3 bad rows:\n  row 1"),
        ({"graph": read().assign(object=[["a", "b"]] * 3)}, "holds a list"),
        ({"columns": {"subject": "who"}}, "no column 'who'"),
        ({"columns": {"who": "subject"}}, "'subject', 'relation'"),
        ({"date_order": "dmy"}, "day_first"),
        ({"reading": {}}, "FactReading"),
        ({"aliases": ["HLX"]}, "a mapping, or the path"),
        ({"aliases": {"Helix Crop": "HLX"}}, "no entity or relation 'Helix Crop'.*Helix Corp"),
        ({"aliases": {"Helix Corp": None}}, "Write it like"),
        ({"adapter": "nowhere"}, "has no model.json"),
        ({"encoder": "nowhere"}, "doesn't hold the weights"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        Asker(**{"graph": read()} | arguments)
