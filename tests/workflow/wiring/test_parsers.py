from typing import get_args

import pytest

from tests.builders import SAMPLE
from timeloom.config.doctime import Ablation
from timeloom.config.loading import load_settings
from timeloom.workflow.wiring import parsers


def experiments(**config):
    settings = load_settings(config)
    return {
        parser.name: parser for parser in (*parsers.headlines(settings), *parsers.studies(settings))
    }


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_every_reference_is_built_and_differs(preset):
    by_name = experiments(preset=preset, brat=SAMPLE / "brat")
    for parser in by_name.values():
        if parser.reference:
            reference = by_name[parser.reference]
            assert (reference.corpus, reference.settings != parser.settings) == (
                parser.corpus,
                True,
            )
    scored_as = {
        (parser.corpus, parser.system, parser.variant, parser.repeat) for parser in by_name.values()
    }
    assert len(scored_as) == len(by_name)


def test_an_ablation_changes_one_setting_of_its_reference():
    by_name = experiments(preset="cpu")
    for name in set(get_args(Ablation)) - {"one_member_with_paper_parts"}:
        parser = by_name[f"tdg.{name}"]
        changed = set(parser.settings) - set(by_name[parser.reference].settings)
        assert len(changed) == 1
    assert by_name["tdg.no_unet"].reference == "tdg.paper_architecture"
    assert by_name["tdg.no_paragraphs"].reference == "tdg"
    assert [by_name[name].repeat for name in ("tdg", "tdg.repeat1", "tdg.repeat2")] == [0, 1, 2]


def test_the_paper_preset_is_the_papers_architecture_and_tunes_bert():
    by_name = experiments(preset="paper")
    assert "tdg.paper_architecture" not in by_name
    assert by_name["tdg.no_unet"].reference == "tdg"
    tuned = {
        name: by_name[name].settings.tuned_layers for name in ("tdg", "tdg.bert", "tdg.bilstm")
    }
    assert tuned == {"tdg": "all", "tdg.bert": "all", "tdg.bilstm": 0}


def test_a_baseline_as_the_configured_parser_keeps_the_headlines_name():
    by_name = experiments(doctime={"network": "bert"})
    assert (by_name["tdg"].system, by_name["tdg.paper_architecture"].system) == ("bert", "doctime")
    assert {"tdg.repeat1", "tdg.bilstm"} <= by_name.keys()
    assert "tdg.bert" not in by_name
