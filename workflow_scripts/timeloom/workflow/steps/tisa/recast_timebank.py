"""Recast TempEval-3's or TimeBank-Dense's training documents, beside the official dev and test."""

from pathlib import Path

from timeloom.config.tisa import SplitSizes
from timeloom.corpora.timeml import read_tempeval
from timeloom.nlp.syntax import load_pipeline
from timeloom.storage.pretrained import model_location
from timeloom.tisa.examples import write_subsample
from timeloom.tisa.nli.pairs import as_examples, official_pairs
from timeloom.tisa.nli.timebank import dense_links, is_source_of, recast, timeml_links


def main(
    official: Path,
    timeml: Path,
    pipeline: Path,
    subset: str,
    sizes: SplitSizes | None,
    seed: int,
    examples: Path,
    statistics: Path,
    dense: Path | None = None,
) -> None:
    pairs = official_pairs(official, subset)
    held_out = {pair.premise for pair in pairs}
    annotated = dense_links(dense) if dense else None
    spacy = load_pipeline(model_location(pipeline))
    for name, split, document in read_tempeval(timeml):
        links = timeml_links(document) if annotated is None else annotated.get(name)
        if links and split != "test" and not is_source_of(document, held_out):
            pairs += recast(document, links, spacy, dense=bool(dense))
    write_subsample(as_examples(pairs), sizes, seed, examples, statistics)
