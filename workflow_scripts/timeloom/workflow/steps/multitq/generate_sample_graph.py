"""Write the fictional graph in the layout of ICEWS05-15."""

from pathlib import Path

from timeloom.kg.wordings import bundled_wordings
from timeloom.multitq.sample_graph import sample_graph
from timeloom.multitq.splits import split_facts
from timeloom.storage.files import atomic, write_text


def main(seed: int, folder: Path) -> None:
    facts = sample_graph(list(bundled_wordings()), seed)
    parts = split_facts(facts, seed)
    with atomic(folder) as partial:
        for part in ("train", "dev", "test"):
            lines = [
                f"{fact.subject}\t{fact.relation}\t{fact.object}\t{fact.start.iso()}\n"
                for fact, its_part in zip(facts, parts, strict=True)
                if its_part == part
            ]
            write_text(partial / f"{part}.txt", "".join(lines))
