import pytest

from timeloom.config.loading import load_settings
from timeloom.workflow.wiring.answerers import headline, studies

SYSTEMS = {"bert", "distilbert", "albert", "embedkgqa", "cronkgqa", "multiqa"}


def experiments(**overrides):
    settings = load_settings(overrides)
    answerers = [headline(settings), *studies(settings)]
    assert len({answerer.name for answerer in answerers}) == len(answerers)
    return {answerer.name: answerer for answerer in answerers}


@pytest.mark.parametrize(("preset", "variant"), [("cpu", "subsample"), ("paper", "default")])
def test_the_papers_six_systems_get_the_same_questions_links_and_training(preset, variant):
    compared = [
        answerer for answerer in experiments(preset=preset).values() if answerer.variant == variant
    ]
    assert {answerer.system for answerer in compared} == SYSTEMS
    assert len({(e.train, e.dev, e.share, e.linker, e.settings) for e in compared}) == 1


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_each_baseline_is_tested_against_the_multiqa_of_its_own_group(preset):
    answerers = experiments(preset=preset)
    for answerer in answerers.values():
        if answerer.system != "multiqa":
            reference = answerers[answerer.reference]
            assert (reference.system, reference.variant) == ("multiqa", answerer.variant)


def test_official_files_replace_the_generated_ones_in_training(tmp_path):
    files = {key: tmp_path / key for key in ("official_train", "official_dev")}
    for file in files.values():
        file.touch()
    answerers = experiments(preset="paper", **files).values()
    assert {(answerer.train, answerer.dev) for answerer in answerers} == {
        ("official_train", "official_dev")
    }
