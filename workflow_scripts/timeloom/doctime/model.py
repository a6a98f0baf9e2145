"""The DocTime network (§3), each of whose parts can be left out.

The graph networks are imported only when the settings ask for them. They need torch-geometric,
which takes seconds to import, and the default parser uses none of them.
"""

import torch
from torch import Tensor, nn

from timeloom.config import doctime as config
from timeloom.doctime.annotators.layers import Categories, Context, WordEncoder, span_means
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.graphs import FIRST_RELATION_TYPE
from timeloom.doctime.inputs import Inputs, Shape
from timeloom.doctime.network import Logits, ParentScorer
from timeloom.nlp.annotations import ROOT


class DocTime(nn.Module):
    """Encodes the words, pools them into nodes, learns a graph over those and scores the pairs."""

    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        self.settings = settings
        hidden, dropout = settings.hidden, settings.dropout
        self.words = WordEncoder(shape.word_width, hidden, dropout, settings.feature_dropout)
        self.graphs = nn.ModuleDict(
            {name: _graph_encoder(name, shape, settings) for name in settings.graphs}
        )
        if self.graphs:
            self.node = nn.Sequential(
                nn.Dropout(dropout), nn.Linear(len(self.graphs) * hidden, hidden)
            )
        self.node_cues = Categories(cue_sizes(settings.cues).nodes, hidden)
        self.context = Context(hidden, dropout) if settings.node_context else nn.Identity()
        if settings.graph_learning:
            from timeloom.doctime.graph_learning import GraphLearner

            self.learner = GraphLearner(hidden, settings)
            self.adjacency = nn.Linear(1, hidden, bias=False)
        if settings.unet:
            from timeloom.doctime.unet import UNet

            self.unet = UNet(hidden)
        self.parents = ParentScorer(settings)

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        """`features` is [words, word_width], from the frozen or the tuned transformer."""
        nodes = self._node_features(inputs, features)
        nodes = self.context(nodes + self.node_cues(inputs.node_cues))
        if not self.settings.graph_learning:
            return Logits(self.parents(nodes, inputs))

        candidates = inputs.candidates
        not_root = candidates.parents != ROOT
        pairs = torch.stack([candidates.children[not_root], candidates.parents[not_root]])
        states, weights, penalty = self.learner(nodes, pairs)
        if self.settings.unet:
            edges = self.unet.strongest_edges(pairs, weights, len(nodes), self.settings.window)
            states = states + self.unet(states, edges)
        adjacency = nodes.new_zeros(len(not_root)).masked_scatter(not_root, weights)
        return Logits(self.parents(states, inputs, self.adjacency(adjacency[:, None])), penalty)

    def _node_features(self, inputs: Inputs, features: Tensor) -> Tensor:
        """Return F: [nodes, hidden]. Without a graph over words, only the nodes' words are read."""
        if not self.graphs:
            nodes: Tensor = self.words(span_means(features, *inputs.spans), inputs.head_labels)
            return nodes
        words = self.words(features, inputs.text.labels)
        enriched = [
            graph(words, *_graph_arguments(name, inputs)) for name, graph in self.graphs.items()
        ]
        combined: Tensor = self.node(span_means(torch.cat(enriched, dim=1), *inputs.spans))
        return combined


def _graph_encoder(name: config.WordGraph, shape: Shape, settings: config.DocTime) -> nn.Module:
    from timeloom.doctime.encoders import SemanticEncoder, StructuralEncoder, SyntacticEncoder

    if name == "structural":
        return StructuralEncoder(shape.sentence_width, settings.hidden, settings.structural_layers)
    if name == "syntactic":
        return SyntacticEncoder(settings.hidden, settings.syntactic_layers)
    hyperedge_types = FIRST_RELATION_TYPE + len(shape.relations)
    return SemanticEncoder(hyperedge_types, settings.hidden, settings.semantic_layers)


def _graph_arguments(name: str, inputs: Inputs) -> tuple[object, ...]:
    """Return what the encoder of this name takes after the words' states."""
    if name == "structural":
        return inputs.text.sentence_features, inputs.structural
    if name == "syntactic":
        return (inputs.syntactic,)
    return (inputs.semantic,)
