import pytest
import torch

from tests.builders import SAMPLE, random_text, sample_graphs
from timeloom.config import doctime as config
from timeloom.config.distilled import Distillation
from timeloom.corpora.event_labels import NO_FACT, EventLabel, read_marked_passages
from timeloom.distilled.teacher import Teacher
from timeloom.distilled.training import Lesson, distil
from timeloom.doctime.annotators.head import head_type
from timeloom.doctime.parser import Parser
from timeloom.doctime.training import shape_of
from timeloom.nlp.annotations import Argument, Mention
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run

LABELS = {"triggers": ["event"], "srl": ["ARGM-TMP"], "coref": []}


@pytest.fixture(scope="session")
def teacher(tmp_path_factory):
    """Untrained heads over the builders' random features."""
    folder = tmp_path_factory.mktemp("teacher")
    torch.manual_seed(0)
    for name, labels in LABELS.items():
        kind = head_type(name)
        settings = kind.settings_type(hidden=16, dropout=0)
        description = {"layer": name, "settings": settings.model_dump(), "labels": labels}
        weights = kind(24, labels, settings).state_dict()
        write_model(folder / name, weights, description | {"width": 24})
    settings = config.DocTime(hidden=16, members=3, dropout=0)
    Parser(shape_of(sample_graphs()), settings).save(folder / "parser", [])
    return Teacher(folder)


@pytest.fixture(scope="session")
def lessons():
    """Two documents with every kind of label, and short passages. Each is in train and in dev."""
    made = []
    for split in ("train", "dev"):
        for annotated, edges in sample_graphs()[:2]:
            document, nodes = annotated.text.document, annotated.nodes
            text = random_text(type(document)(document.name, split, document.sentences))
            words = [node.start for node in nodes if node.kind == "event"]
            gold = {
                "triggers": nodes[1:],
                "srl": [
                    Argument(word, word + offset, word + offset + 1, role)
                    for word in words
                    for offset, role in enumerate(("V", "ARGM-TMP"))
                ],
                "coref": [Mention(0, start, start + 1) for start, _ in document.sentence_spans[1:]],
            }
            events = [
                EventLabel(words[0], "actual", "positive", "2030"),
                EventLabel(words[1], NO_FACT, "positive"),
            ]
            made.append(Lesson("news", text, True, gold, (nodes, edges), events))
    for document, events in read_marked_passages(SAMPLE / "event_labels/passages/stances.txt"):
        made.append(Lesson("passages", random_text(document), False, events=events))
    return made


@pytest.fixture(scope="session")
def student(tiny_encoder, teacher, lessons):
    settings = Distillation(
        window=30,
        epochs=80,
        batch_size=200,
        learning_rate=0.02,
        encoder_learning_rate=0.01,
        feature_dropout=0,
        imitation_weight=0.1,
        mixed_precision=False,
    )
    return distil(tiny_encoder, teacher, lessons, settings, Run())
