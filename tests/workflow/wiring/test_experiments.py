import pytest

from timeloom.config.loading import load_settings
from timeloom.workflow.wiring.experiments import headline, studies

SYSTEMS = {"bert", "distilbert", "albert", "embedkgqa", "cronkgqa", "multiqa"}


def experiments(**overrides):
    settings = load_settings(overrides)
    every = [headline(settings), *studies(settings)]
    assert len({each.name for each in every}) == len(every)
    return {each.name: each for each in every}


@pytest.mark.parametrize(("preset", "variant"), [("cpu", "subsample"), ("paper", "default")])
def test_the_papers_six_systems_get_the_same_questions_links_and_training(preset, variant):
    compared = [each for each in experiments(preset=preset).values() if each.variant == variant]
    assert {each.system for each in compared} == SYSTEMS
    assert len({(e.train, e.dev, e.share, e.linker, e.settings) for e in compared}) == 1


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_each_baseline_is_tested_against_the_multiqa_of_its_own_group(preset):
    every = experiments(preset=preset)
    for each in every.values():
        if each.system != "multiqa":
            reference = every[each.reference]
            assert (reference.system, reference.variant) == ("multiqa", each.variant)


def test_official_files_replace_the_generated_ones_in_training(tmp_path):
    files = {key: tmp_path / key for key in ("official_train", "official_dev")}
    for file in files.values():
        file.touch()
    every = experiments(preset="paper", **files).values()
    assert {(each.train, each.dev) for each in every} == {("official_train", "official_dev")}
