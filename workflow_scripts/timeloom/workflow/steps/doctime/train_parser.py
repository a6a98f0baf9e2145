"""Train DocTime, a variant of it or a baseline."""

from pathlib import Path

from timeloom.config.doctime import DocTime, Encoder
from timeloom.doctime.annotated import read_annotated
from timeloom.doctime.parser import Pretrained
from timeloom.doctime.training import train_parser
from timeloom.nlp.annotations import EDGES
from timeloom.storage.pretrained import model_location
from timeloom.training.run import Run
from timeloom.workflow.steps.doctime.files import AnnotationLayers, EncodedCorpus


def main(
    corpus: EncodedCorpus,
    nodes: Path,
    edges: Path,
    settings: DocTime,
    run: Run,
    model: Path,
    layers: AnnotationLayers | None = None,
    encoder: Path | None = None,
    encoding: Encoder | None = None,
) -> None:
    """`encoder` and `encoding` are for a parser that tunes its encoder."""
    documents = read_annotated(corpus, nodes, layers or ())
    pretrained = Pretrained(model_location(encoder), encoding) if encoder and encoding else None
    parser, history = train_parser(documents, EDGES.read(edges), settings, run, pretrained)
    parser.save(model, history)
