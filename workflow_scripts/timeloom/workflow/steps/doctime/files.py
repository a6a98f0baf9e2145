"""The groups of files that this lane's steps read together."""

from pathlib import Path
from typing import NamedTuple


class EncodedCorpus(NamedTuple):
    documents: Path
    syntax: Path
    features: Path


class AnnotationLayers(NamedTuple):
    srl: Path
    rst: Path
    coref: Path
