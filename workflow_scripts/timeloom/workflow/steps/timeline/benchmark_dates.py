"""Compare `timeloom.find_dates` with other date finders, on news and on histories."""

from pathlib import Path

from timeloom.corpora.timeml import read_tempeval
from timeloom.corpora.wikiwars import read_wikiwars
from timeloom.storage.files import write_json
from timeloom.workflow.benchmarks.dates import FINDERS, measure
from timeloom.workflow.benchmarks.hardware import hardware


def main(timeml: Path, wikiwars: Path, figures: Path) -> None:
    """The news is TimeML's test split, with its dates. The histories have no date."""
    corpora = {
        "news": [article for _, split, article in read_tempeval(timeml) if split == "test"],
        "histories": [history for _, history in read_wikiwars(wikiwars)],
    }
    results = {
        corpus: {name: measure(finder, documents) for name, finder in FINDERS.items()}
        for corpus, documents in corpora.items()
    }
    write_json(figures, {"corpora": results, "hardware": hardware()})
