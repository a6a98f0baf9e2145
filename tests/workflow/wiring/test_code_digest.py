import pytest

from timeloom.workflow.wiring.code_digest import code_digest

MODULES = {
    "step": "def main():\n    from timeloom import library\n",
    "library": '"""Old words."""\nimport timeloom.deep\nSIZE = 1\n',
    "deep": "DEPTH = 1\n",
    "unrelated": "OTHER = 1\n",
}


@pytest.mark.parametrize(
    ("module", "old", "new", "reruns"),
    [
        ("library", "SIZE = 1", "SIZE = 2", True),
        ("deep", "1", "2", True),
        ("library", "Old words", "New words", False),
        ("library", "SIZE = 1", "\nSIZE = (1)  # why", False),
        ("unrelated", "1", "2", False),
    ],
)
def test_only_code_that_runs_counts(tmp_path, module, old, new, reruns):
    (tmp_path / "timeloom").mkdir()
    for name, source in MODULES.items():
        (tmp_path / f"timeloom/{name}.py").write_text(source)
    before = code_digest("timeloom.step", tmp_path)
    (tmp_path / f"timeloom/{module}.py").write_text(MODULES[module].replace(old, new))
    assert (code_digest("timeloom.step", tmp_path) != before) == reruns


def test_a_library_installed_beside_the_package_is_left_out(tmp_path):
    (tmp_path / "timeloom").mkdir()
    (tmp_path / "timeloom/step.py").write_text("import library")
    alone = code_digest("timeloom.step", tmp_path)
    (tmp_path / "library.py").write_text("VERSION = 2")
    assert code_digest("timeloom.step", tmp_path) == alone
