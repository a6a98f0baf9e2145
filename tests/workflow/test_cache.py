"""`--cache`: what it shares between result folders, and four ways in which it could go wrong."""

import shutil

import pytest

from tests.workflow.running import copy_project, edit, planned, snakemake, succeeded
from timeloom.kg.facts import write_fact_table
from timeloom.multitq.sample_graph import sample_graph
from timeloom.storage.digests import content_digest

# The real rules spell most of these differences out in their options, and so would hide a fault.
TOY_RULES = """
step = partial(step_params, results=RESULTS, cached=["join"])

rule both:
    output: RESULTS / "left.txt", RESULTS / "right.txt"
    shell: "echo left > {output[0]}; echo right > {output[1]}"

rule join:
    input:
        first="first.txt", second="second.txt", side=RESULTS / Path("side").read_text()
    output: joined=RESULTS / "joined/{name}.txt"
    log: LOGS / "{name}.log"
    params: **step("common.join")
    cache: True
    shell: RUN_STEP
"""
TOY_STEP = """
from pathlib import Path
from timeloom.glue import GLUE

def main(first: Path, second: Path, side: Path, joined: Path) -> None:
    words = [file.read_text().strip() for file in (first, second, side)]
    joined.write_text(GLUE.join([joined.stem, *words]))
"""


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """A project with one more cached rule, and a cache that holds "a 1 2 left"."""
    project = copy_project(tmp_path_factory.mktemp("project"))
    with (project / "Snakefile").open("a") as file:
        file.write(TOY_RULES)
    (project / "workflow_scripts/timeloom/workflow/steps/common/join.py").write_text(TOY_STEP)
    (project / "workflow_scripts/timeloom/glue.py").write_text('GLUE = " "\n')
    cache = tmp_path_factory.mktemp("cache")

    def join(name="a", first="1", second="2", side="left", project=project):
        """The result in a new folder, and whether it was computed there."""
        folder = tmp_path_factory.mktemp("run")
        for file, text in {"first.txt": first, "second.txt": second, "side": f"{side}.txt"}.items():
            (folder / file).write_text(text)
        target, results = f"{folder.name}/joined/{name}.txt", f"results={folder.name}"
        output = succeeded(
            folder,
            target,
            "--cache",
            "--config",
            results,
            project=project,
            SNAKEMAKE_OUTPUT_CACHE=cache,
        )
        return (folder / target).read_text(), "done in" in output

    assert join() == ("a 1 2 left", True)
    return project, join


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        pytest.param({}, ("a 1 2 left", False), id="nothing"),
        pytest.param({"name": "b"}, ("b 1 2 left", True), id="a wildcard"),
        pytest.param({"first": "2", "second": "1"}, ("a 2 1 left", True), id="the inputs' roles"),
        pytest.param({"side": "right"}, ("a 1 2 right", True), id="the upstream output"),
    ],
)
def test_only_the_same_job_is_taken_from_the_cache(toy, change, expected):
    assert toy[1](**change) == expected


def test_imported_code_is_part_of_the_key(toy, tmp_path):
    project = shutil.copytree(toy[0], tmp_path / "moved")
    assert toy[1](project=project) == ("a 1 2 left", False)
    edit(project, "glue.py", '" "', '"-"')
    assert toy[1](project=project) == ("a-1-2-left", True)


def test_features_are_shared_until_the_encoder_in_the_folder_changes(tmp_path, tiny_encoder):
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    settings = "encoder={model: encoder, layers: [1], window: 32}"

    def encode(results, *options):
        target = f"{results}/corpora/tdg/features.safetensors"
        arguments = target, "--cache", *options, "--config", f"results={results}", settings
        output = succeeded(tmp_path, *arguments, TIMELOOM_CACHE=tmp_path / "cache")
        return content_digest(tmp_path / target), "encode_documents_tdg: done" in output

    features, computed = encode("one")
    assert computed and encode("two", "--cores", "1") == (features, False)
    assert (tmp_path / "cache/outputs").stat().st_mode & 0o077 == 0
    description = encoder / "config.json"
    description.write_text(description.read_text().replace('"gelu"', '"sigmoid"'))
    changed, computed = encode("two")
    assert computed and changed != features


@pytest.mark.parametrize("own_facts", [False, True])
def test_question_vectors_are_shared(tmp_path, tiny_encoder, own_facts):
    config = ["questions={count: 30}", f"question_encoder={{model: {tiny_encoder}}}"]
    if own_facts:
        (tmp_path / "graph").mkdir()
        write_fact_table(tmp_path / "graph/facts.tsv", sample_graph(["met"], seed=0)[:1500])
        config.append("facts=graph")
    for results, computed in (("one", True), ("two", False)):
        target = f"{results}/kg/vectors/questions/words/dev.safetensors"
        arguments = target, "--cache", "--config", f"results={results}", *config
        output = succeeded(tmp_path, *arguments, TIMELOOM_CACHE=tmp_path / "cache")
        assert ("encode_questions_words_dev: done" in output) == computed


@pytest.mark.mirror
def test_a_cached_corpus_reads_the_same_and_disturbs_no_other_folder(tmp_path, corpora):
    def arguments(results):
        config = "preset=cpu", f"mirror={corpora['tdg'].parents[1]}", f"results={results}"
        return f"{results}/corpora/tdg/edges.parquet", "--cache", "--config", *config

    cache = {"SNAKEMAKE_OUTPUT_CACHE": tmp_path / "cache"}
    assert "fetch_tdg: done" in succeeded(tmp_path, *arguments("one"), **cache)
    assert "fetch_tdg: done" not in succeeded(tmp_path, *arguments("two"), **cache)
    assert planned(tmp_path, *arguments("one"), **cache) == set()
    for part in ("sources/tdg", "corpora/tdg"):
        assert content_digest(tmp_path / "one" / part) == content_digest(tmp_path / "two" / part)


def test_a_trained_model_is_never_cached(tmp_path):
    run = snakemake(tmp_path, "--cache", "train_answerer")
    assert run.returncode != 0 and "--cache takes only" in run.stdout
