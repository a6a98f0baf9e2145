"""The settings of a run, which its queued jobs keep whatever happens to config.yaml meanwhile."""

import base64
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from timeloom.config.loading import load_settings
from timeloom.config.settings import Settings
from timeloom.errors import InputError
from timeloom.locations import WORKFLOW_ROOT
from timeloom.storage.yaml_files import read_user_yaml

SETTINGS_VARIABLE = "TIMELOOM_SETTINGS"


def read_config(path: Path) -> dict[str, Any]:
    values = read_user_yaml(path) or {}
    if not isinstance(values, dict):
        raise InputError(f"{path} must have lines like `preset: cpu`, with the space.")
    return values


def start_run(overrides: Mapping[str, Any], config_files: Sequence[Path] = ()) -> Settings:
    """The working folder's config.yaml, or else the Snakefile's, under Snakemake's `config`."""
    # Snakemake has merged these into `overrides`, and said nothing of a repeated key.
    for file in config_files:
        read_config(file)
    config = Path("config.yaml")
    if not config.exists():
        config = WORKFLOW_ROOT / "config.yaml"
    settings = load_settings(read_config(config), overrides)
    # An executor may paste the variable into a command line.
    os.environ[SETTINGS_VARIABLE] = base64.b64encode(settings.model_dump_json().encode()).decode()
    return settings


def join_run() -> Settings:
    """On a compute node, where Snakemake reads the Snakefile again."""
    return Settings.model_validate_json(base64.b64decode(os.environ[SETTINGS_VARIABLE]))
