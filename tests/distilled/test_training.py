import pytest
import torch

from timeloom.config.distilled import Distillation
from timeloom.distilled.model import SmallModel
from timeloom.distilled.teacher import encoded_by, projections, start_student, word_encoders
from timeloom.errors import InputError
from timeloom.metrics.overlap import Overlap, f1


def test_one_encoder_learns_every_task(student, lessons):
    reader, lesson = student.reader(1), lessons[0]
    text, (nodes, edges) = lesson.text, lesson.graph
    (vectors,) = reader.vectors([text.document])
    spans = [mention[1:] for mention in reader.coreference(text, vectors)]
    overlaps = [
        Overlap.of(lesson.gold["triggers"], reader.triggers(text, vectors)),
        Overlap.of(lesson.gold["srl"], reader.roles(text, vectors)),
        Overlap.of([mention[1:] for mention in lesson.gold["coref"]], spans),
        Overlap.of(edges, dict(reader.graph(text, vectors, nodes))),
    ]
    assert list(map(f1, overlaps)) == pytest.approx([1] * 4, abs=0.3)
    stances = reader.stances(text, vectors)
    assert [stances[label.word].happened for label in lesson.events] == [True, False]


def test_a_student_starts_as_near_to_its_teacher_as_a_linear_map_can_be(
    tiny_encoder, teacher, lessons
):
    texts = [lesson.text for lesson in lessons[:2]]
    student = start_student(
        tiny_encoder, teacher, texts, Distillation(window=30, mixed_precision=False)
    )
    assert torch.equal(student.srl.tag[0].weight, teacher.srl.tag[0].weight)
    with torch.no_grad():
        features = torch.cat([text.features for text in encoded_by(student, texts, False)])
        targets = projections(word_encoders(teacher, 2), torch.cat([t.features for t in texts]))
        error = (projections(word_encoders(student, 2), features) - targets).square().mean()
    inputs = torch.nn.functional.pad(features, (0, 1), value=1).double().cpu()
    best = inputs @ torch.linalg.lstsq(inputs, targets.double().cpu(), driver="gelsd").solution
    assert error.item() == pytest.approx((best - targets.cpu()).square().mean().item(), rel=0.02)


def test_vectors_do_not_depend_on_padding(student, lessons):
    documents = [lesson.text.document for lesson in lessons[3:6]]
    alone, together = student.reader(1).vectors(documents), student.reader(999).vectors(documents)
    torch.testing.assert_close(alone, together, atol=1e-4, rtol=0)


def test_a_saved_model_reads_as_before(student, lessons, tmp_path):
    student.save(tmp_path / "model")
    documents = [lessons[0].text.document]
    loaded = SmallModel.load(tmp_path / "model").reader(1).vectors(documents)
    torch.testing.assert_close(loaded, student.reader(1).vectors(documents), atol=0.05, rtol=0)


def test_a_window_that_the_encoder_cannot_read_is_refused(tiny_encoder, teacher):
    with pytest.raises(InputError, match="at most 64 pieces"):
        start_student(tiny_encoder, teacher, [], Distillation(window=32))
