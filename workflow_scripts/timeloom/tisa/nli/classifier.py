"""Entailment from a transformer, which reads a premise once for several hypotheses."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel

from timeloom.config.tisa import Nli, System
from timeloom.errors import InputError
from timeloom.tisa.examples import ENTAILED, NOT_ENTAILED, Example, drawn
from timeloom.tisa.masks import Alignment
from timeloom.tisa.nli.linking import named_events
from timeloom.tisa.reader import Graphs, Pieces, Reader, TransformerReader, nodes_under, padded
from timeloom.tisa.relations import Relations
from timeloom.training.loop import chunks


class Pack(NamedTuple):
    """A premise, whose part is 0, and then hypotheses, each with the positions after it."""

    examples: Sequence[Example]
    pieces: Pieces
    parts: list[int]
    positions: list[int]


class Entailment(Reader[Any]):
    """A reader whose items have `examples`, and which gives each of them a logit."""

    def loss(self, batch: Sequence[Any]) -> Tensor:
        logits = self(batch).float()
        entailed = [ENTAILED in own.answers for item in batch for own in item.examples]
        return nn.functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(entailed))

    def answers(self, batch: Sequence[Any]) -> dict[str, str]:
        names = [own.id for item in batch for own in item.examples]
        labels = (ENTAILED if logit > 0 else NOT_ENTAILED for logit in self(batch).tolist())
        return dict(zip(names, labels, strict=True))


def by_premise(examples: Sequence[Example], size: int) -> list[Sequence[Example]]:
    """Hypotheses about one pair of events come together, so they are mixed before they are cut."""
    groups = defaultdict(list)
    for example in sorted(examples, key=lambda own: drawn(own.id)):
        groups[example.passages[0]].append(example)
    return [chunk for group in groups.values() for chunk in chunks(group, size)]


class Classifier(TransformerReader[Pack], Entailment):
    """With several hypotheses to a sequence, each sees only itself and the premise, which sees
    none of them. An answer then doesn't depend on which others are asked.
    """

    def __init__(self, location: str, system: System, settings: Nli) -> None:
        super().__init__(AutoModel, location, system, settings)
        pretrained, self.together = self.network.pretrained, settings.hypotheses
        if pretrained.config.model_type in ("big_bird", "t5"):
            raise InputError(f"nli.model: {settings.model} is not BERT, RoBERTa or DistilBERT.")
        self.head = nn.Linear(2 * pretrained.config.hidden_size, 1)
        self.first_position = getattr(pretrained.embeddings, "padding_idx", -1) + 1

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Pack]:
        premises = {own.passages[0] for own in examples} if self.reads_graphs else set()
        relations = {premise: self.relations([graphs[premise]]) for premise in premises}
        return [self._pack(own, graphs, relations) for own in by_premise(examples, self.together)]

    def _pack(
        self, examples: Sequence[Example], graphs: Graphs, relations: dict[str, Relations]
    ) -> Pack:
        premise = "" if self.system == "hypothesis_only" else examples[0].passages[0]
        pairs = self.tokenizer([premise] * len(examples), [own.query for own in examples]).encodings
        opening = pairs[0].sequence_ids.index(1)
        ids, types, nodes = pairs[0].ids[:opening], pairs[0].type_ids[:opening], []
        parts, positions = [0] * opening, list(range(opening))
        if self.reads_graphs:
            graph = graphs[premise]
            nodes = nodes_under(pairs[0].offsets[:opening], dict(enumerate(graph.nodes)))
        room = self.network.pretrained.config.max_position_embeddings - self.first_position
        for part, (example, pair) in enumerate(zip(examples, pairs, strict=True), 1):
            if len(pair) > room:
                raise InputError(
                    f"Pair {example.id} has {len(pair)} pieces; nli.model reads {room}."
                )
            ids += pair.ids[opening:]
            types += pair.type_ids[opening:]
            parts += [part] * (len(pair) - opening)
            positions += range(opening, len(pair))
            if self.reads_graphs:
                named = named_events(example.query, premise, graph)
                nodes += nodes_under(pair.offsets[opening:], named)
        alignment = Alignment(relations[premise], nodes, parts) if self.reads_graphs else None
        return Pack(examples, Pieces(ids, types, alignment), parts, positions)

    def length(self, item: Pack) -> int:
        return len(item.parts)

    def forward(self, batch: Sequence[Pack]) -> Tensor:
        """[hypotheses], from the means of each one's two halves, which name an event each."""
        apart = self.together > 1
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
            _, *hypotheses = row[: len(pack.parts)].split(list(Counter(pack.parts).values()))
            means += [half.mean(0) for own in hypotheses for half in own.tensor_split(2)]
        return self.head(torch.stack(means).view(-1, self.head.in_features))[:, 0]
