from itertools import product

import geoopt
import numpy as np
import pytest
import torch
from transformers import AutoConfig, AutoModel

from timeloom.errors import InputError
from timeloom.tisa.attention import Tisa
from timeloom.tisa.masks import NO_NODE, Alignment, Masks
from timeloom.tisa.mixing import Euclidean, Hyperbolic
from timeloom.tisa.relations import LABELS, Relations
from timeloom.tisa.wrapper import TimeTransformer

ARCHITECTURES = ["bert", "roberta", "distilbert", "big_bird", "t5"]
HOPS = 3


def random_alignment(length, seed=0):
    chance = np.random.default_rng(seed)
    hops, labels = (chance.integers(0, top + 1, (5, 5)) for top in (HOPS, len(LABELS)))
    nodes, parts = chance.integers(NO_NODE, 5, length), chance.integers(0, 2, length)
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
    found = informed(wrapped, masks, inputs)
    assert not torch.allclose(found, expected, atol=1e-4)
    (found * torch.randn_like(found)).sum().backward()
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
    tisa, own = as_if_trained(Tisa(2, 4, HOPS, "hyperbolic")), random_alignment(12)
    query, key, value = 5 * torch.randn(3, 2, 2, 12, 4)
    masks = Masks.of([own, Alignment(own.relations, [0] * 12, [0] * 12)], torch.device("cpu"))
    found = tisa(query, key, value, masks, 0.5)[0]
    for head, i in product(range(2), range(12)):
        under = {}
        for j in range(12):
            both = own.nodes[i], own.nodes[j]
            if NO_NODE not in both and (label := own.relations.labels[both]):
                kind = 2 * label + own.parts[j]
                score = query[0, head, i] @ key[0, head, j] / 2 + tisa.label_scores[head, kind]
                told = tisa.gate[head, 0] * value[0, head, j] + tisa.label_values[head, kind]
                mask = 2 * own.relations.hops[both] + own.parts[j]
                under.setdefault(mask, []).append((score, told))
        feature = query[0, head, i] @ tisa.projection[head]
        weights = tisa.mixing(feature[None] / feature.norm())[0, list(under)].softmax(0)
        expected = torch.zeros(4)
        for weight, members in zip(weights, under.values(), strict=True):
            scores, values = map(torch.stack, zip(*members, strict=True))
            expected += weight * scores.softmax(0) @ values
        assert torch.allclose(found[i, head], expected, atol=1e-4)


def test_a_text_without_nodes_is_left_alone():
    tisa = as_if_trained(Tisa(2, 4, HOPS, "hyperbolic"))
    bare = random_alignment(6)._replace(nodes=[NO_NODE] * 6)
    found = tisa(*torch.randn(3, 1, 2, 6, 4), Masks.of([bare], torch.device("cpu")), 0.5)
    assert not found.any()


@pytest.mark.parametrize("curvature", [1.0, 0.3])
@pytest.mark.parametrize("spread", [0.0, 0.1, 0.4])
def test_the_hyperbolic_layer_and_its_gradients_are_geoopts(curvature, spread):
    torch.manual_seed(0)
    mixing, ball = Hyperbolic(16, 10, curvature), geoopt.PoincareBall(curvature)
    for layer in (mixing.hidden, mixing.output):
        torch.nn.init.normal_(layer.bias, std=spread)
    features = torch.nn.functional.normalize(torch.randn(3, 20, 16), dim=-1)

    def mobius(layer, points):
        return ball.mobius_add(ball.mobius_matvec(layer.weight, points), ball.expmap0(layer.bias))

    hidden = ball.mobius_fn_apply(torch.tanh, mobius(mixing.hidden, ball.expmap0(features)))
    expected, found = ball.logmap0(mobius(mixing.output, hidden)), mixing(features)
    torch.testing.assert_close(found, expected, atol=1e-3, rtol=1e-3)
    parameters = list(mixing.parameters())
    gradients = [torch.autograd.grad(own.sin().mean(), parameters) for own in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-2)


@pytest.mark.parametrize("scale", [0.0, 1e3])
def test_the_hyperbolic_layer_is_finite_at_the_balls_centre_and_edge(scale):
    torch.manual_seed(0)
    mixing = Hyperbolic(4, 2)
    for parameter in mixing.parameters():
        parameter.data *= scale
    found = mixing(torch.randn(500, 4))
    found.sum().backward()
    assert found.isfinite().all() and all(p.grad.isfinite().all() for p in mixing.parameters())


def test_the_hyperbolic_layer_becomes_the_euclidean_as_its_ball_flattens():
    torch.manual_seed(0)
    flat, features = Euclidean(8, 3), torch.randn(20, 8) / 3
    gaps = []
    for curvature in (1.0, 1e-5):
        curved = Hyperbolic(8, 3, curvature)
        curved.hidden, curved.output = flat.hidden, flat.output
        gaps.append((curved(features) - flat(features)).abs().max())
    assert gaps[0] > 0.02 and gaps[1] < 1e-3


@pytest.mark.parametrize("architecture", ["bert", "roberta", "big_bird"])
def test_at_base_size_and_15_hops_it_adds_under_2_percent(architecture):
    with torch.device("meta"):
        base = AutoModel.from_config(AutoConfig.for_model(architecture))
    added = TimeTransformer(base, "hyperbolic", 15).temporal
    assert len(added) == 12
    assert sum(p.numel() for p in added.parameters()) < 0.02 * base.num_parameters()


def test_it_refuses_to_run_without_masks_or_over_an_unknown_architecture(random_model):
    wrapped = TimeTransformer(AutoModel.from_pretrained(random_model("bert")), "euclidean", HOPS)
    with pytest.raises(ValueError, match="needs masks"):
        wrapped(None, **batch(10)[1])
    with torch.device("meta"), pytest.raises(InputError, match="is albert"):
        TimeTransformer(AutoModel.from_config(AutoConfig.for_model("albert")), "euclidean", HOPS)
