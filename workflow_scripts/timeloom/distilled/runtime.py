"""Opening a packed small model in ONNX Runtime."""

from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

from timeloom.distilled.pieces import Splitter
from timeloom.distilled.reader import Reader
from timeloom.doctime.inference.arrays import Array, Network
from timeloom.storage.models import TOKENIZER, read_description


def open_reader(folder: Path) -> Reader:
    """Windows are encoded one by one, since int8 takes its scale from all that is in a batch."""
    description = read_description(folder)
    splitter = Splitter(Tokenizer.from_file(str(folder / TOKENIZER)), description["window"])
    networks = {path.stem: open_network(path) for path in folder.glob("*.onnx")}
    return Reader(description, splitter, networks)


def open_network(path: Path) -> Network:
    options = onnxruntime.SessionOptions()
    # Cores are better spent on other documents, and a session without threads survives a fork.
    options.intra_op_num_threads = 1
    # Every call has other shapes, and each network's pool of memory would keep its largest size.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [argument.name for argument in session.get_inputs()]

    def network(*inputs: Array) -> list[Array]:
        outputs: list[Array] = session.run(None, dict(zip(names, inputs, strict=True)))
        return outputs

    return network
