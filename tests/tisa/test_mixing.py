import geoopt
import pytest
import torch

from timeloom.tisa.mixing import Euclidean, Hyperbolic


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
    expected, output = ball.logmap0(mobius(mixing.output, hidden)), mixing(features)
    torch.testing.assert_close(output, expected, atol=1e-3, rtol=1e-3)
    parameters = list(mixing.parameters())
    gradients = [
        torch.autograd.grad(result.sin().mean(), parameters) for result in (output, expected)
    ]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-2)


@pytest.mark.parametrize("scale", [0.0, 1e3])
def test_the_hyperbolic_layer_is_finite_at_the_balls_centre_and_edge(scale):
    torch.manual_seed(0)
    mixing = Hyperbolic(4, 2)
    for parameter in mixing.parameters():
        parameter.data *= scale
    output = mixing(torch.randn(500, 4))
    output.sum().backward()
    assert output.isfinite().all() and all(
        parameter.grad.isfinite().all() for parameter in mixing.parameters()
    )


def test_the_hyperbolic_layer_becomes_the_euclidean_as_its_ball_flattens():
    torch.manual_seed(0)
    flat, features = Euclidean(8, 3), torch.randn(20, 8) / 3
    gaps = []
    for curvature in (1.0, 1e-5):
        curved = Hyperbolic(8, 3, curvature)
        curved.hidden, curved.output = flat.hidden, flat.output
        gaps.append((curved(features) - flat(features)).abs().max())
    assert gaps[0] > 0.02 and gaps[1] < 1e-3
