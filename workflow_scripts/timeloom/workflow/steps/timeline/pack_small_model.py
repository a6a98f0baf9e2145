"""Pack the small model in the form that `timeloom timeline` loads."""

from pathlib import Path

from tokenizers import Tokenizer

from timeloom.distilled.export import export_networks
from timeloom.distilled.model import SmallModel
from timeloom.storage.files import atomic, write_text
from timeloom.storage.models import TOKENIZER, write_description
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import WORD_CASES
from timeloom.timeline.capitals import commonest_cases


def main(model: Path, teacher_encoder: Path, preset: str, packed: Path) -> None:
    """The teacher's vocabulary is cased, and so shows how each common word is usually written."""
    small = SmallModel.load(model)
    tokenizer = Tokenizer.from_file(f"{model_location(teacher_encoder)}/{TOKENIZER}")
    with atomic(packed) as partial:
        partial.mkdir()
        export_networks(small, partial)
        write_text(partial / WORD_CASES, "\n".join(commonest_cases(tokenizer.get_vocab())))
        write_description(partial, small.description | {"preset": preset})
