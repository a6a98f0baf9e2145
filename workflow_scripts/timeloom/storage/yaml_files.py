"""Reading the YAML files that users write."""

import functools
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import read_user_text


class _Loader(yaml.SafeLoader):
    """Every value is text, so that NO and 1984 stay names. Only `<<` keeps its meaning."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012

    def construct_document(self, node: yaml.Node) -> Any:
        @functools.cache
        def expanded_size(own: yaml.Node) -> int:
            if isinstance(own, yaml.MappingNode):
                _check_keys(own)
                return 1 + sum(expanded_size(part) for pair in own.value for part in pair)
            return 1 + sum(map(expanded_size, own.value)) if isinstance(own.value, list) else 1

        if expanded_size(node) > limits.YAML_VALUES:
            raise ValueError(f"it expands to more than {limits.YAML_VALUES:,} values, the limit")
        return super().construct_document(node)


def _check_keys(mapping: yaml.MappingNode) -> None:
    """YAML would keep the last of two, and lose the first in silence."""
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        if (name := unicodedata.normalize("NFC", str(key.value))) in lines:
            problem = f"{name} is listed twice, first in line {lines[name]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        lines[name] = key.start_mark.line + 1


def read_user_yaml(path: Path, encoding: str | None = None) -> Any:
    """Nested dicts and lists of text; None for a file of only comments."""
    try:
        return yaml.load(read_user_text(path, limits.YAML_FILE, encoding), _Loader)
    except yaml.MarkedYAMLError as error:
        place = f"{path}, line {error.problem_mark.line + 1}" if error.problem_mark else path
        cause = ", ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"{place} is not valid YAML: {cause}.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply, or refers to itself.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {error}.") from None
