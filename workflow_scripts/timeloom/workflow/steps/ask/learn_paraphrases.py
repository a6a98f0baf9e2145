"""Learn from people's wordings which phrases mean the same relation."""

from pathlib import Path

from safetensors.numpy import save_file

from timeloom.ask.paraphrases import fit_paraphrases
from timeloom.corpora.relation_wordings import (
    read_pararel,
    read_property_aliases,
    read_simple_questions,
)
from timeloom.storage.files import atomic
from timeloom.storage.models import WEIGHTS, write_description


def main(aliases: Path, patterns: Path, questions: Path, model: Path) -> None:
    wordings = [*read_property_aliases(aliases), *read_pararel(patterns)]
    asked = list(read_simple_questions(questions))
    weights = fit_paraphrases(wordings, asked)
    with atomic(model) as partial:
        partial.mkdir(exist_ok=True)
        save_file(weights, partial / WEIGHTS)
        counts = {"wordings": len(wordings), "questions": len(asked)}
        write_description(partial, counts | {"entries": len(weights["wordings"])})
