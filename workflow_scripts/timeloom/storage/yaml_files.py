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
    """A loader that reads every value as text, so that NO and 1984 stay names."""

    # Only the merge key `<<` keeps its special meaning.
    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012

    def construct_document(self, node: yaml.Node) -> Any:
        @functools.cache
        def expanded_size(branch: yaml.Node) -> int:
            if isinstance(branch, yaml.MappingNode):
                _check_keys(branch)
                return 1 + sum(expanded_size(part) for pair in branch.value for part in pair)
            if isinstance(branch.value, list):
                return 1 + sum(map(expanded_size, branch.value))
            return 1

        if expanded_size(node) > limits.YAML_VALUES:
            raise ValueError(f"it expands to more than {limits.YAML_VALUES:,} values, the limit")
        return super().construct_document(node)


def _check_keys(mapping: yaml.MappingNode) -> None:
    """Refuse a repeated key, of which YAML would silently keep only the last value."""
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        if (name := unicodedata.normalize("NFC", str(key.value))) in lines:
            problem = f"{name} is listed twice, first in line {lines[name]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        lines[name] = key.start_mark.line + 1


def read_user_yaml(path: Path, encoding: str | None = None) -> Any:
    """Return nested dicts and lists of text, or None for a file that has only comments."""
    try:
        return yaml.load(read_user_text(path, limits.YAML_FILE, encoding), _Loader)
    except yaml.MarkedYAMLError as error:
        place = f"{path}, line {error.problem_mark.line + 1}" if error.problem_mark else path
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        raise InputError(f"{place} is not valid YAML: {cause}.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply, or refers to itself.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {error}.") from None
