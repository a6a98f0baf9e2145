"""A graph as `ask` keeps it: its facts, and the indexes of its names and relations."""

import dataclasses
import functools
import logging
import shutil
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from timeloom.ask.cached_graphs import (
    fingerprint,
    graphs_folder,
    is_unchanged,
    lock_of,
    origin_of,
    record_origin,
)
from timeloom.ask.encoder import Encoder
from timeloom.ask.names import NameIndex, NameResolver
from timeloom.ask.relations import RelationIndex, RelationMatcher
from timeloom.ask.words import Vocabulary
from timeloom.config.settings import FactReading, Role
from timeloom.errors import DamagedFileError, InputError
from timeloom.kg.facts import EXTRACTION_COLUMNS, FACTS, TRIPLE, joined_tables
from timeloom.kg.graph_files import graph_files
from timeloom.locations import resource_path
from timeloom.storage.digests import cache_key, package_digest
from timeloom.storage.files import atomic, read_json, write_json
from timeloom.storage.models import DESCRIPTION
from timeloom.storage.packed import PackedLists, pack
from timeloom.storage.pretrained import pinned_encoder
from timeloom.storage.tables import read_parquet
from timeloom.storage.timelines import TIMELINE_FILE

if TYPE_CHECKING:
    from timeloom.ask.alias_files import Aliases

_FACTS_FILE, _ARRAYS_FILE = "facts.arrow", "arrays.safetensors"

# These fields of a NameIndex grow with the graph, and would take a second to read as JSON.
_PACKED_NAMES = ("literal", "spellings", "bags", "postings")

logger = logging.getLogger(__name__)


class FactsInMemory(NamedTuple):
    """A table of facts that has been read. `skipped` counts the bad rows left out on request.

    A timeline's facts come with its table of `entities`.
    """

    table: pa.Table
    skipped: int = 0
    entities: pa.Table | None = None
    headers: Mapping[Role, str] = {}

    def __str__(self) -> str:
        return "The table"


class Sources(NamedTuple):
    """All that a prepared graph is made from. Without `encoder`, the adapter's base is fetched."""

    graph: Path | FactsInMemory
    reading: FactReading
    aliases: Path | Mapping[str, Any] | None = None
    encoder: Path | None = None
    adapter: Path | None = None

    @property
    def tables(self) -> list[Path]:
        if isinstance(self.graph, FactsInMemory):
            return []
        if is_finished_timeline(self.graph):
            # Timelines of the first release have no entities.
            return [self.graph / "facts.parquet", *self.graph.glob("entities.parquet")]
        return list(graph_files(self.graph).values())

    @property
    def files(self) -> list[Path]:
        """The user's files. When one of them changes, the graph is prepared again."""
        files = self.tables
        if isinstance(self.aliases, Path):
            files.append(self.aliases)
        for file in files:
            if not file.is_file():
                raise InputError(f"{file}: there is no such file.")
        return files

    @property
    def adapter_folder(self) -> Path:
        return self.adapter or resource_path("ask/relation_encoder")


class Prepared(NamedTuple):
    """`skipped` counts the bad rows left out on request. `extracted` facts come from documents.

    Each column of `facts` is one chunk. Those of a fact's names are dictionary-encoded, and the
    indices of its subject and object are the entity numbers of `names`. `headers` has the user's
    heading for the subject, the relation and the object, where one exists.
    """

    facts: pa.Table
    names: NameResolver
    relations: RelationMatcher
    vocabulary: Vocabulary
    skipped: int
    extracted: bool
    headers: dict[str, str]


class _Indexed(NamedTuple):
    """A prepared graph in the three parts that the cache stores."""

    facts: pa.Table
    arrays: dict[str, NDArray[Any]]
    description: dict[str, Any]


def is_finished_timeline(folder: Path) -> bool:
    """Tells whether `folder` holds a timeline, and raises InputError if that is unfinished."""
    if not (folder / TIMELINE_FILE).is_file():
        return False
    if not read_json(folder / TIMELINE_FILE):
        raise InputError(f"{folder} is unfinished. Run `timeloom timeline` again.")
    return True


def open_prepared(sources: Sources, cache: Path | None = None) -> Prepared:
    """Returns the prepared graph, from the cache if that has one of the same content.

    Facts in memory are never cached, since nothing could tell when to delete their copy.
    """
    graph = sources.graph
    if isinstance(graph, FactsInMemory):
        return _with_encoder(_index(sources), sources)
    root = cache or graphs_folder()
    # Only their owner may read the copies of the facts, whatever the originals allow.
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Mappings of aliases share one entry, so that trying many doesn't pile up copies of the facts.
    aliases = sources.aliases
    alias_origin = str(aliases.resolve()) if isinstance(aliases, Path) else bool(aliases)
    entry = root / cache_key(str(graph.resolve()), sources.reading, alias_origin)
    with lock_of(entry):
        folder = entry / _preparation_key(sources)
        if folder.is_dir() and origin_of(entry):
            try:
                return _with_encoder(_read(folder), sources)
            except Exception as error:  # Arrow, JSON and safetensors have no common base
                logger.warning("The prepared graph in %s can't be used (%s).", folder, error)
        logger.info("Preparing %s. Later questions will start sooner.", graph)
        shutil.rmtree(entry, ignore_errors=True)
        originals = {file.resolve(): fingerprint(file) for file in sources.files}
        with atomic(folder) as partial:
            _write(_index(sources), partial)
            if not all(is_unchanged(*original) for original in originals.items()):
                raise InputError(f"{graph} changed while it was being read. Ask again.")
            record_origin(entry, graph, originals)
        return _with_encoder(_read(folder), sources)


def _preparation_key(sources: Sources) -> str:
    """Covers all that a prepared graph rests on, but for the content of the user's files."""
    return cache_key(
        [str(file.resolve()) for file in sources.files],
        repr(sources.aliases) if isinstance(sources.aliases, Mapping) else None,
        package_digest(),
        resource_path("templates"),
        resource_path("ask/training"),
        resource_path("ask/paraphrases"),
        sources.adapter_folder,
    )


def _index(sources: Sources) -> _Indexed:
    # Imported here, since a prepared graph needs none of them and they take seconds.
    from timeloom.ask.alias_files import Aliases, aliases_from_mapping, read_aliases
    from timeloom.ask.indexing import build_vocabulary, index_names
    from timeloom.ask.relation_index import index_relations

    table, skipped, entities, headers = _read_facts(sources)
    extracted = EXTRACTION_COLUMNS.issubset(table.column_names)
    if extracted:
        table = table.drop_columns("node")
    degrees = _counts(table["subject"]) + _counts(table["object"])
    relations = _counts(table["relation"])
    if not relations:
        cause = ": none was found in its documents" if extracted else ""
        raise InputError(f"{sources.graph} has no facts{cause}.")
    if isinstance(sources.aliases, Path):
        aliases = read_aliases(sources.aliases, degrees, relations, sources.reading.encoding)
    elif sources.aliases:
        aliases = aliases_from_mapping(sources.aliases, degrees, relations)
    else:
        aliases = Aliases()
    _add_event_verbs(aliases, relations)
    if entities:
        _add_other_names(aliases.entities, entities, degrees)
    base = _base_model(sources, sources.encoder)
    encoder = _load_encoder(base, sources.adapter_folder)
    names = index_names(degrees, aliases)
    states = _counts(table["relation"].filter(pc.equal(table["kind"], "state")))
    relation_index, clause_vectors = index_relations(relations, states, aliases, encoder)
    vocabulary = build_vocabulary(relation_index.clauses, encoder.vocabulary())
    arrays = {"clauses": clause_vectors, "roles": encoder.phrases(names.role_names)}
    for name in _PACKED_NAMES:
        arrays |= pack(name, getattr(names, name))
    description = {
        "base": str(base),
        "skipped": skipped,
        "extracted": extracted,
        "headers": {part: headers[part] for part in TRIPLE if part in headers},
        "names": {name: value for name, value in vars(names).items() if name not in _PACKED_NAMES},
        "relations": vars(relation_index),
        "vocabulary": {key: sorted(words) for key, words in dataclasses.asdict(vocabulary).items()},
    }
    return _Indexed(_numbered(table, names.entities), arrays, description)


def _read_facts(sources: Sources) -> FactsInMemory:
    from timeloom.kg.reading import read_fact_file

    if isinstance(sources.graph, FactsInMemory):
        return sources.graph
    if is_finished_timeline(sources.graph):
        facts, *entities = sources.tables
        return FactsInMemory(FACTS.read(facts), 0, *map(read_parquet, entities))
    files = [read_fact_file(path, sources.reading) for path in sources.tables]
    table = joined_tables([file.table for file in files])
    return FactsInMemory(table, sum(len(file.skipped) for file in files), None, files[0].headers)


def _add_other_names(
    aliases: dict[str, list[str]], entities: pa.Table, known: Container[str]
) -> None:
    """Adds each name that the documents use for an entity, such as "GM" or a surname."""
    columns = ["entity", "text", "kind"]
    names = entities.filter(entities["is_name"]).group_by(columns).aggregate([]).select(columns)
    rows = sorted(zip(*names.to_pydict().values(), strict=True), key=str)
    unresolved = {entity for entity, _, kind in rows if kind == "person" and " " not in entity}
    for entity, text, kind in rows:
        # A surname that the documents leave unresolved must not hide those who bear it.
        surname = entity.rpartition(" ")[2]
        surnames = [surname] if kind in (None, "person") and surname in unresolved else []
        if entity in known:
            aliases.setdefault(entity, []).extend(sorted({text, *surnames} - {entity}))


def _add_event_verbs(aliases: "Aliases", relations: Container[str]) -> None:
    from timeloom.kg.exports import EVENT_VERBS, FIGHTS

    for relation, verbs in EVENT_VERBS.items():
        if relation in relations:
            aliases.relations.setdefault(relation, []).extend(verbs)
    aliases.symmetric.extend(relation for relation in FIGHTS if relation in relations)


def _counts(column: pa.ChunkedArray) -> Counter[str]:
    names, counts = column.drop_null().value_counts().flatten()
    return Counter(dict(zip(names.to_pylist(), counts.to_pylist(), strict=True)))


def _base_model(sources: Sources, copy: Path | None) -> Path:
    """Returns the folder of the pretrained model that the adapter was trained over."""
    if not (sources.adapter_folder / DESCRIPTION).is_file():
        raise InputError(
            f"{sources.adapter_folder} has no {DESCRIPTION}. Name the folder of a relation encoder"
            " as the adapter, or leave it out."
        )
    adapter = read_json(sources.adapter_folder / DESCRIPTION)
    return pinned_encoder(adapter["base"], adapter["base_sha256"], copy)


def _load_encoder(base: Path, adapter: Path) -> Encoder:
    """Loads the encoder once for the process, and again only if the adapter's files change."""
    return _cached_encoder(base, adapter, cache_key(adapter))


@functools.lru_cache(maxsize=1)
def _cached_encoder(base: Path, adapter: Path, content_key: str) -> Encoder:
    return Encoder(base, adapter)


def _numbered(table: pa.Table, entities: Sequence[str]) -> pa.Table:
    """Dictionary-encodes the columns by which facts are looked up, so that no start has to."""
    names = pa.array(entities, pa.string())
    table = table.combine_chunks()
    for name in (*TRIPLE, "kind", "start_granularity", "end_granularity"):
        column = table[name].chunk(0)
        values = names if name in ("subject", "object") else column.drop_null().unique().sort()
        encoded = pa.DictionaryArray.from_arrays(pc.index_in(column, values), values)
        table = table.set_column(table.column_names.index(name), name, encoded)
    return table


def _write(indexed: _Indexed, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with pa.ipc.new_file(str(folder / _FACTS_FILE), indexed.facts.schema) as writer:
        writer.write_table(indexed.facts)
    save_file(indexed.arrays, folder / _ARRAYS_FILE)
    files = {name: fingerprint(folder / name) for name in (_FACTS_FILE, _ARRAYS_FILE)}
    write_json(folder / DESCRIPTION, indexed.description | {"files": files})


def _read(folder: Path) -> _Indexed:
    """Maps the facts into memory, so that only the pages that a question touches are read."""
    description = read_json(folder / DESCRIPTION)
    for name, recorded in description["files"].items():
        if not is_unchanged(folder / name, recorded):
            raise DamagedFileError(folder / name, f"its checksum is not the one in {DESCRIPTION}")
    facts = pa.ipc.open_file(pa.memory_map(str(folder / _FACTS_FILE))).read_all()
    return _Indexed(facts, load_file(folder / _ARRAYS_FILE), description)


def _with_encoder(indexed: _Indexed, sources: Sources) -> Prepared:
    facts, arrays, description = indexed
    base = _base_model(sources, Path(description["base"]))
    encoder = _load_encoder(base, sources.adapter_folder)
    packed = {name: PackedLists(name, arrays) for name in _PACKED_NAMES}
    return Prepared(
        facts,
        NameResolver(NameIndex(**description["names"] | packed), arrays["roles"], encoder),
        RelationMatcher(RelationIndex(**description["relations"]), arrays["clauses"], encoder),
        Vocabulary(**{key: frozenset(words) for key, words in description["vocabulary"].items()}),
        description["skipped"],
        description["extracted"],
        description["headers"],
    )
