"""The parsers that DocTime is compared with (its Table 3). All rank each slot's candidates."""

import zlib

import torch
from torch import Tensor, nn

from timeloom.config import doctime as config
from timeloom.corpora.tdg import LABELS
from timeloom.doctime.annotators.layers import Categories, Context, WordEncoder, span_means
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.inputs import Inputs, Shape
from timeloom.doctime.network import OUTPUTS, Logits, ParentScorer
from timeloom.doctime.scheme import Link
from timeloom.nlp.parsed import TAGS
from timeloom.training.segments import joined_ranges, log_softmax_by

_WORD_BUCKETS = 2**14
_WORD_WIDTH = 32
# A logit so large that the softmax gives its choice all the probability.
_CERTAIN = 100.0


class Majority(nn.Module):
    """Attaches each node to the previous event or the creation time, with the commonest label."""

    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        self.commonest = [
            LABELS.index(labels[0]) if labels else 0 for labels in shape.scheme.labels
        ]

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        links, ranks = inputs.candidates.links, inputs.candidates.ranks
        is_previous_event = (links == Link.EVENT_TO_EVENT) & (ranks == -1)
        is_creation_time = (links == Link.TIMEX_TO_CREATION) | (links == Link.EVENT_TO_CREATION)
        labels = nn.functional.one_hot(links.new_tensor(self.commonest)[links], len(LABELS))
        # Rank 0 marks ROOT and the creation time, so ROOT wins where a slot has neither of those.
        preference = 4 * is_previous_event + 2 * is_creation_time + (ranks == 0)
        return Logits(_CERTAIN * torch.cat([preference[:, None], labels], dim=1))


class LogisticRanker(nn.Module):
    """After Zhang and Xue (2018): linear in the cues and tags, with weights for each Link."""

    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        sizes = cue_sizes(settings.cues)
        node_sizes = [*sizes.nodes, len(TAGS)]
        self.weights = Categories([*sizes.pairs, *node_sizes, *node_sizes], len(Link) * OUTPUTS)
        nn.init.zeros_(self.weights.table.weight)

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        candidates = inputs.candidates
        nodes = torch.cat([inputs.node_cues, inputs.head_labels[:, :1]], dim=1)
        # ROOT can reuse the creation time's columns, since each Link has separate weights.
        ends = nodes[candidates.children], nodes[candidates.parents.clamp(min=0)]
        scores = self.weights(torch.cat([inputs.pair_cues, *ends], dim=1))
        by_link = scores.view(-1, len(Link), OUTPUTS)
        return Logits(by_link.take_along_dim(candidates.links[:, None, None], dim=1)[:, 0])


class BiLstmRanker(nn.Module):
    """After Zhang and Xue (2018): words learned from scratch, and attention within each node."""

    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        hidden = settings.hidden
        self.embedding = nn.Embedding(_WORD_BUCKETS, _WORD_WIDTH)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.project = nn.Sequential(nn.Linear(_WORD_WIDTH, hidden), nn.Dropout(settings.dropout))
        self.context = Context(hidden, settings.dropout)
        self.attention = nn.Linear(hidden, 1, bias=False)
        self.node_cues = Categories(cue_sizes(settings.cues).nodes, hidden)
        self.parents = ParentScorer(settings)

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        words = inputs.text.document.words
        ids = [zlib.crc32(word.lower().encode()) % _WORD_BUCKETS for word in words]
        states = self.context(self.project(self.embedding(inputs.text.tensor(ids))))
        starts, ends = inputs.spans
        node_words = states.index_select(0, joined_ranges(starts, ends - starts))
        node_of_word = torch.repeat_interleave(ends - starts)
        weights = log_softmax_by(self.attention(node_words)[:, 0], node_of_word).exp()
        nodes = self.node_cues(inputs.node_cues).index_add(
            0, node_of_word, weights[:, None] * node_words
        )
        return Logits(self.parents(nodes, inputs))


class BertRanker(nn.Module):
    """After Ross et al. (2020), but over one pass of the encoder, not one for each pair."""

    def __init__(self, shape: Shape, settings: config.DocTime) -> None:
        super().__init__()
        hidden = settings.hidden
        self.words = WordEncoder(
            shape.word_width, hidden, settings.dropout, settings.feature_dropout
        )
        self.node_cues = Categories(cue_sizes(settings.cues).nodes, hidden)
        self.parents = ParentScorer(settings)

    def forward(self, inputs: Inputs, features: Tensor) -> Logits:
        nodes = self.words(span_means(features, *inputs.spans), inputs.head_labels)
        return Logits(self.parents(nodes + self.node_cues(inputs.node_cues), inputs))
