"""`snakemake --logger timeloom`: a line for each job, and progress bars. `./run` turns it on.

Snakemake imports every logger plugin before it reads a Snakefile, so this package imports nothing
from `timeloom`. If it did, a checkout would run on the installed package's code.
"""

import logging
import os
from typing import TYPE_CHECKING

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

if TYPE_CHECKING:
    from snakemake_logger_plugin_timeloom.display import Display

# What Snakemake says at the start of every run. Its log file keeps these too.
_ROUTINE = (
    "Assuming unrestricted shared filesystem",
    "Building DAG of jobs",
    "Conda environments: ignored",
    "Provided ",
    "Rules claiming more threads",
    "Singularity containers: ignored",
    "Using shell",
    "host: ",
)
# A failed step's command says nothing that its cause, which the workflow prints last, doesn't.
_FAILED_COMMAND = "CalledProcessError"


class LogHandler(LogHandlerBase):
    writes_to_file = False
    has_filter = False
    has_formatter = False
    needs_rulegraph = False

    def __post_init__(self) -> None:
        self._display: Display | None = None
        if self.writes_to_stream:
            # Steps then write only to their logs, which the display reads.
            os.environ["TIMELOOM_JOBS_ARE_WATCHED"] = "1"

    @property
    def writes_to_stream(self) -> bool:
        """Snakemake keeps the terminal when an option asks for its output, or for less of it."""
        asked = self.common_settings
        return not (
            asked.dryrun or asked.printshellcmds or asked.verbose or asked.debug_dag or asked.quiet
        )

    def emit(self, record: logging.LogRecord) -> None:
        if not self.writes_to_stream:
            return
        if self._display is None:
            # Only now, since every Snakemake command imports this module.
            from snakemake_logger_plugin_timeloom.display import Display

            self._display = Display()
        display, fields = self._display, vars(record)
        match fields.get("event"):
            case LogEvent.RUN_INFO:
                display.start(fields["stats"]["total"])
            case LogEvent.JOB_INFO:
                display.job_started(fields["jobid"], fields["rule_name"], fields["log"])
            case LogEvent.JOB_FINISHED:
                display.job_finished(fields["job_id"])
            case LogEvent.JOB_ERROR:
                display.job_failed(fields["jobid"])
            case LogEvent.ERROR if _FAILED_COMMAND in record.getMessage():
                pass
            case _ if fields.get("closing"):
                display.stop()
                display.say(record.getMessage())
            case _ if record.levelno >= logging.WARNING:
                display.say(self.format(record))
            case None if not display.is_running and not record.getMessage().startswith(_ROUTINE):
                display.say(self.format(record))

    def close(self) -> None:
        if self._display:
            self._display.stop()
        super().close()
