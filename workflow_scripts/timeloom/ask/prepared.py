"""A graph as `ask` keeps it: its facts, and the indexes of its names and relations."""

import dataclasses
import logging
import shutil
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from safetensors.numpy import load_file, save_file

from timeloom.ask.cached_graphs import graphs_folder, lock_of, record_origin
from timeloom.ask.encoder import Encoder
from timeloom.ask.names import NameIndex, Names
from timeloom.ask.relations import RelationIndex, Relations
from timeloom.ask.words import Vocabulary
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.facts import FACTS
from timeloom.kg.graph_files import graph_files
from timeloom.locations import resource_path
from timeloom.storage.digests import cache_key, package_digest
from timeloom.storage.files import atomic, read_json
from timeloom.storage.models import DESCRIPTION, read_description, write_description
from timeloom.storage.pretrained import pinned_encoder
from timeloom.storage.timelines import TIMELINE_FILE

logger = logging.getLogger(__name__)


class Sources(NamedTuple):
    """All that a prepared graph is made from. Without `encoder`, the adapter's base is fetched."""

    graph: Path
    reading: FactReading
    aliases: Path | None = None
    encoder: Path | None = None
    adapter: Path | None = None

    @property
    def is_timeline(self) -> bool:
        return (self.graph / TIMELINE_FILE).is_file()

    @property
    def tables(self) -> list[Path]:
        if self.is_timeline:
            if not read_json(self.graph / TIMELINE_FILE):
                raise InputError(f"{self.graph} is unfinished. Run `timeloom timeline` again.")
            return [self.graph / "facts.parquet"]
        return list(graph_files(self.graph).values())

    @property
    def files(self) -> list[Path]:
        files = [*self.tables, *filter(None, [self.aliases])]
        for file in files:
            if not file.is_file():
                raise InputError(f"{file}: there is no such file.")
        return files

    @property
    def adapter_folder(self) -> Path:
        return self.adapter or resource_path("ask/relation_encoder")


class Prepared(NamedTuple):
    """`skipped` counts the bad rows left out on request. `extracted` facts come from documents."""

    facts: pa.Table
    names: Names
    relations: Relations
    vocabulary: Vocabulary
    skipped: int
    extracted: bool


def open_prepared(sources: Sources, cache: Path | None = None) -> Prepared:
    """From the cache, which is keyed by content: a file's time and size prove nothing."""
    root = cache or graphs_folder()
    # The copies of users' facts are for their eyes alone, whatever the originals allow.
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    aliases = sources.aliases and str(sources.aliases.resolve())
    entry = root / cache_key(str(sources.graph.resolve()), sources.reading, aliases)
    with lock_of(entry):
        key = _content_key(sources)
        folder = entry / key
        if folder.is_dir():
            try:
                return _load(folder, sources)
            except Exception as error:  # Parquet, JSON and safetensors have no common base
                logger.warning("The prepared graph in %s can't be used (%s).", folder, error)
        logger.info("Preparing %s. Later questions will start sooner.", sources.graph)
        shutil.rmtree(entry, ignore_errors=True)
        with atomic(folder) as partial:
            _prepare(sources, partial)
            record_origin(entry, sources.graph, sources.files)
            if _content_key(sources) != key:
                raise InputError(f"{sources.graph} changed while it was being read. Ask again.")
        return _load(folder, sources)


def _content_key(sources: Sources) -> str:
    return cache_key(
        [(file.name, file) for file in sources.files],
        package_digest(),
        resource_path("templates"),
        resource_path("ask/training"),
        sources.adapter_folder,
    )


def _prepare(sources: Sources, folder: Path) -> None:
    # Imported here, since a prepared graph needs none of them and they take seconds.
    from timeloom.ask.alias_files import Aliases, read_aliases
    from timeloom.ask.indexing import build_vocabulary, index_names, index_relations
    from timeloom.kg.reading import read_fact_file

    skipped = 0
    if sources.is_timeline:
        table = FACTS.read(sources.tables[0])
    else:
        files = [read_fact_file(path, sources.reading) for path in sources.tables]
        table = pa.concat_tables((file.table for file in files), promote_options="default")
        skipped = sum(len(file.skipped) for file in files)
    # A timeline's facts.parquet may also be named by itself.
    extracted = {"sentence", "basis", "node"} <= set(table.column_names)
    if sources.is_timeline:
        table = table.drop_columns("node")
    degrees = _counts(table["subject"]) + _counts(table["object"])
    relations = _counts(table["relation"])
    if not relations:
        why = ": none was found in its documents" if extracted else ""
        raise InputError(f"{sources.graph} has no facts{why}.")
    aliases = Aliases()
    if sources.aliases:
        aliases = read_aliases(sources.aliases, degrees, relations, sources.reading.encoding)
    base = _base_model(sources, sources.encoder)
    encoder = Encoder(base, sources.adapter_folder)
    names = index_names(degrees, aliases)
    relation_index, clause_vectors = index_relations(relations, aliases, encoder)
    vocabulary = build_vocabulary(relation_index.clauses, encoder.vocabulary())
    FACTS.write(folder / "facts.parquet", table)
    vectors = {"clauses": clause_vectors, "roles": encoder.phrases(names.role_names)}
    save_file(vectors, folder / "vectors.safetensors")
    content = {
        "base": str(base),
        "skipped": skipped,
        "extracted": extracted,
        "names": vars(names),
        "relations": vars(relation_index),
        "vocabulary": {key: sorted(words) for key, words in dataclasses.asdict(vocabulary).items()},
    }
    write_description(folder, content)


def _counts(column: pa.ChunkedArray) -> Counter[str]:
    counted = column.drop_null().value_counts()
    return Counter(dict(zip(*(part.to_pylist() for part in counted.flatten()), strict=True)))


def _base_model(sources: Sources, copy: Path | None) -> Path:
    trained = read_json(sources.adapter_folder / DESCRIPTION)
    return pinned_encoder(trained["base"], trained["base_sha256"], copy)


def _load(folder: Path, sources: Sources) -> Prepared:
    content, vectors = read_description(folder), load_file(folder / "vectors.safetensors")
    encoder = Encoder(_base_model(sources, Path(content["base"])), sources.adapter_folder)
    return Prepared(
        FACTS.read(folder / "facts.parquet").combine_chunks(),
        Names(NameIndex(**content["names"]), vectors["roles"], encoder),
        Relations(RelationIndex(**content["relations"]), vectors["clauses"], encoder),
        Vocabulary(**{key: frozenset(words) for key, words in content["vocabulary"].items()}),
        content["skipped"],
        content["extracted"],
    )
