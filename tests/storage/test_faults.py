"""Full disks, cut downloads, damaged files and files from a later version."""

import errno
import hashlib
import json
import os
import resource
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pyarrow as pa
import pytest
import torch

from tests.builders import FACT_FILES
from timeloom.ask.asker import Asker
from timeloom.errors import InputError
from timeloom.kg.facts import FACTS
from timeloom.kg.reading import read_fact_file
from timeloom.locations import SOURCE_ROOT, resource_path
from timeloom.storage import files, tables, tensors
from timeloom.storage.digests import tree_digest
from timeloom.storage.pretrained import model_location, pinned_models, write_receipt
from timeloom.timeline.folder import claim_folder

NUMBERS = tables.TableFormat("numbers", {"number": pa.int64()})
KINDS = {
    "table": (lambda path, size: NUMBERS.write(path, zip(range(size))), NUMBERS.rows),
    "json": (lambda path, size: files.write_json(path, {"a": "b" * size}), files.read_json),
    "tensors": (
        lambda path, size: tensors.write_tensors(path, {"a": torch.ones(size)}),
        tensors.read_tensors,
    ),
    "model": (
        lambda path, size: tensors.write_model(path, torch.nn.Linear(size, 1).state_dict(), {}),
        tensors.read_model,
    ),
}


@contextmanager
def little_room():
    """Writes fail partway, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def later_version(monkeypatch):
    with monkeypatch.context() as patch:
        for module in (files, tables, tensors):
            patch.setattr(module, "FORMAT_VERSION", 2)
        yield


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, kind):
    write, _ = KINDS[kind]
    write(tmp_path / "old", 1)
    before = tree_digest(tmp_path)
    for name in ("old", "new"):
        with pytest.raises(OSError, match=name), little_room():
            write(tmp_path / name, 100_000)
    assert os.listdir(tmp_path) == ["old"] and tree_digest(tmp_path) == before  # noqa: PTH208


def test_a_disk_that_tells_late_that_it_is_full(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.EDQUOT, "quota")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"quota exceeded: .*a\.txt"):
        files.write_text(tmp_path / "a.txt", "words")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_file_is_refused_by_name(tmp_path, kind):
    write, read = KINDS[kind]
    write(tmp_path / "stored", 100)
    file = files.files_under(tmp_path)[-1]
    file.write_bytes(file.read_bytes()[:-20])
    with pytest.raises(InputError, match="stored"):
        read(tmp_path / "stored")


def test_a_changed_byte_in_a_table_is_noticed(tmp_path):
    NUMBERS.write(tmp_path / "stored", zip(range(0, 2**62, 2**62 // 1001)))
    content = bytearray((tmp_path / "stored").read_bytes())
    content[2000] ^= 1
    (tmp_path / "stored").write_bytes(content)
    with pytest.raises(InputError, match=r"stored.*checksum"):
        NUMBERS.read(tmp_path / "stored")


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[-10] ^= 1
    path.unlink()
    path.write_bytes(content)


def test_a_changed_byte_in_a_models_weights_is_noticed(tmp_path):
    tensors.write_model(tmp_path / "model", {"a": torch.ones(100)}, {"rank": 1})
    assert tensors.read_model(tmp_path / "model")[1] == {"rank": 1}
    flip_a_bit(tmp_path / "model/weights.safetensors")
    with pytest.raises(InputError, match=r"weights.safetensors is damaged"):
        tensors.read_model(tmp_path / "model")


def test_a_model_of_the_first_release_has_no_checksum_and_opens(tmp_path):
    tensors.write_tensors(tmp_path / "weights.safetensors", {"a": torch.ones(2)})
    (tmp_path / "model.json").write_text('{"format_version": 1, "rank": 1}')
    weights, description = tensors.read_model(tmp_path)
    assert (weights["a"].tolist(), description) == ([1, 1], {"rank": 1})


def test_every_bundled_model_states_its_checksum():
    descriptions = list(resource_path("").rglob("model.json"))
    assert len(descriptions) == 7
    for path in descriptions:
        files = [
            file for file in path.parent.iterdir() if file.name not in (path.name, "README.md")
        ]
        digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
        assert json.loads(path.read_text())["sha256"] == digests


def test_a_pretrained_model_that_is_damaged_after_its_fetch_is_noticed(tmp_path, tiny_encoder):
    folder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    write_receipt(tmp_path / "receipt.json", str(folder), str(folder))
    assert model_location(tmp_path / "receipt.json") == str(folder)
    flip_a_bit(folder / "model.safetensors")
    with pytest.raises(InputError, match=r"model.safetensors is damaged"):
        model_location(tmp_path / "receipt.json")


@pytest.mark.parametrize("damaged", ["encoder/model.safetensors", "adapter/weights.safetensors"])
def test_ask_notices_damaged_weights_under_a_prepared_graph(tmp_path, minilm, damaged):
    shutil.copytree(minilm, tmp_path / "encoder")
    shutil.copytree(resource_path("ask/relation_encoder"), tmp_path / "adapter")
    folders = {name: tmp_path / name for name in ("encoder", "adapter", "cache")}
    Asker(FACT_FILES / "clean.tsv", **folders)
    flip_a_bit(tmp_path / damaged)
    with pytest.raises(InputError, match="is damaged"):
        Asker(FACT_FILES / "clean.tsv", **folders)


def test_the_pinned_revisions_are_those_that_the_bundled_heads_need(minilm):
    heads = files.read_json(resource_path("timeline/models/bundle.json"))
    adapter = files.read_json(resource_path("ask/relation_encoder/model.json"))
    pins = pinned_models()
    assert pins[heads["encoder"]["model"]]["sha256"] == heads["encoder_sha256"]
    assert pins[adapter["base"]]["sha256"] == adapter["base_sha256"]
    assert minilm.name == pins[adapter["base"]]["revision"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_later_format_is_refused_by_name(tmp_path, monkeypatch, kind):
    write, read = KINDS[kind]
    with later_version(monkeypatch):
        write(tmp_path / "stored", 1)
    with pytest.raises(InputError, match=r"stored.* has format version 2.*Upgrade"):
        read(tmp_path / "stored")


def test_later_facts_and_timelines_are_neither_misread_nor_overwritten(tmp_path, monkeypatch):
    with later_version(monkeypatch):
        NUMBERS.write(tmp_path / "renamed columns.parquet", [(1,)])
        files.write_json(tmp_path / "timeline.json", {"documents": 1})
    for use in (
        lambda: read_fact_file(tmp_path / "renamed columns.parquet"),
        claim_folder(tmp_path).__enter__,
        lambda: Asker(tmp_path, cache=tmp_path / "cache"),
    ):
        with pytest.raises(InputError, match="has format version 2"):
            use()


def test_an_unfinished_timeline_gives_no_answers(tmp_path):
    with claim_folder(tmp_path):
        FACTS.write(tmp_path / "facts.parquet", [])
    with pytest.raises(InputError, match="is unfinished"):
        Asker(tmp_path, cache=tmp_path / "cache")


MODEL = {"config.json": b"{}", "model.safetensors": b"w" * 5000, "tokenizer.json": b"t" * 5000}
COMMIT = "c" * 40


class Hub(BaseHTTPRequestHandler):
    """One model, whose file `server.cut` breaks off halfway."""

    def do_HEAD(self):
        name = self.path.partition("?")[0].rpartition("/")[2]
        tree = [
            {
                "type": "file",
                "path": file_name,
                "size": len(body),
                "oid": hashlib.sha1(body).hexdigest(),
            }
            for file_name, body in MODEL.items()
        ]
        about = {"id": "owner/model", "sha": COMMIT, "siblings": [{"rfilename": n} for n in MODEL]}
        body = MODEL.get(name) or json.dumps(tree if "/tree/" in self.path else about).encode()
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        return body[:2500] if name == self.server.cut else body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("cut", ["model.safetensors", "tokenizer.json"])
def test_a_cut_download_is_no_model_even_offline(tmp_path, cut):
    receipt = tmp_path / "receipt.json"
    job = {"inputs": {}, "outputs": {"receipt": str(receipt)}, "threads": 1}
    job["options"] = {"name": "owner/model"}

    def fetch(**variables):
        variables |= {"HF_HOME": str(tmp_path), "PYTHONPATH": str(SOURCE_ROOT)}
        variables["HF_ENDPOINT"] = f"http://127.0.0.1:{server.server_port}"
        words = [
            sys.executable,
            "-m",
            "timeloom.workflow.steps",
            "common.fetch_encoder",
            tmp_path / "log",
        ]
        return subprocess.run(
            words,
            input=json.dumps(job),
            env=variables,
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.cut = cut
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for failed in (fetch(), fetch(HF_HUB_OFFLINE="1")):
            assert "Could not download the encoder owner/model" in failed.stderr
            assert not receipt.exists()
        server.cut = None
        assert fetch().returncode == 0
        server.shutdown()
    assert {
        f.name: f.read_bytes() for f in files.files_under(Path(model_location(receipt)))
    } == MODEL
