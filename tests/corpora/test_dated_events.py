from tests.builders import SAMPLE
from timeloom.corpora.event_time import read_cheng_anchors, read_event_time
from timeloom.corpora.semeval_timeline import read_stories


def dates(text):
    return {text.text[event.start : event.end]: event.period.iso() for event in text.events}


def test_a_timelines_rows_lead_to_their_words():
    (story,) = read_stories(SAMPLE / "timeline_trial")
    assert dates(story) == {
        "opened": "2019-06-11",
        "said": "2019-06-11",
        "taken": "2019-03",
        "founded": "1987",
        "bought": None,
    }
    assert story.text.index("said that") in [event.start for event in story.events]


def test_chengs_anchors_are_written_as_event_times_are():
    cheng = {text.name: text for text in read_cheng_anchors(SAMPLE / "event_time")}
    dev, test = read_event_time(SAMPLE / "event_time")
    assert set(dev.events) < set(cheng[dev.name].events)
    assert dates(cheng["weir"]) == {
        "closed": "2018-04-16",
        "said": "2018-04-18",
        "cracked": "2017-11",
        "inspect": None,
    }
    assert (test.split, dates(test)) == ("test", {"sank": "2017-02-01", "bought": "2009"})


def test_event_times_test_documents_are_not_among_chengs_for_training():
    splits = {text.name: text.split for text in read_cheng_anchors(SAMPLE / "event_time")}
    assert splits == {"weir": "train", "NYT19980212.0019": "dev", "dairy": "test"}
