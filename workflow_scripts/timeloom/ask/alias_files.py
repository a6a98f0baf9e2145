"""A user's other names for a graph's entities and relations, from a file or a mapping."""

import difflib
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from timeloom.errors import InputError
from timeloom.kg.names.words import name_words
from timeloom.storage.yaml_files import read_user_yaml

_FILE_FORM = (
    "The file has the sections `entities` and `relations`, with lines like `United Nations: [UN]`,"
    " and the list `symmetric`. Put quotes around a wording with {s} or {o}."
)
_MAPPING_FORM = (
    'Write it like {"United Nations": ["UN"]}, or with the sections of an alias file:'
    ' {"entities": {...}, "relations": {...}, "symmetric": [...]}.'
)


def _as_list(value: Any) -> Any:
    """Lets one alias stand without brackets."""
    if isinstance(value, str):
        return [value] if value else []
    return value


Text = Annotated[str, AfterValidator(lambda text: unicodedata.normalize("NFC", text))]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Table = Annotated[dict[Text, Texts], BeforeValidator(lambda value: value or {})]


class Aliases(BaseModel):
    """`entities` and `relations` go from the graph's name to other ways to say it."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    entities: Table = {}
    relations: Table = {}
    symmetric: Texts = []


def read_aliases(
    path: Path, entities: Collection[str], relations: Collection[str], encoding: str | None = None
) -> Aliases:
    """Reads an alias file for a graph that has these entities and relations."""
    aliases = _validated(read_user_yaml(path, encoding) or {}, str(path), _FILE_FORM)
    _check_against_graph(aliases, str(path), entities, relations)
    return aliases


def aliases_from_mapping(
    mapping: Mapping[str, Any], entities: Collection[str], relations: Collection[str]
) -> Aliases:
    """Reads a mapping that has an alias file's sections, or the graph's names as its keys."""
    origin = "`aliases`"
    sections: dict[str, Any] = {}
    names = {}
    for key, value in mapping.items():
        if key in Aliases.model_fields:
            sections[key] = value
        else:
            names[key] = value
    aliases = _validated(sections, origin, _MAPPING_FORM)
    unsorted = _validated({"entities": names}, origin, _MAPPING_FORM).entities
    _check_known(origin, "entity or relation", unsorted, {*entities, *relations})
    for name, other_names in unsorted.items():
        if name in entities:
            aliases.entities.setdefault(name, []).extend(other_names)
        if name in relations:
            aliases.relations.setdefault(name, []).extend(other_names)
    _check_against_graph(aliases, origin, entities, relations)
    return aliases


def _validated(content: Any, origin: str, expected_form: str) -> Aliases:
    try:
        return Aliases.model_validate(content)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ", ".join(str(part) for part in (origin, *problem["loc"][:2]))
        raise InputError(f"{place}: {problem['msg']}. {expected_form}") from None


def _check_against_graph(
    aliases: Aliases, origin: str, entities: Collection[str], relations: Collection[str]
) -> None:
    _check_known(origin, "entity", aliases.entities, entities)
    _check_known(origin, "relation", [*aliases.relations, *aliases.symmetric], relations)
    for name, other_names in (*aliases.entities.items(), *aliases.relations.items()):
        for alias in other_names:
            if not name_words(alias.replace("{s}", "").replace("{o}", "")):
                raise InputError(f"{origin}: the alias {alias!r} of {name} has no word to go by.")
            if name in aliases.relations and alias.count("{s}") != alias.count("{o}"):
                raise InputError(f"{origin}: write both {{s}} and {{o}} in {alias!r}, or neither.")


def _check_known(origin: str, kind: str, names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            message = f"{origin}: the graph has no {kind} {name!r}."
            message += " Its own name goes before the colon."
            if near_names := difflib.get_close_matches(name, known):
                message += f" Near ones: {'; '.join(near_names)}."
            raise InputError(message)
