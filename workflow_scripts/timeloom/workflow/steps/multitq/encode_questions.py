"""Run the frozen language model once over each distinct question."""

from pathlib import Path

import torch

from timeloom.config.multitq import QuestionEncoder
from timeloom.multitq.answering.mentions import read_mentions, texts_to_encode
from timeloom.multitq.questions.tables import read_multitq
from timeloom.storage.pretrained import model_location
from timeloom.storage.tensors import write_tensors
from timeloom.training.pretrained import embed_texts, load_encoder


def main(
    questions: Path, mentions: Path, encoder: Path, settings: QuestionEncoder, vectors: Path
) -> None:
    texts = texts_to_encode(
        read_multitq(questions), read_mentions(mentions), settings.mask_mentions
    )
    rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    embedded = embed_texts(*load_encoder(model_location(encoder)), list(rows), settings.pooling)
    write_tensors(
        vectors, {"vectors": embedded, "vector_of": torch.tensor([rows[t] for t in texts])}
    )
