"""Reading documents with the small model, whether its networks run in ONNX Runtime or in torch."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

import numpy as np

from timeloom.config.doctime import DocTime
from timeloom.distilled.pieces import Splitter, batches_of
from timeloom.doctime.candidates import find_candidates
from timeloom.doctime.cues import NodesInText, describe
from timeloom.doctime.decoder import decode
from timeloom.doctime.inference.arrays import Array, Network, span_means
from timeloom.doctime.inference.coreference import find_coreference
from timeloom.doctime.inference.roles import find_roles
from timeloom.doctime.inference.triggers import find_triggers
from timeloom.doctime.scheme import Scheme
from timeloom.nlp.annotations import ROOT, Argument, Edge, Mention, Modality, Node, Stance
from timeloom.nlp.documents import Document
from timeloom.nlp.parsed import Parsed

MODALITIES: tuple[Modality, ...] = get_args(Modality)
# The columns of a word's scores as an event: its modality, its polarity, and its date's age.
MODALITY, POLARITY, AGE = slice(0, 4), slice(4, 6), slice(6, None)
_STANCES = [[Stance(modality, negated) for negated in (False, True)] for modality in MODALITIES]
# A long document's graph is parsed in parts, which bounds the memory that its pairs take.
_NODES_AT_ONCE = 1000


class Reader:
    """`networks` has a function of arrays for each name in `SmallModel.networks`.

    With `batch_pieces` of 1, each window is encoded alone.
    """

    def __init__(
        self,
        description: Mapping[str, Any],
        splitter: Splitter,
        networks: Mapping[str, Network],
        batch_pieces: int = 1,
    ) -> None:
        self._heads, self.splitter, self.networks = description["heads"], splitter, networks
        self._batch_pieces = batch_pieces
        self._scheme = Scheme(**self._heads["parser"]["shape"]["scheme"])
        self._parser = DocTime(**self._heads["parser"]["settings"])

    def vectors(self, documents: Sequence[Document]) -> list[Array]:
        """Returns [words, width] for each document, which must have words."""
        return word_vectors(
            lambda batch: self.networks["encoder"](batch)[0],
            np.concatenate,
            self.splitter,
            documents,
            self._batch_pieces,
        )

    def triggers(
        self, parsed: Parsed, vectors: Array, threshold_shares: Array | float = 1
    ) -> list[Node]:
        head = self._heads["triggers"]
        threshold = head["settings"]["event_threshold"] * threshold_shares
        return find_triggers(self.networks["triggers"], parsed, vectors, head["labels"], threshold)

    def roles(
        self, parsed: Parsed, vectors: Array, predicates: set[int] | None = None
    ) -> list[Argument]:
        networks = self.networks["predicates"], self.networks["roles"]
        return find_roles(*networks, parsed, vectors, self._heads["srl"]["labels"], predicates)

    def coreference(self, parsed: Parsed, vectors: Array) -> list[Mention]:
        networks = self.networks["mentions"], self.networks["antecedents"]
        window = self._heads["coref"]["settings"]["window"]
        return find_coreference(*networks, parsed, vectors, window)

    def event_scores(self, parsed: Parsed, vectors: Array) -> Array:
        """[words, columns]: log-probabilities within each of MODALITY, POLARITY and AGE."""
        return self.networks["events"](vectors, parsed.label_ids)[0]

    def stances(self, parsed: Parsed, vectors: Array) -> list[Stance]:
        scores = self.event_scores(parsed, vectors)
        choices = (scores[:, columns].argmax(1).tolist() for columns in (MODALITY, POLARITY))
        return [_STANCES[modality][polarity] for modality, polarity in zip(*choices, strict=True)]

    def graph(
        self, parsed: Parsed, vectors: Array, nodes: Sequence[Node]
    ) -> list[tuple[Edge, float]]:
        """Returns each edge with its probability. The first node is the document's date."""
        edges: list[tuple[Edge, float]] = []
        parts = max(1, math.ceil(len(nodes) / _NODES_AT_ONCE))
        for part in np.array_split(np.arange(1, len(nodes)), parts):
            numbers = [0, *part.tolist()]
            part_nodes = [nodes[number] for number in numbers]
            for (child, parent, label), score in self._parse(parsed, vectors, part_nodes):
                if child or not edges:
                    parent_number = ROOT if parent == ROOT else numbers[parent]
                    edges.append((Edge(numbers[child], parent_number, label), math.exp(score)))
        return edges

    def _parse(self, parsed: Parsed, vectors: Array, nodes: list[Node]) -> list[tuple[Edge, float]]:
        document = parsed.document
        heads = [parsed.head_of(node.start, node.end) for node in nodes]
        sentences, sentence_of_node = np.unique(
            [document.sentence_of[head] for head in heads], return_inverse=True
        )
        sentence_vectors = span_means(vectors, (document.sentence_spans[s] for s in sentences))
        read = NodesInText(parsed, nodes, vectors[heads], sentence_vectors[sentence_of_node])
        candidates = find_candidates(nodes, self._scheme, self._parser.window)
        link_logits, labels = self.networks["graph"](
            span_means(vectors, nodes),
            parsed.label_ids[heads],
            *describe(read, candidates, self._parser.cues),
            candidates.children,
            candidates.parents,
            candidates.links,
        )
        slot_starts = np.flatnonzero(np.diff(candidates.slots, prepend=-1))
        links = link_logits - np.logaddexp.reduceat(link_logits, slot_starts)[candidates.slots]
        return decode(candidates, links[:, None] + labels)


def word_vectors(
    encode: Callable[[Array], Any],
    concatenate: Callable[[list[Any]], Any],
    splitter: Splitter,
    documents: Sequence[Document],
    batch_pieces: int,
) -> list[Any]:
    """Encodes the documents' windows in batches, and returns [words, width] for each document."""
    windows, encoded = splitter.windows(documents), {}
    for members, batch in batches_of(windows, batch_pieces):
        for index, states in zip(members, encode(batch), strict=True):
            encoded[index] = states[: windows[index].words]
    parts: list[list[Any]] = [[] for _ in documents]
    for index, window in enumerate(windows):
        parts[window.document].append(encoded[index])
    return [concatenate(document_parts) for document_parts in parts]
