import pytest
import yaml
from typer.testing import CliRunner

from timeloom.cli import app
from timeloom.config.loading import load_settings


def printed(*arguments):
    result = CliRunner().invoke(app, ["settings", *arguments])
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_every_section_is_described_and_can_be_pasted_into_the_config(preset):
    sections = [line.split()[0] for line in printed().splitlines() if line.endswith(".")]
    assert len(sections) == len(printed().splitlines()) > 20
    pasted = yaml.safe_load("".join(printed(name, "--preset", preset) for name in sections))
    other_preset = load_settings({"preset": "cpu" if preset == "sample" else "sample"}, pasted)
    for name in set(sections) - {"studies"}:  # a preset's language models are added to yours
        assert getattr(other_preset, name) == getattr(load_settings({"preset": preset}), name)


def test_a_key_shows_its_presets_value_and_its_nearest_meaning():
    assert "  epochs: 2  # The passes over the data." in printed("multiqa", "--preset", "sample")
    assert "  batch_size: 512  # The questions in a step." in printed("multiqa")


def test_an_unknown_section_lists_the_known_ones():
    result = CliRunner().invoke(app, ["settings", "multi"])
    assert result.exit_code == 1 and "multiqa" in result.output
