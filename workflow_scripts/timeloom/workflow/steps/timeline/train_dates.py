"""Train the network for likely dates on top of the packed small model, and add it to that."""

import shutil
from pathlib import Path

from timeloom.config.timeline import Dates
from timeloom.corpora import labelled_dates
from timeloom.corpora.dated_events import DatedText
from timeloom.corpora.event_labels import EVENT_LABELS
from timeloom.corpora.event_time import read_cheng_anchors
from timeloom.corpora.semeval_timeline import read_stories
from timeloom.corpora.timeml import read_tempeval
from timeloom.nlp.documents import Document, read_documents
from timeloom.storage.files import atomic
from timeloom.storage.models import read_description, write_description
from timeloom.storage.pretrained import model_location
from timeloom.time.grammar.values import exact_day
from timeloom.timeline.bundle import Locations
from timeloom.timeline.likely_dates.training import fit_dates
from timeloom.timeline.models import Models
from timeloom.training.run import Run


def main(
    packed: Path,
    pipeline: Path,
    tdg: dict[str, Path],
    gum: dict[str, Path],
    timeml: dict[str, Path],
    event_time: Path,
    trial: Path,
    settings: Dates,
    run: Run,
    model: Path,
) -> None:
    stories = list(read_stories(trial))
    # One of the trial stories is among TDG's articles.
    headlines = {story.text.partition("\n")[0] for story in stories}
    articles = labelled_dates.articles(*_labelled(tdg))
    days = {
        name: exact_day(gold.creation_time or "")
        for name, _, gold in read_tempeval(timeml["source"])
    }
    labelled = [
        *(text for text in articles if labelled_dates.headline(text.name) not in headlines),
        *labelled_dates.biographies(*_labelled(gum)),
        *labelled_dates.newswire(*_labelled(timeml), days),
    ]
    anchored = map(_single_days, read_cheng_anchors(event_time))
    train = [text for text in (*labelled, *anchored) if text.split == "train"]
    dev = [text for text in labelled if text.split == "dev"]

    models = Models(Locations(packed, None, model_location(pipeline)), allow_sample=True)
    with atomic(model) as partial:
        shutil.copytree(packed, partial)
        fit_dates(models, train, [dev, stories], settings, run, partial)
        write_description(partial, read_description(packed))


def _labelled(files: dict[str, Path]) -> tuple[list[Document], labelled_dates.Labels]:
    return read_documents(files["documents"]), EVENT_LABELS.read(files["events"])


def _single_days(text: DatedText) -> DatedText:
    """Cheng's other anchors are sure bounds, which say little about the likeliest date."""
    days = [event for event in text.events if event.anchor == event.period.iso()]
    return text._replace(events=days)
