from itertools import product

import numpy as np
import pytest
import torch
from transformers import AutoConfig, AutoModel

from timeloom.errors import InputError
from timeloom.tisa.attention import Tisa
from timeloom.tisa.masks import NO_NODE, Alignment, Masks
from timeloom.tisa.relations import LABELS, Relations
from timeloom.tisa.wrapper import TimeTransformer

ARCHITECTURES = ["bert", "roberta", "distilbert", "big_bird", "t5"]
HOPS = 3


def random_alignment(length, seed=0):
    generator = np.random.default_rng(seed)
    hops, labels = (generator.integers(0, top + 1, (5, 5)) for top in (HOPS, len(LABELS)))
    nodes, parts = generator.integers(NO_NODE, 5, length), generator.integers(0, 2, length)
    return Alignment(Relations(hops, labels), nodes.tolist(), parts.tolist())


def batch(length, device="cpu"):
    torch.manual_seed(0)
    mask = torch.ones(2, length, dtype=torch.long, device=device)
    mask[1, -5:] = 0
    inputs = {"input_ids": torch.randint(5, 40, (2, length)).to(device), "attention_mask": mask}
    alignments = [random_alignment(length), random_alignment(length - 5, 1)]
    return Masks.of(alignments, torch.device(device)), inputs


def states(model, inputs):
    encoder = model.get_encoder() if model.config.is_encoder_decoder else model
    return encoder(**inputs).last_hidden_state


def informed(wrapped, masks, inputs):
    with wrapped.informed(masks) as model:
        return states(model, inputs)


def as_if_trained(module):
    for parameter in module.parameters():
        if parameter.requires_grad:
            torch.nn.init.normal_(parameter, std=0.5)
    return module


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
@pytest.mark.parametrize("geometry", ["euclidean", "hyperbolic"])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_it_starts_as_its_base_model_and_can_leave_it(random_model, architecture, geometry, device):
    base, copy = (AutoModel.from_pretrained(random_model(architecture)) for _ in range(2))
    wrapped = TimeTransformer(copy, geometry, HOPS).to(device)
    masks, inputs = batch(50, device)
    expected = states(base.to(device), inputs)
    assert torch.equal(informed(wrapped, masks, inputs), expected)

    as_if_trained(wrapped.temporal)
    output = informed(wrapped, masks, inputs)
    assert not torch.allclose(output, expected, atol=1e-4)
    (output * torch.randn_like(output)).sum().backward()
    for name, parameter in wrapped.temporal.named_parameters():
        if parameter.requires_grad:
            assert parameter.grad.isfinite().all() and parameter.grad.any(), name


@pytest.mark.parametrize(("length", "attention"), [(202, "block_sparse"), (20, "original_full")])
def test_big_bird_keeps_its_own_attention_and_gains_the_graph(random_model, length, attention):
    model = AutoModel.from_pretrained(random_model("big_bird"))
    wrapped = TimeTransformer(model, "hyperbolic", HOPS, layers=1)
    as_if_trained(wrapped.temporal)
    _, inputs = batch(length)
    first, far = length // 4, 3 * length // 4
    nodes = [{first: 0, far: 1}.get(place, NO_NODE) for place in range(length)]

    def under(label):
        relations = Relations(np.array([[0, 1], [1, 0]]), np.array([[1, label], [0, 1]]))
        masks = Masks.of([Alignment(relations, nodes, [0] * length)] * 2, torch.device("cpu"))
        return informed(wrapped, masks, inputs)[0]

    assert (under(2) != under(3)).any(1).nonzero().flatten().tolist() == [first]
    assert model.attention_type == attention


def test_one_matrix_gives_what_a_softmax_under_each_mask_does():
    torch.manual_seed(0)
    tisa, alignment = as_if_trained(Tisa(2, 4, HOPS, "hyperbolic")), random_alignment(12)
    query, key, value = 5 * torch.randn(3, 2, 2, 12, 4)
    masks = Masks.of(
        [alignment, Alignment(alignment.relations, [0] * 12, [0] * 12)], torch.device("cpu")
    )
    output = tisa(query, key, value, masks, 0.5)[0]
    for head, i in product(range(2), range(12)):
        by_mask = {}
        for j in range(12):
            pair = alignment.nodes[i], alignment.nodes[j]
            if NO_NODE not in pair and (label := alignment.relations.labels[pair]):
                label_id = 2 * label + alignment.parts[j]
                score = query[0, head, i] @ key[0, head, j] / 2 + tisa.label_scores[head, label_id]
                message = tisa.gate[head, 0] * value[0, head, j] + tisa.label_values[head, label_id]
                mask = 2 * alignment.relations.hops[pair] + alignment.parts[j]
                by_mask.setdefault(mask, []).append((score, message))
        feature = query[0, head, i] @ tisa.projection[head]
        weights = tisa.mixing(feature[None] / feature.norm())[0, list(by_mask)].softmax(0)
        expected = torch.zeros(4)
        for weight, members in zip(weights, by_mask.values(), strict=True):
            scores, values = map(torch.stack, zip(*members, strict=True))
            expected += weight * scores.softmax(0) @ values
        assert torch.allclose(output[i, head], expected, atol=1e-4)


def test_a_text_without_nodes_is_left_alone():
    tisa = as_if_trained(Tisa(2, 4, HOPS, "hyperbolic"))
    bare = random_alignment(6)._replace(nodes=[NO_NODE] * 6)
    output = tisa(*torch.randn(3, 1, 2, 6, 4), Masks.of([bare], torch.device("cpu")), 0.5)
    assert not output.any()


@pytest.mark.parametrize("architecture", ["bert", "roberta", "big_bird"])
def test_at_base_size_and_15_hops_it_adds_under_2_percent(architecture):
    with torch.device("meta"):
        base = AutoModel.from_config(AutoConfig.for_model(architecture))
    added = TimeTransformer(base, "hyperbolic", 15).temporal
    assert len(added) == 12
    assert sum(parameter.numel() for parameter in added.parameters()) < 0.02 * base.num_parameters()


def test_it_refuses_to_run_without_masks_or_over_an_unknown_architecture(random_model):
    wrapped = TimeTransformer(AutoModel.from_pretrained(random_model("bert")), "euclidean", HOPS)
    with pytest.raises(ValueError, match="needs masks"):
        wrapped(None, **batch(10)[1])
    with torch.device("meta"), pytest.raises(InputError, match="is albert"):
        TimeTransformer(AutoModel.from_config(AutoConfig.for_model("albert")), "euclidean", HOPS)
