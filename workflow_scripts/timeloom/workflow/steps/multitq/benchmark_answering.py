"""Time MultiQA's training against encoding and aggregating question by question."""

from pathlib import Path

from timeloom.config.multitq import MultiQA, QuestionEncoder
from timeloom.multitq.answering.mentions import texts_to_encode
from timeloom.multitq.answering.question_sets import QuestionSet
from timeloom.multitq.answering.systems import read_answerer
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.storage.files import write_json
from timeloom.storage.pretrained import model_location
from timeloom.training.device import job_device
from timeloom.training.pretrained import embed_texts, load_encoder
from timeloom.workflow.benchmarks.answering import compare_epochs
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.steps.multitq.files import EncodedQuestions


def main(
    embeddings: Path,
    model: Path,
    train: EncodedQuestions,
    encoder: Path,
    encoding: QuestionEncoder,
    settings: MultiQA,
    batches: int,
    figures: Path,
) -> None:
    language_model = load_encoder(model_location(encoder))
    measured = compare_epochs(
        read_answerer(model, TComplEx.load(embeddings)).to(job_device()),
        QuestionSet.read(*train),
        lambda asked: texts_to_encode(asked.questions, asked.mentions, encoding.mask_mentions),
        lambda texts: embed_texts(*language_model, texts, encoding.pooling),
        settings,
        batches,
    )
    write_json(figures, {**measured, "hardware": hardware()})
