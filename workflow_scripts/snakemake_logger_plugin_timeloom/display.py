"""The terminal during a run. Bars are drawn only on a real terminal; a pipe gets just the lines."""

import re
import time
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

_SECONDS_BEFORE_A_BAR = 3
_MOST_BARS = 8
_BAR_WIDTH = 20
# A step logs its progress as "epoch 2: 140 of 900, about 35 s left".
_PROGRESS = re.compile(r"(\d+) of (\d+)")


@dataclass
class Job:
    """A target has no log. Any other job goes by its log's name."""

    name: str
    log: Path | None
    started: float = field(default_factory=time.monotonic)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    def messages(self) -> list[str]:
        """What the step has logged so far, without the time and the name that begin each line."""
        try:
            lines = self.log.read_text("utf-8", "replace").splitlines() if self.log else []
        except OSError:
            return []
        return [line.partition(f"{self.name}: ")[2] for line in lines]


class Display:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._live: Live | None = None
        self._running: dict[int, Job] = {}
        self._run = Job("all jobs", None)
        self._finished = self._total = 0

    @property
    def is_running(self) -> bool:
        return self._finished < self._total

    def say(self, message: str, style: str = "") -> None:
        if message:
            self._console.print(Text(message, style), soft_wrap=True)

    def start(self, total: int) -> None:
        self._run, self._total = Job("all jobs", None), total
        if self._console.is_interactive and not self._live:
            self._live = Live(
                console=self._console,
                get_renderable=self._bars,
                refresh_per_second=2,
                transient=True,
            )
            self._live.start()

    def stop(self) -> None:
        if self._live:
            self._live.stop()
        self._live, self._total = None, 0

    def job_started(self, job_id: int, rule: str, logs: list[str]) -> None:
        log = Path(logs[0].removesuffix(" (log)")) if logs else None
        self._running[job_id] = Job(log.stem if log else rule, log)

    def job_finished(self, job_id: int) -> None:
        job = self._running.pop(job_id)
        self._finished += 1
        count = f"{self._finished}/{self._total}".rjust(2 * len(str(self._total)) + 1)
        self.say(f"[{count}] {job.name} ({_clock(job.seconds)})")
        for message in job.messages():
            if message.startswith("warning: "):
                self.say(f"  {message}", "yellow")

    def job_failed(self, job_id: int) -> None:
        # Snakemake reports a failure once when it happens, and again at the end.
        if job := self._running.pop(job_id, None):
            self.say(f"{job.name} failed. Its log is {job.log}", "red")

    def _bars(self) -> Table:
        """A bar for each job that takes a while, and one for the whole run."""
        table = Table.grid(padding=(0, 2))
        for _ in range(3):
            table.add_column(no_wrap=True)
        table.add_column(overflow="fold")
        slow = [job for job in list(self._running.values()) if job.seconds > _SECONDS_BEFORE_A_BAR]
        for job in slow[:_MOST_BARS]:
            messages = job.messages()
            _add_bar(table, job, messages[-1] if messages else "")
        _add_bar(table, self._run, f"{self._finished} of {self._total}")
        return table


def _add_bar(table: Table, job: Job, status: str) -> None:
    """Without a count in the status, the bar only pulses."""
    bar = ProgressBar(total=None, width=_BAR_WIDTH)
    if count := _PROGRESS.search(status):
        bar = ProgressBar(completed=int(count[1]), total=int(count[2]), width=_BAR_WIDTH)
    table.add_row(Text(job.name), bar, _clock(job.seconds), Text(status))


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
