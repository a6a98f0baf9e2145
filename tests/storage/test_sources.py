import functools
import hashlib
import shutil
import subprocess

import pytest

from timeloom.errors import InputError
from timeloom.storage.sources import Source, known_sources
from timeloom.workflow.steps.common import fetch_source

PINNED = "pinned\n"


def git_in(repository, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(
        ["git", *identity, *arguments], cwd=repository, text=True
    ).strip()


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A local repository whose head has moved on from the pinned commit."""
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path / "cache"))
    repository = tmp_path / "host/owner/corpus"
    (repository / "data").mkdir(parents=True)

    git = functools.partial(git_in, repository)
    git("init", "--quiet")
    git("config", "uploadpack.allowFilter", "true")
    for content in (PINNED, "later\n"):
        for name in ("data/a.txt", "data/private.txt", "large.bin"):
            (repository / name).write_text(content)
        git("add", ".")
        git("commit", "--quiet", "-m", content)
    listing = f"{hashlib.sha256(PINNED.encode()).hexdigest()}  data/a.txt\n"
    return Source(
        name="toy",
        host=(tmp_path / "host").as_uri(),
        repository="owner/corpus",
        commit=git("rev-parse", "HEAD~"),
        paths=["data/*.txt"],
        exclude=["data/private*"],
        digest=hashlib.sha256(listing.encode()).hexdigest(),
        licence="",
        citation="",
    )


def contents(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


def test_the_pinned_commit_is_fetched_once(source, tmp_path):
    fetch_source.main(source, None, tmp_path / "first")
    shutil.rmtree(tmp_path / "host")
    fetch_source.main(source, None, tmp_path / "second")
    assert contents(tmp_path / "first") == contents(tmp_path / "second") == {"data/a.txt": PINNED}


def test_a_download_with_another_digest_is_not_kept(source, tmp_path):
    with pytest.raises(InputError, match=r"Source toy.*digest"):
        fetch_source.main(source.model_copy(update={"digest": "0" * 64}), None, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert not list((tmp_path / "cache").rglob("*.txt"))


def test_an_unreachable_source_names_itself_and_the_mirror_key(source, tmp_path):
    shutil.rmtree(tmp_path / "host")
    with pytest.raises(InputError, match=r"(?s)Source toy.*`mirror`.*owner/corpus@"):
        fetch_source.main(source, None, tmp_path / "out")


def test_a_mirror_is_verified_too_and_never_bypassed(source, tmp_path):
    with pytest.raises(InputError, match="`mirror` has no folder"):
        fetch_source.main(source, tmp_path / "mirror", tmp_path / "out")
    file = tmp_path / "mirror" / f"owner/corpus@{source.commit[:12]}/data/a.txt"
    file.parent.mkdir(parents=True)
    file.write_text("edited\n")
    with pytest.raises(InputError, match="digest"):
        fetch_source.main(source, tmp_path / "mirror", tmp_path / "out")
    file.write_text(PINNED)
    fetch_source.main(source, tmp_path / "mirror", tmp_path / "out")
    assert contents(tmp_path / "out") == {"data/a.txt": PINNED}


def test_a_cut_download_is_not_kept_and_the_next_one_is_whole(source, tmp_path):
    blob = hashlib.sha1(f"blob {len(PINNED)}\0{PINNED}".encode()).hexdigest()
    stored = tmp_path / "host/owner/corpus/.git/objects" / blob[:2] / blob[2:]
    whole = stored.read_bytes()
    stored.chmod(0o644)
    stored.write_bytes(whole[:-8])
    with pytest.raises(InputError, match="Source toy"):
        fetch_source.main(source, None, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    stored.write_bytes(whole)
    fetch_source.main(source, None, tmp_path / "out")
    assert contents(tmp_path / "out") == {"data/a.txt": PINNED}


@pytest.mark.mirror
def test_timeml_is_fetched_from_a_host_that_has_more_than_the_mirror(
    tmp_path, corpora, monkeypatch
):
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path / "cache"))
    source = known_sources()["timeml"]
    repository = tmp_path / "host" / source.repository
    shutil.copytree(corpora["timeml"], repository, copy_function=shutil.copyfile)
    for folder in (repository, *(path for path in repository.rglob("*") if path.is_dir())):
        folder.chmod(0o755)
    extra = repository / "data/TempEval3/Training/TBAQ-cleaned/testpipeline/AP900815-0044.tml"
    extra.parent.mkdir()
    extra.write_text("<TimeML/>")
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "all"]):
        git_in(repository, *command)
    local = {
        "host": (tmp_path / "host").as_uri(),
        "commit": git_in(repository, "rev-parse", "HEAD"),
    }
    fetch_source.main(source.model_copy(update=local), None, tmp_path / "out")
    assert len(list((tmp_path / "out").rglob("*.tml"))) == 183 + 73 + 20
