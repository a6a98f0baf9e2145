"""What `./run` shows."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

from tests.builders import FACT_FILES
from timeloom.cli.run import snakemake_arguments
from timeloom.metrics.table import Estimate, Evaluation
from timeloom.workflow.wiring.headlines import score_table

RUN = [sys.executable, "-m", "timeloom.cli", "run"]
BAD_FACTS = "facts", "--config", f"facts={FACT_FILES / 'bad_date.csv'}"


def shown(folder, *arguments):
    run = subprocess.run([*RUN, *arguments], cwd=folder, capture_output=True, text=True)
    return run.stdout + run.stderr


def test_a_job_gets_one_line_and_snakemakes_output_stays_in_its_log(tmp_path):
    lines = [re.sub(r" \(.* s\)$", "", line) for line in shown(tmp_path, "facts").splitlines()]
    assert lines[:3] == ["[1/3] generate_sample_graph", "[2/3] read_facts_kg", "[3/3] facts"]
    assert len(lines) <= 5
    (log,) = (tmp_path / ".snakemake/log").iterdir()
    assert "rule read_facts:" in log.read_text() and log.name in lines[3]
    assert shown(tmp_path, "facts").startswith("Nothing to be done")
    assert "rule read_facts:" in shown(tmp_path, "facts", "-nF")
    everything = shown(tmp_path, "facts", "-R", "read_facts", "--full-output")
    assert "rule read_facts:" in everything and "read_facts_kg: done in" in everything


def test_a_failure_shows_its_cause_and_a_warning_is_not_lost(tmp_path):
    failure = shown(tmp_path, *BAD_FACTS)
    assert "read_facts_kg failed. Its log is results/sample/logs/read_facts_kg.log" in failure
    assert "row 5: can't read the date '2012-02-30'" in failure
    assert "printf" not in failure and len(failure.splitlines()) < 15
    assert "  warning: skipped 1 bad rows" in shown(tmp_path, *BAD_FACTS, "bad_rows=skip")


def test_a_terminal_gets_a_progress_bar_and_its_cursor_back(tmp_path):
    reader, terminal = pty.openpty()
    variables = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
    process = subprocess.Popen([*RUN, "facts"], cwd=tmp_path, env=variables, stderr=terminal)
    os.close(terminal)
    output = b""
    # Linux ends a terminal's output with an error.
    with suppress(OSError):
        while chunk := os.read(reader, 4096):
            output += chunk
    os.close(reader)
    assert process.wait() == 0
    assert re.search(r"all jobs.*[0-3] of 3", output.decode())
    assert output.rindex(b"\x1b[?25h") > output.rindex(b"\x1b[?25l")


def test_the_closing_table_has_the_main_systems_test_scores_under_the_first_seed():
    def row(value, split="test", system="doctime", seed=0, variant="default", slice="all"):
        evaluation = Evaluation("tdg", "tdg", split, system, seed, variant)
        return evaluation.row("labelled_f1_macro", Estimate(value, None, None, 9), slice)

    others = [
        row(0.1, seed=1),
        row(0.2, split="dev"),
        row(0.3, system="bert"),
        row(0.4, variant="no_unet"),
        row(0.5, slice="event-event"),
    ]
    assert score_table([*others, row(0.7584)]) == (
        "task             test data  system   metric       score\n"
        "temporal graphs  tdg        DocTime  labelled F1  0.758"
    )
    assert score_table(others[1:]) == ""


def test_a_bare_cache_option_names_its_rules_for_a_clusters_jobs():
    assert "parse_syntax" in snakemake_arguments(["kg", "--cache", "--config", "seed=1"])
    assert "parse_syntax" in snakemake_arguments(["kg", "--cache"])
    assert "parse_syntax" not in snakemake_arguments(["kg", "--cache", "fetch_source"])
