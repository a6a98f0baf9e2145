"""The manual's pages, and the fenced blocks and shell commands in them."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


class Block(NamedTuple):
    """A block with a `title`, as in ```yaml title="aliases.yaml", shows the file of that name."""

    language: str
    title: str | None
    text: str


class Command(NamedTuple):
    """`output` is what a console block shows under the command. An sh block shows none."""

    text: str
    output: str | None


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def blocks_of(page):
    blocks = []
    for token in tokens_of(page):
        if token.type in ("fence", "code_block"):
            title = re.search(r'title="(.+)"', token.info)
            language = token.info.partition(" ")[0]
            blocks.append(Block(language, title[1] if title else None, token.content))
    return blocks


def commands_of(block):
    if block.language == "console":
        before_first_prompt, *sessions = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
        assert not before_first_prompt, f"A console block starts with `$ `:\n{block.text}"
        return [Command(*session.split("\n", 1)) for session in sessions]
    commands, pending = [], ""
    for line in block.text.splitlines(keepends=True):
        pending += line
        if _is_complete(pending):
            commands.append(Command(pending.strip(), None))
            pending = ""
    assert not pending, f"This command is unfinished:\n{pending}"
    return commands


def _is_complete(command):
    """A command goes on after a backslash, and inside quotes."""
    try:
        shlex.split(command, comments=True)
    except ValueError:
        return False
    return not command.endswith("\\\n")
