from typing import get_args

import pytest

from tests.builders import SAMPLE
from timeloom.config.doctime import Ablation
from timeloom.config.loading import load_settings
from timeloom.workflow.wiring import parsers


def trials(**config):
    settings = load_settings(config)
    return {each.name: each for each in (*parsers.headlines(settings), *parsers.studies(settings))}


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_every_reference_is_built_and_differs(preset):
    found = trials(preset=preset, brat=SAMPLE / "brat")
    for each in found.values():
        if each.reference:
            reference = found[each.reference]
            assert (reference.corpus, reference.settings != each.settings) == (each.corpus, True)
    scored_as = {(each.corpus, each.system, each.variant, each.repeat) for each in found.values()}
    assert len(scored_as) == len(found)


def test_an_ablation_changes_one_setting_of_its_reference():
    found = trials(preset="cpu")
    for name in set(get_args(Ablation)) - {"one_member_with_paper_parts"}:
        each = found[f"tdg.{name}"]
        changed = set(each.settings) - set(found[each.reference].settings)
        assert len(changed) == 1
    assert found["tdg.no_unet"].reference == "tdg.paper_architecture"
    assert found["tdg.no_paragraphs"].reference == "tdg"
    assert [found[name].repeat for name in ("tdg", "tdg.repeat1", "tdg.repeat2")] == [0, 1, 2]


def test_the_paper_preset_is_the_papers_architecture_and_tunes_bert():
    found = trials(preset="paper")
    assert "tdg.paper_architecture" not in found
    assert found["tdg.no_unet"].reference == "tdg"
    tuned = {name: found[name].settings.tuned_layers for name in ("tdg", "tdg.bert", "tdg.bilstm")}
    assert tuned == {"tdg": "all", "tdg.bert": "all", "tdg.bilstm": 0}


def test_a_baseline_as_the_configured_parser_keeps_the_headlines_name():
    found = trials(doctime={"network": "bert"})
    assert (found["tdg"].system, found["tdg.paper_architecture"].system) == ("bert", "doctime")
    assert {"tdg.repeat1", "tdg.bilstm"} <= found.keys()
    assert "tdg.bert" not in found
