"""A user's own names for a graph's entities and relations."""

import difflib
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from timeloom.errors import InputError
from timeloom.kg.names.words import name_words
from timeloom.storage.yaml_files import read_user_yaml

Text = Annotated[str, AfterValidator(lambda text: unicodedata.normalize("NFC", text))]
Texts = Annotated[list[Text], BeforeValidator(lambda v: [v] * bool(v) if isinstance(v, str) else v)]
Table = Annotated[dict[Text, Texts], BeforeValidator(lambda value: value or {})]


class Aliases(BaseModel):
    """`entities` and `relations` go from the graph's name to other ways to say it."""

    model_config = ConfigDict(extra="forbid")

    entities: Table = {}
    relations: Table = {}
    symmetric: Texts = []


def read_aliases(
    path: Path, entities: Collection[str], relations: Collection[str], encoding: str | None = None
) -> Aliases:
    try:
        aliases = Aliases.model_validate(read_user_yaml(path, encoding) or {})
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(
            f"{', '.join(map(str, [path, *problem['loc'][:2]]))}: {problem['msg']}. The file has"
            " the sections `entities` and `relations`, with lines like `United Nations: [UN]`, and"
            " the list `symmetric`. Put quotes around a wording with {s} or {o}."
        ) from None
    _check_known(path, "entity", aliases.entities, entities)
    _check_known(path, "relation", [*aliases.relations, *aliases.symmetric], relations)
    for name, own in (*aliases.entities.items(), *aliases.relations.items()):
        for alias in own:
            if not name_words(alias.replace("{s}", "").replace("{o}", "")):
                raise InputError(f"{path}: the alias {alias!r} of {name} has no word to go by.")
            if name in aliases.relations and alias.count("{s}") != alias.count("{o}"):
                raise InputError(f"{path}: write both {{s}} and {{o}} in {alias!r}, or neither.")
    return aliases


def _check_known(path: Path, kind: str, names: Collection[str], known: Collection[str]) -> None:
    for name in set(names).difference(known):
        near = "; ".join(difflib.get_close_matches(name, known))
        raise InputError(
            f"{path}: the graph has no {kind} {name!r}. Its own name goes before the colon."
            + f" Near ones: {near}." * bool(near)
        )
