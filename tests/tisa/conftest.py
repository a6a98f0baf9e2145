import functools

import pytest

from timeloom.tisa.random_models import write_random_model


@pytest.fixture(scope="session")
def random_model(tmp_path_factory):
    @functools.cache
    def folder(architecture):
        made = tmp_path_factory.mktemp(architecture)
        write_random_model(architecture, made)
        return str(made)

    return folder
