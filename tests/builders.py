"""Small inputs that several test modules share."""

from pathlib import Path

import torch

from timeloom.corpora.tdg import parse_block, read_blocks, split_file
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.inputs import Inputs
from timeloom.doctime.training import shape_of
from timeloom.kg.facts import Fact
from timeloom.locations import resource_path
from timeloom.nlp.annotations import Argument, Mention, Token, Unit
from timeloom.time.reading import read_date
from timeloom.training.device import job_device

DATA = Path(__file__).parent / "data"
FACT_FILES = DATA / "facts"
ASK_FILES = DATA / "ask"
SAMPLE = resource_path("sample")


def event(subject, relation, target, date):
    return Fact(subject, relation, target, read_date(date), read_date(date))


def state(subject, relation, target, start, end=None, ongoing=False):
    return Fact(
        subject, relation, target, read_date(start), end and read_date(end), "state", ongoing
    )


def random_text(document, device=None):
    """Random features, and trees in which each word depends on the one before."""
    generator = torch.Generator().manual_seed(len(document.words))
    tokens = [
        Token(
            document.words[word].lower(),
            "NN",
            "dep" if word > start else "ROOT",
            max(start, word - 1),
        )
        for start, end in document.sentence_spans
        for word in range(start, end)
    ]
    features = (
        torch.randn(count, 24, generator=generator)
        for count in (len(tokens), len(document.sentences))
    )
    return Text(document, tokens, *(part.half().to(device or job_device()) for part in features))


def inputs_of(document, settings):
    """As a parser trained on the sample's TDG documents would read `document`."""
    return Inputs.of(document, shape_of(sample_graphs(device="cpu")), settings)


def sample_graphs(split="train", device=None):
    """The sample's TDG documents with made-up annotations, each with its gold edges."""
    graphs = []
    for block in read_blocks(split_file(SAMPLE / "tdg", split)):
        document, nodes, edges = parse_block(block, split)
        spans = document.sentence_spans
        units = [Unit(*span, index - 1, "joint") for index, span in enumerate(spans)]
        arguments = [Argument(nodes[1].start, *nodes[2][:2], "ARGM-TMP")]
        mentions = [Mention(0, start, start + 1) for start, _ in spans[1:]]
        graphs.append(
            (Annotated(random_text(document, device), nodes, arguments, units, mentions), edges)
        )
    return graphs
