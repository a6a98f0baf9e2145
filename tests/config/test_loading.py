from pathlib import Path

import pytest
import yaml
from pydantic import BaseModel

from timeloom.config.loading import load_settings
from timeloom.config.settings import Settings
from timeloom.errors import InputError

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_each_preset_has_its_own_results(preset):
    assert load_settings({"preset": preset}).results == Path("results", preset)


def test_config_yaml_lists_every_plain_key_at_its_default():
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    defaults = load_settings({})
    assert load_settings(config) == defaults
    assert set(config) == {key for key, value in defaults if not isinstance(value, BaseModel)}


def test_the_manual_names_every_top_level_key_and_section():
    manual = (ROOT / "docs/configuration.md").read_text("utf-8")
    assert [key for key in Settings.model_fields if f"`{key}`" not in manual] == []


def test_an_override_is_converted_and_keeps_the_rest_of_the_preset():
    settings = load_settings({"tcomplex": {"n3": "1e-2"}})
    assert (settings.tcomplex.n3, settings.tcomplex.rank) == (0.01, 16)


def test_null_on_the_command_line_means_what_it_does_in_a_file():
    given = load_settings({"results": "null", "downstream": {"pairs": "null"}})
    assert given.downstream.pairs is None and given.results == Path("results/sample")


def test_the_mirror_key_beats_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("TIMELOOM_MIRROR", str(tmp_path))
    assert load_settings({"preset": "cpu", "mirror": None}).mirror == tmp_path
    assert load_settings({"preset": "cpu", "mirror": str(ROOT)}).mirror == ROOT


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"sead": 1}, "sead: unknown key; did you mean seed?"),
        ({"sead": None}, "sead: unknown key"),
        ({"multiqa": {"epoch": 1}}, "multiqa.epoch: unknown key; did you mean epochs?"),
        ({"preset": "gpu"}, "preset: 'gpu' is not one of sample, cpu, paper"),
        ({"doctime": {"dropout": 2}}, "doctime.dropout: Input should be less than 1 (got 2)"),
        ({"facts": "absent.csv"}, "facts: there is no such file (got 'absent.csv')"),
        ({"columns": "actor1"}, "columns: write it as subject=COLUMN"),
        ({"encoder": {"overlap": 60}}, "encoder: overlap may be at most half of window"),
        ({"graph": "icews14"}, "graph: the sample preset downloads no graph"),
        ({"graph": "icews14", "facts": __file__}, "each name the graph"),
        ({"preset": "cpu", "official_train": __file__}, "go together"),
        ({"preset": "cpu", "official_train": __file__, "official_dev": __file__}, "different"),
        ({"predictions": {"MultiQA": {"test": __file__}}}, "another system has that name"),
        ({"predictions": {"mine": {"official": __file__}}}, "set `official_questions`"),
        ({"predictions": {"../x": {"test": __file__}}}, "should match pattern"),
        ({"predictions": {"bilstm": {"tdg_test": __file__}}}, "another parser has that name"),
        ({"predictions": {"mine": {"tdt_test": __file__}}}, "set `tdt_sentences`"),
        ({"annotations": {"brat": {"srl": __file__}}}, "annotations.brat: set `brat`"),
        ({"tdt_sentences": __file__}, "tdt_sentences: the sample preset"),
        ({"results": ROOT, "brat": ROOT / "docs"}, "copy it out"),
        ({"results": ROOT / "docs/out", "documents": ROOT / "docs"}, "would lie in that folder"),
        ({"date": "2020-03-04"}, "date: set `documents`"),
        ({"documents": ROOT / "docs", "date": 2020}, "as YYYY-MM-DD"),
        ({"doctime": {"unet": True}}, "needs graph_learning"),
        ({"studies": {"subsample": {"trian": 1}}}, "did you mean train?"),
        ({"official_questions": __file__}, "official_questions: the sample's fictional graph"),
    ],
)
def test_a_bad_setting_is_refused_by_name(overrides, message):
    with pytest.raises(InputError) as refusal:
        load_settings(overrides)
    assert message in str(refusal.value)
