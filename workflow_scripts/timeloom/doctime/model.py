"""The DocTime network (§3). It reads one document at a time, so no graph depends on its batch."""

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch_geometric.nn import GraphUNet
from torch_geometric.utils import to_undirected

from timeloom.annotators.corpus import Text
from timeloom.annotators.layers import Categories, Context, PairScorer, WordEncoder, span_means
from timeloom.config import settings as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.candidates import (
    NODE_FEATURES,
    PAIR_FEATURES,
    Candidates,
    Link,
    find_candidates,
    node_features,
)
from timeloom.doctime.encoders import SemanticEncoder, StructuralEncoder, SyntacticEncoder
from timeloom.doctime.graph_learning import GraphLearner
from timeloom.doctime.graphs import Hypergraph, semantic_graph, structural_graph, syntactic_graph
from timeloom.storage.tensors import read_model
from timeloom.text.annotations import ROOT
from timeloom.text.tdg import LABELS
from timeloom.training.device import job_device
from timeloom.training.segments import log_softmax_by

_POOLING_LEVELS = 2
_EDGES_PER_NODE = 3

# GraphUNet's own use of sparse tensors; nothing that a user could act on.
warnings.filterwarnings("ignore", "Sparse (CSR tensor support|invariant checks)")


@dataclass(frozen=True)
class Inputs:
    """`spans`: [2, nodes] starts and ends."""

    text: Text
    structural: Tensor
    syntactic: Tensor
    semantic: Hypergraph
    spans: Tensor
    nodes: Tensor
    candidates: Candidates

    @classmethod
    def of(cls, document: Annotated, relations: list[str], window: int) -> "Inputs":
        return cls(
            document.text,
            structural_graph(document.text),
            syntactic_graph(document),
            semantic_graph(document, relations),
            document.text.tensor([node[:2] for node in document.nodes]).T,
            node_features(document),
            find_candidates(document, window),
        )


class Scores(NamedTuple):
    """Log-probabilities: [pairs] of the parent within its slot, [pairs, LABELS] of the label."""

    links: Tensor
    labels: Tensor
    graph_penalty: Tensor


class DocTime(nn.Module):
    legal_labels: Tensor

    def __init__(
        self, word_width: int, sentence_width: int, relations: list[str], settings: config.DocTime
    ) -> None:
        super().__init__()
        self.shape = {"word_width": word_width, "sentence_width": sentence_width}
        self.relations, self.settings = relations, settings
        hidden = settings.hidden
        self.words = WordEncoder(word_width, hidden, settings.dropout)
        self.structural = StructuralEncoder(sentence_width, hidden, settings.structural_layers)
        self.syntactic = SyntacticEncoder(hidden, settings.syntactic_layers)
        self.semantic = SemanticEncoder(2 + len(relations), hidden, settings.semantic_layers)
        self.node = nn.Sequential(nn.Dropout(settings.dropout), nn.Linear(3 * hidden, hidden))
        self.node_features = Categories(NODE_FEATURES, hidden)
        self.context = Context(hidden, settings.dropout)
        self.learner = GraphLearner(hidden, settings)
        self.unet = GraphUNet(hidden, hidden, hidden, depth=_POOLING_LEVELS)
        self.root = nn.Parameter(torch.zeros(1, hidden))
        self.adjacency = nn.Linear(1, hidden, bias=False)
        self.pairs = PairScorer(hidden, hidden, PAIR_FEATURES, 1 + len(LABELS))
        legal = torch.tensor([[label in link.labels for label in LABELS] for link in Link])
        self.register_buffer("legal_labels", legal, persistent=False)

    @classmethod
    def load(cls, folder: Path) -> "DocTime":
        weights, description = read_model(folder)
        settings = config.DocTime(**description["settings"])
        model = cls(**description["shape"], relations=description["relations"], settings=settings)
        model.load_state_dict(weights)
        return model.to(job_device()).eval()

    def forward(self, inputs: Inputs) -> Scores:
        text, candidates = inputs.text, inputs.candidates
        words = self.words(text.features, text.labels)
        enriched = (
            self.structural(words, text.sentence_features, inputs.structural),
            self.syntactic(words, inputs.syntactic),
            self.semantic(words, inputs.semantic),
        )
        nodes = self.node(span_means(torch.cat(enriched, dim=1), *inputs.spans))
        nodes = self.context(nodes + self.node_features(inputs.nodes))

        joined = candidates.parents != ROOT
        pairs = torch.stack([candidates.children[joined], candidates.parents[joined]])
        graph = self.learner(nodes, pairs)
        edges = self._strongest(pairs, graph.adjacency, len(nodes))
        states = torch.cat([graph.states + self.unet(graph.states, edges), self.root])

        adjacency = nodes.new_zeros(len(joined)).masked_scatter(joined, graph.adjacency)
        parents = candidates.parents.masked_fill(~joined, len(nodes))
        shift = self.adjacency(adjacency[:, None])
        scores = self.pairs(states, candidates.children, parents, candidates.features, shift)
        labels = scores[:, 1:].masked_fill(
            ~self.legal_labels[candidates.features[:, 0]], -torch.inf
        )
        links = log_softmax_by(scores[:, 0], candidates.slots)
        return Scores(links, labels.log_softmax(1), graph.penalty)

    def _strongest(self, pairs: Tensor, adjacency: Tensor, count: int) -> Tensor:
        """The U-net's edges. It squares the adjacency, so a hub's far edges would be quadratic."""
        weights = adjacency.detach() * ((pairs[0] - pairs[1]).abs() <= self.settings.window)
        order = weights.argsort(descending=True, stable=True)[: _EDGES_PER_NODE * count]
        edges: Tensor = to_undirected(pairs[:, order[weights[order] > 0]], num_nodes=count)
        return edges
