"""The models behind a timeline: spaCy, the small model and, if they are asked for, the large."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from timeloom.arguments import PathLike
from timeloom.distilled.runtime import open_reader
from timeloom.doctime.inference.arrays import Array
from timeloom.nlp.annotations import Argument, Edge, Mention, Node, Stance
from timeloom.nlp.documents import Document
from timeloom.nlp.parsed import Parsed
from timeloom.nlp.syntax import load_pipeline, syntax_of
from timeloom.storage.files import read_json
from timeloom.storage.pretrained import spacy_location
from timeloom.timeline.bundle import DATE_CALIBRATION, WORD_CASES, Locations
from timeloom.timeline.capitals import in_ordinary_case

if TYPE_CHECKING:
    from timeloom.doctime.annotators.corpus import Text

_BATCH_WORDS = 1500


class Encoded(NamedTuple):
    """`vectors` is the small encoder's [words, width]. `large` has the large one's, if any."""

    parsed: Parsed
    vectors: Array
    large: "Text | None" = None


class Models:
    """Finds events, roles, coreference, graphs and stances. Threads may share one instance.

    `locations` may be just the folder of the models. If it selects the heads over a large encoder,
    those do the first four tasks, and the small model only what they lack. `allow_sample` lets the
    workflow train further on models of the fictional sample, which are otherwise refused.
    """

    def __init__(
        self, locations: Locations | PathLike | None = None, *, allow_sample: bool = False
    ) -> None:
        if not isinstance(locations, Locations):
            locations = Locations(models=locations)
        if not allow_sample:
            locations.check()
        self._small_folder = locations.small_folder
        self.small, self._large = open_reader(self._small_folder), None
        if locations.uses_torch:
            # Imported here, since torch and transformers take longer to import than all the rest.
            from timeloom.timeline.large_models import LargeModels

            self._large = LargeModels(locations)
        self._spacy_lock = threading.Lock()
        self._pipeline = load_pipeline(spacy_location(locations.spacy_name))

    @property
    def uses_torch(self) -> bool:
        return self._large is not None

    @property
    def batch_words(self) -> int:
        """About how many words to give `read` at once."""
        return max(_BATCH_WORDS, self._large.batch_pieces if self._large else 0)

    def ordinary_case(self, text: str) -> str:
        """Returns `text` with its passages in capitals rewritten in ordinary case."""
        with self._spacy_lock:
            return in_ordinary_case(text, self._word_cases, self._pipeline)

    def read(self, documents: Sequence[Document]) -> list[Encoded]:
        """Returns each document with the syntax and the vectors that the heads read."""
        with self._spacy_lock:
            parsed = list(map(Parsed, documents, syntax_of(self._pipeline, documents)))
        large = self._large.read(parsed) if self._large else [None] * len(parsed)
        return list(map(Encoded, parsed, self.small.vectors(documents), large))

    def triggers(self, encoded: Encoded, threshold_shares: Array | float = 1) -> list[Node]:
        """`threshold_shares` scales the probability that each word needs to count as an event."""
        if self._large and encoded.large:
            return self._large.triggers.annotate(encoded.large, threshold_shares)
        return self.small.triggers(encoded.parsed, encoded.vectors, threshold_shares)

    def roles(self, encoded: Encoded, predicates: set[int] | None = None) -> list[Argument]:
        """Returns the arguments of `predicates`, or by default of all that the model finds."""
        if self._large and encoded.large:
            return self._large.srl.annotate(encoded.large, predicates)
        return self.small.roles(encoded.parsed, encoded.vectors, predicates)

    def coreference(self, encoded: Encoded) -> list[Mention]:
        if self._large and encoded.large:
            return self._large.coref.annotate(encoded.large)
        return self.small.coreference(encoded.parsed, encoded.vectors)

    def graph(self, encoded: Encoded, nodes: list[Node]) -> list[tuple[Edge, float]]:
        """Returns each edge with its probability. The first node is the document's date."""
        if self._large and encoded.large:
            return self._large.graph(encoded.large, nodes)
        return self.small.graph(encoded.parsed, encoded.vectors, nodes)

    def stances(self, encoded: Encoded) -> list[Stance]:
        """Returns the stance that each word would have as an event."""
        return self.small.stances(encoded.parsed, encoded.vectors)

    @cached_property
    def date_calibration(self) -> dict[str, float]:
        """The fields of a `likely_dates.choice.Calibration`, for the network "dates"."""
        return read_json(self._small_folder / DATE_CALIBRATION)

    @cached_property
    def _word_cases(self) -> dict[str, str]:
        forms = (self._small_folder / WORD_CASES).read_text("utf-8").split()
        return {form.lower(): form for form in forms}
