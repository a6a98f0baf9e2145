"""Entailment from a transformer, which reads a premise once for several hypotheses."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel

from timeloom.config.tisa import Nli, System
from timeloom.errors import InputError
from timeloom.tisa.examples import ENTAILED, NOT_ENTAILED, Example, stable_hash
from timeloom.tisa.masks import Alignment
from timeloom.tisa.nli.linking import named_events
from timeloom.tisa.reader import Graphs, Pieces, Reader, TransformerReader, nodes_under, padded
from timeloom.tisa.relations import Relations
from timeloom.training.loop import chunks


class Pack(NamedTuple):
    """One sequence that holds a premise and several of its hypotheses.

    For each piece, `parts` has 0 in the premise, or else the number of its hypothesis. `positions`
    start again after the premise for each hypothesis, as if it were the only one.
    """

    examples: Sequence[Example]
    pieces: Pieces
    parts: list[int]
    positions: list[int]


class Entailment(Reader[Any]):
    """A reader whose items have `examples`, and which gives each of them a logit."""

    def loss(self, batch: Sequence[Any]) -> Tensor:
        logits = self(batch).float()
        entailed = [ENTAILED in example.answers for item in batch for example in item.examples]
        return nn.functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(entailed))

    def answers(self, batch: Sequence[Any]) -> dict[str, str]:
        ids = [example.id for item in batch for example in item.examples]
        labels = (ENTAILED if logit > 0 else NOT_ENTAILED for logit in self(batch).tolist())
        return dict(zip(ids, labels, strict=True))


def by_premise(examples: Sequence[Example], size: int) -> list[Sequence[Example]]:
    """Group the examples by premise, at most `size` to a group.

    A corpus lists the hypotheses about one pair of events together, so they are shuffled first.
    """
    groups = defaultdict(list)
    for example in sorted(examples, key=lambda example: stable_hash(example.id)):
        groups[example.passages[0]].append(example)
    return [chunk for group in groups.values() for chunk in chunks(group, size)]


class Classifier(TransformerReader[Pack], Entailment):
    """Classifies several hypotheses in one sequence.

    Each hypothesis attends only to itself and the premise, and the premise to none of them. So an
    answer doesn't depend on which other hypotheses are asked.
    """

    def __init__(self, location: str, system: System, settings: Nli) -> None:
        super().__init__(AutoModel, location, system, settings)
        pretrained, self.hypotheses_per_item = self.network.pretrained, settings.hypotheses
        if pretrained.config.model_type in ("big_bird", "t5"):
            raise InputError(f"nli.model: {settings.model} is not BERT, RoBERTa or DistilBERT.")
        self.head = nn.Linear(2 * pretrained.config.hidden_size, 1)
        self.first_position = getattr(pretrained.embeddings, "padding_idx", -1) + 1

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Pack]:
        premises = {example.passages[0] for example in examples} if self.reads_graphs else set()
        relations = {premise: self.relations([graphs[premise]]) for premise in premises}
        return [
            self._pack(group, graphs, relations)
            for group in by_premise(examples, self.hypotheses_per_item)
        ]

    def _pack(
        self, examples: Sequence[Example], graphs: Graphs, relations: dict[str, Relations]
    ) -> Pack:
        premise = "" if self.system == "hypothesis_only" else examples[0].passages[0]
        pairs = self.tokenizer(
            [premise] * len(examples), [example.query for example in examples]
        ).encodings
        premise_length = pairs[0].sequence_ids.index(1)
        ids, types, nodes = pairs[0].ids[:premise_length], pairs[0].type_ids[:premise_length], []
        parts, positions = [0] * premise_length, list(range(premise_length))
        if self.reads_graphs:
            graph = graphs[premise]
            nodes = nodes_under(pairs[0].offsets[:premise_length], dict(enumerate(graph.nodes)))
        max_length = self.network.pretrained.config.max_position_embeddings - self.first_position
        for part, (example, pair) in enumerate(zip(examples, pairs, strict=True), 1):
            if len(pair) > max_length:
                raise InputError(
                    f"Pair {example.id} has {len(pair)} pieces; nli.model reads {max_length}."
                )
            ids += pair.ids[premise_length:]
            types += pair.type_ids[premise_length:]
            parts += [part] * (len(pair) - premise_length)
            positions += range(premise_length, len(pair))
            if self.reads_graphs:
                events = named_events(example.query, premise, graph)
                nodes += nodes_under(pair.offsets[premise_length:], events)
        alignment = Alignment(relations[premise], nodes, parts) if self.reads_graphs else None
        return Pack(examples, Pieces(ids, types, alignment), parts, positions)

    def length(self, item: Pack) -> int:
        return len(item.parts)

    def forward(self, batch: Sequence[Pack]) -> Tensor:
        """Return [hypotheses] logits, from the mean states of each hypothesis's two halves.

        Each half names one of the two events.
        """
        apart = self.hypotheses_per_item > 1
        inputs = self.inputs([pack.pieces for pack in batch], apart)
        length = inputs["input_ids"].shape[1]
        parts = padded([pack.parts for pack in batch], -1, length)
        if apart:
            columns = parts[:, None, None, :]
            inputs["attention_mask"] = (columns == 0) | (columns == parts[:, None, :, None])
        positions = padded([pack.positions for pack in batch], 0, length) + self.first_position
        states = self.network(**inputs, position_ids=positions).last_hidden_state
        means = []
        for pack, row in zip(batch, states, strict=True):
            part_lengths = list(Counter(pack.parts).values())
            _, *hypotheses = row[: len(pack.parts)].split(part_lengths)
            means += [
                half.mean(0) for hypothesis in hypotheses for half in hypothesis.tensor_split(2)
            ]
        return self.head(torch.stack(means).view(-1, self.head.in_features))[:, 0]
