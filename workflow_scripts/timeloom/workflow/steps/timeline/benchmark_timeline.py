"""Time `timeloom timeline` as a user runs it, from the start of Python to the finished page."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from timeloom.corpora.timeml import read_tempeval
from timeloom.locations import SOURCE_ROOT
from timeloom.storage.files import scratch_beside, write_json, write_text
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import Locations
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.processes import time_python
from timeloom.workflow.benchmarks.timelines import joined_text, seconds_to_encode, without_bfloat16

_SHORT_DOCUMENT_WORDS = 100


def main(
    timeml: Path,
    encoder: Path,
    pipeline: Path,
    longest_words: int,
    scale: int,
    release: Path | None,
    figures: Path,
) -> None:
    """A word is what stands between spaces. `release` is a checkout of an earlier release."""
    held_out = {name: one for name, split, one in read_tempeval(timeml) if split != "train"}
    texts = [article.text for article in held_out.values()]
    articles = {
        name: f"{(article.creation_time or '').partition('T')[0]}\n\n{article.text}"
        for name, article in held_out.items()
    }
    spacy, roberta = ["--spacy-model", model_location(pipeline)], model_location(encoder)
    with scratch_beside(figures) as scratch:

        def on_roberta(heads: Path, copy: str) -> list[str]:
            models = without_bfloat16(heads, scratch / copy)
            return [*spacy, "--encoder", roberta, "--models", str(models)]

        heads = Locations(encoder=roberta).folder
        routes = {
            "default": _time_command(articles, spacy, scratch),
            "roberta": _time_command(articles, on_roberta(heads, "heads"), scratch),
        }
        if release:
            options = on_roberta(release / "resources/timeline/models", "released heads")
            source = release / "workflow_scripts"
            routes["release"] = _time_command(articles, options, scratch, source)
        lengths = {
            str(words): _time_command({"one": joined_text(texts, words)}, spacy, scratch)
            for words in (_SHORT_DOCUMENT_WORDS, longest_words // scale, longest_words)
        }
    sizes = {"documents": len(texts), "words": sum(len(text.split()) for text in texts)}
    results = {"routes": routes, "one_document": lengths}
    bare_pass = {"roberta_pass_seconds": seconds_to_encode(texts, roberta)}
    write_json(figures, sizes | results | bare_pass | {"hardware": hardware()})


def _time_command(
    texts: Mapping[str, str], options: list[str], scratch: Path, source: Path = SOURCE_ROOT
) -> dict[str, float]:
    """The memory is that of the command's largest process."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for name, text in texts.items():
            write_text(Path(folder, "in", f"{name}.txt"), text)
        command = ["-m", "timeloom.cli", "timeline", f"{folder}/in", "--out", f"{folder}/out"]
        environment = os.environ | {"PYTHONPATH": str(source)}
        seconds, gigabytes = time_python(
            command + options, "timeloom timeline failed.", environment
        )
    return {"seconds": seconds, "gigabytes": gigabytes}
