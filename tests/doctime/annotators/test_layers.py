import torch

from timeloom.doctime.annotators.layers import span_means


def test_span_means():
    means = span_means(torch.arange(5.0)[:, None], torch.tensor([3, 0]), torch.tensor([5, 4]))
    assert means.flatten().tolist() == [3.5, 1.5]
