"""The graph U-net (Gao and Ji, 2019) over the learned graph of timexes and events (§3.2.1)."""

import warnings

from torch import Tensor
from torch_geometric.nn import GraphUNet
from torch_geometric.utils import to_undirected

_POOLING_LEVELS = 2
_EDGES_PER_NODE = 3

# These are about GraphUNet's use of sparse tensors, which a user can do nothing about.
warnings.filterwarnings("ignore", "Sparse (CSR tensor support|invariant checks)")


class UNet(GraphUNet):
    """[nodes, hidden], [2, edges] → [nodes, hidden]."""

    def __init__(self, hidden: int) -> None:
        super().__init__(hidden, hidden, hidden, depth=_POOLING_LEVELS)

    @staticmethod
    def strongest_edges(pairs: Tensor, adjacency: Tensor, node_count: int, window: int) -> Tensor:
        """[2, pairs], [pairs] → [2, edges]: the heaviest pairs at most `window` nodes apart.

        The U-net squares the adjacency matrix, so a hub with far edges would cost quadratic time.
        """
        is_near = (pairs[0] - pairs[1]).abs() <= window
        weights = adjacency.detach() * is_near
        heaviest = weights.argsort(descending=True, stable=True)[: _EDGES_PER_NODE * node_count]
        edges: Tensor = to_undirected(
            pairs[:, heaviest[weights[heaviest] > 0]], num_nodes=node_count
        )
        return edges
