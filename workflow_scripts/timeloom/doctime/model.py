"""The DocTime network (§3), each of whose parts can be left out."""

import warnings

import torch
from torch import Tensor, nn
from torch_geometric.nn import GraphUNet
from torch_geometric.utils import to_undirected

from timeloom.config import doctime as config
from timeloom.doctime.annotators.layers import Categories, Context, WordEncoder, span_means
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.encoders import SemanticEncoder, StructuralEncoder, SyntacticEncoder
from timeloom.doctime.graph_learning import GraphLearner
from timeloom.doctime.inputs import Inputs, Shape
from timeloom.doctime.network import Logits, ParentScorer
from timeloom.nlp.annotations import ROOT

_POOLING_LEVELS = 2
_EDGES_PER_NODE = 3

# GraphUNet's own use of sparse tensors; nothing that a user could act on.
warnings.filterwarnings("ignore", "Sparse (CSR tensor support|invariant checks)")


class DocTime(nn.Module):
    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        self.settings = settings
        hidden, dropout = settings.hidden, settings.dropout
        self.words = WordEncoder(shape.word_width, hidden, dropout, settings.feature_dropout)
        self.graphs = nn.ModuleDict({g: _word_graph(g, shape, settings) for g in settings.graphs})
        if self.graphs:
            self.node = nn.Sequential(
                nn.Dropout(dropout), nn.Linear(len(self.graphs) * hidden, hidden)
            )
        self.node_cues = Categories(cue_sizes(settings.cues).nodes, hidden)
        self.context = Context(hidden, dropout) if settings.node_context else nn.Identity()
        if settings.graph_learning:
            self.learner = GraphLearner(hidden, settings)
            self.adjacency = nn.Linear(1, hidden, bias=False)
        if settings.unet:
            self.unet = GraphUNet(hidden, hidden, hidden, depth=_POOLING_LEVELS)
        self.parents = ParentScorer(settings)

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        nodes = self.context(self._pooled(inputs, features) + self.node_cues(inputs.node_cues))
        if not self.settings.graph_learning:
            return Logits(self.parents(nodes, inputs))

        candidates = inputs.candidates
        joined = candidates.parents != ROOT
        pairs = torch.stack([candidates.children[joined], candidates.parents[joined]])
        states, weights, penalty = self.learner(nodes, pairs)
        if self.settings.unet:
            states = states + self.unet(states, self._strongest(pairs, weights, len(nodes)))
        adjacency = nodes.new_zeros(len(joined)).masked_scatter(joined, weights)
        return Logits(self.parents(states, inputs, self.adjacency(adjacency[:, None])), penalty)

    def _pooled(self, inputs: Inputs, features: Tensor) -> Tensor:
        """[nodes, hidden]. Without a graph over words, only the nodes' own words are read."""
        if not self.graphs:
            nodes: Tensor = self.words(span_means(features, *inputs.spans), inputs.head_labels)
            return nodes
        words = self.words(features, inputs.text.labels)
        enriched = [graph(words, *_read_by(name, inputs)) for name, graph in self.graphs.items()]
        joined: Tensor = self.node(span_means(torch.cat(enriched, dim=1), *inputs.spans))
        return joined

    def _strongest(self, pairs: Tensor, adjacency: Tensor, count: int) -> Tensor:
        """The U-net's edges. It squares the adjacency, so a hub's far edges would be quadratic."""
        weights = adjacency.detach() * ((pairs[0] - pairs[1]).abs() <= self.settings.window)
        order = weights.argsort(descending=True, stable=True)[: _EDGES_PER_NODE * count]
        edges: Tensor = to_undirected(pairs[:, order[weights[order] > 0]], num_nodes=count)
        return edges


def _word_graph(name: config.WordGraph, shape: Shape, settings: config.DocTime) -> nn.Module:
    if name == "structural":
        return StructuralEncoder(shape.sentence_width, settings.hidden, settings.structural_layers)
    if name == "syntactic":
        return SyntacticEncoder(settings.hidden, settings.syntactic_layers)
    return SemanticEncoder(2 + len(shape.relations), settings.hidden, settings.semantic_layers)


def _read_by(name: str, inputs: Inputs) -> tuple[object, ...]:
    if name == "structural":
        return inputs.text.sentence_features, inputs.structural
    return (inputs.syntactic if name == "syntactic" else inputs.semantic,)
