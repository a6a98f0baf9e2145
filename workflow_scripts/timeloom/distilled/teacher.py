"""Starting the small model from its teacher, the heads over roberta-base."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from timeloom.config.distilled import Distillation
from timeloom.distilled.model import SmallModel
from timeloom.distilled.reader import word_vectors
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import load_head
from timeloom.doctime.annotators.layers import WordEncoder
from timeloom.doctime.parser import Parser
from timeloom.errors import InputError
from timeloom.storage.models import read_description
from timeloom.training.device import job_device, transformer_precision
from timeloom.training.pretrained import load_encoder, piece_limit

_HEADS = ("triggers", "srl", "coref")
_RIDGE = 0.01
_BATCH_PIECES = 2048


class Teacher(nn.Module):
    """The heads and the parser of a bundle. They read the frozen features of a `Text`."""

    def __init__(self, bundle: Path) -> None:
        super().__init__()
        self.descriptions = {name: read_description(bundle / name) for name in _HEADS}
        self.triggers, self.srl, self.coref = (load_head(bundle / name) for name in _HEADS)
        self.parser = Parser.load(bundle / "parser")
        settings = self.parser.settings
        if settings.network != "doctime" or settings.graph_learning:
            raise InputError(
                "The small model's parser is the default network. Train its teacher without"
                " doctime.network or doctime.graph_learning."
            )


def word_encoders(model: Teacher | SmallModel, members: int) -> list[WordEncoder]:
    """The first layer of each head that the student copies from the teacher."""
    heads = [model.triggers, model.srl, model.coref, *model.parser.members[:members]]
    return [head.words for head in heads]


def projections(encoders: Sequence[WordEncoder], features: Tensor) -> Tensor:
    """[words, width] → [words, Σ hidden]: all that these heads take from the encoder."""
    return torch.cat([words.project(words.standardised(features)) for words in encoders], dim=1)


@torch.no_grad()
def start_student(
    location: str, teacher: Teacher, sample: Sequence[Text], settings: Distillation
) -> SmallModel:
    """Puts copies of the teacher's heads on the pretrained small encoder.

    Each copy's first layer is fitted to the teacher's by least squares, on `sample`.
    """
    tokenizer, pretrained = load_encoder(location)
    if 2 * settings.window + 2 > (limit := piece_limit(tokenizer, pretrained)):
        raise InputError(
            f"distillation.window: a window may grow to twice its size, and {settings.model} reads"
            f" at most {limit} pieces."
        )
    description = _describe(pretrained.config.to_diff_dict(), teacher, settings)
    student = SmallModel(description, tokenizer.backend_tokenizer).to(job_device()).eval()
    student.encoder.transformer.load_state_dict(pretrained.state_dict(), strict=False)
    shapes = {name: tensor.shape for name, tensor in student.state_dict().items()}
    copied = {
        name: tensor
        for name, tensor in teacher.state_dict().items()
        if shapes.get(name) == tensor.shape
    }
    student.load_state_dict(copied, strict=False)

    texts = encoded_by(student, sample, settings.mixed_precision)
    for words in student.modules():
        if isinstance(words, WordEncoder):
            words.calibrate(texts)
            # A dimension that is constant now would swamp the others once training moved it.
            words.scale.clamp_(max=words.scale.median())
    features = torch.cat([text.features for text in texts])
    teacher_features = torch.cat([text.features for text in sample])
    members = len(student.parser.members)
    pairs = zip(word_encoders(student, members), word_encoders(teacher, members), strict=True)
    for words, teacher_words in pairs:
        targets = projections([teacher_words], teacher_features)
        _fit_linear(words.project, words.standardised(features), targets)
    return student


def encoded_by(student: SmallModel, texts: Sequence[Text], mixed_precision: bool) -> list[Text]:
    """Returns the texts with the student's word vectors in place of the teacher's."""
    documents = [text.document for text in texts]
    with transformer_precision(mixed_precision):
        vectors = word_vectors(
            lambda batch: student.encoder(torch.as_tensor(batch, device=job_device())).float(),
            torch.cat,
            student.splitter,
            documents,
            _BATCH_PIECES,
        )
    encoded = []
    for text, words in zip(texts, vectors, strict=True):
        sentences = words.detach().split([len(sentence) for sentence in text.document.sentences])
        means = torch.stack([sentence.mean(0) for sentence in sentences])
        encoded.append(Text(text.document, text.tokens, words, means))
    return encoded


def _describe(
    transformer: dict[str, Any], teacher: Teacher, settings: Distillation
) -> dict[str, Any]:
    # Dropout within the encoder is slow on a processor, and the teacher regularises it already.
    no_dropout = {name: 0.0 for name in transformer if "dropout" in name and transformer[name]}
    heads: dict[str, Any] = {
        name: {"labels": head["labels"], "settings": head["settings"]}
        for name, head in teacher.descriptions.items()
    }
    parser = teacher.parser
    members = min(settings.graph_members, parser.settings.members)
    heads["parser"] = {
        "settings": parser.settings.model_dump() | {"members": members},
        "shape": {"scheme": asdict(parser.shape.scheme)},
    }
    for name in ("triggers", "parser"):
        heads[name]["settings"]["feature_dropout"] = settings.feature_dropout
    return {"transformer": transformer | no_dropout, "window": settings.window, "heads": heads}


def _fit_linear(layer: nn.Linear, inputs: Tensor, targets: Tensor) -> None:
    centred = inputs - inputs.mean(0)
    gram = centred.T @ centred
    gram += _RIDGE * gram.diagonal().mean() * torch.eye(len(gram), device=gram.device)
    layer.weight.copy_(torch.linalg.solve(gram, centred.T @ targets).T)
    layer.bias.copy_(targets.mean(0) - layer.weight @ inputs.mean(0))
