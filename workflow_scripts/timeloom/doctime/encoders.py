"""The graph networks over words (DocTime, Appendix B). All keep the shape [words, hidden]."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch_geometric.nn import GCNConv
from torch_geometric.utils import scatter

from timeloom.doctime.graphs import Arc, Hypergraph


class StructuralEncoder(nn.Module):
    """BERT-GCN over the structural graph G_str, which joins words, sentences and the document."""

    def __init__(self, sentence_width: int, hidden: int, layers: int) -> None:
        super().__init__()
        self.sentence = nn.Sequential(
            nn.LayerNorm(sentence_width), nn.Linear(sentence_width, hidden)
        )
        self.layers = nn.ModuleList(GCNConv(hidden, hidden) for _ in range(layers))

    def forward(self, words: Tensor, sentence_features: Tensor, edges: Tensor) -> Tensor:
        """[words, hidden], [sentences, sentence_width], [2, edges] → [words, hidden]."""
        sentences = self.sentence(sentence_features.float())
        states = torch.cat([words, sentences, sentences.mean(0, keepdim=True)])
        for layer in self.layers:
            states = states + layer(states, edges).relu()
        return states[: len(words)]


class GatedWeightedRelationalConv(nn.Module):
    """Gated WR-GCN: a matrix and a learned weight for each edge type.

    torch-geometric's RGCNConv has neither the weights nor the gate.
    """

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.matrices = nn.Linear(hidden, len(Arc) * hidden, bias=False)
        self.weights = nn.Parameter(torch.zeros(len(Arc)))
        self.gate = nn.Linear(2 * hidden, hidden)

    def forward(self, states: Tensor, edges: Tensor) -> Tensor:
        """[words, hidden], [3, edges] → [words, hidden]."""
        sources, targets, types = edges
        messages = self.matrices(states).view(-1, states.shape[1])
        messages = messages.index_select(0, sources * len(Arc) + types)
        update = weighted_mean(messages, self.weights.exp()[types], targets, len(states))
        gate = self.gate(torch.cat([states, update], dim=1)).sigmoid()
        mixed: Tensor = gate * update.relu() + (1 - gate) * states
        return mixed


class SyntacticEncoder(nn.Module):
    """Layers of gated WR-GCN over the syntactic graph G_syn."""

    def __init__(self, hidden: int, layers: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(GatedWeightedRelationalConv(hidden) for _ in range(layers))

    def forward(self, states: Tensor, edges: Tensor) -> Tensor:
        for layer in self.layers:
            states = layer(states, edges)
        return states


def hypergraph_convolution(states: Tensor, incidence: Tensor, weights: Tensor) -> Tensor:
    """Compute D⁻¹ H W B⁻¹ Hᵀ X (Bai et al., 2021).

    X is `states`: [words, hidden], H is `incidence`: [2, memberships], and W is `weights`:
    [hyperedges]. D and B hold the degrees of the words and of the hyperedges. torch-geometric's
    HypergraphConv puts W into D alone, so no type could outweigh another.
    """
    words, hyperedges = incidence
    means = scatter(states.index_select(0, words), hyperedges, dim_size=len(weights), reduce="mean")
    return weighted_mean(means.index_select(0, hyperedges), weights[hyperedges], words, len(states))


class SemanticEncoder(nn.Module):
    """Hypergraph convolution over the semantic graph G_sem.

    Each type of hyperedge has a positive learned weight.
    """

    def __init__(self, types: int, hidden: int, layers: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(types))
        self.layers = nn.ModuleList(nn.Linear(hidden, hidden) for _ in range(layers))

    def forward(self, states: Tensor, graph: Hypergraph) -> Tensor:
        weights = functional.softplus(self.weights)[graph.types]
        for layer in self.layers:
            states = states + layer(hypergraph_convolution(states, graph.incidence, weights)).relu()
        return states


def weighted_mean(messages: Tensor, weights: Tensor, targets: Tensor, count: int) -> Tensor:
    """Average the messages that reach each of `count` nodes. A node that gets none has zeros.

    [edges, width], [edges], [edges] → [count, width].
    """
    totals = scatter(weights, targets, dim_size=count).clamp(min=1e-6)
    sums: Tensor = scatter(messages * weights[:, None], targets, dim_size=count)
    return sums / totals[:, None]
