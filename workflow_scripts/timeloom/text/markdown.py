"""The running text of Markdown, with the date and the title of its front matter."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from timeloom.storage.decoding import lines_of
from timeloom.text.html import parse_html
from timeloom.text.source import File, Source

_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+)\s*\n([\w-]+ ?[:=].*?\n)(?:---|\+\+\+|\.\.\.)\s*\n", re.DOTALL
)
_FIELD = re.compile(r"^(\w+) ?[:=][ \t]*[\"']?(.*?)[\"']?[ \t]*$", re.MULTILINE)
_CODE_OR_TAG = re.compile(
    r"^```.*?^```|`[^`\n]+`|(?<!\\)<(?P<tag>!--|[a-z][a-z0-9]*(?=[\s/>]))", re.I | re.M | re.S
)
_NEVER_CLOSED = {"br", "hr", "img", "wbr", "p", "li", "tr", "td", "th", "dt", "dd", "col", "source"}
_RAW_TEXT = {"script", "style", "textarea", "title", "iframe", "noscript", "xmp", "plaintext"}


def read_markdown(file: File) -> Iterator[Source]:
    markdown = "\n".join(lines_of(file.decode()))
    fields = {}
    if front_matter := _FRONT_MATTER.match(markdown):
        markdown = markdown[front_matter.end() :]
        fields = {key.lower(): value for key, value in _FIELD.findall(front_matter[1])}
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    page = parse_html(file.name, f"<body>{parser.render(escaping_bare_tags(markdown))}</body>")
    title = fields.get("title") or page.title
    yield Source(file.name, page.text, fields.get("date") or None, title)


def escaping_bare_tags(markup: str) -> str:
    """Escapes each tag that is mentioned but not closed, which would swallow the text after it."""
    last_closed = {tag[1].lower(): tag.start() for tag in re.finditer(r"</(\w+)\s*>", markup)}
    last_closed["!--"] = markup.rfind("-->")

    def escaped(match: re.Match[str]) -> str:
        tag, start = (match["tag"] or "").lower(), match.start()
        if not tag or tag in _NEVER_CLOSED:
            return match[0]
        is_closed = last_closed.get(tag, -1) > start
        before_on_line = markup[max(0, start - 20) : start].split("\n")[-1]
        # Within a sentence, the tag must be closed in its own paragraph.
        if is_closed and re.search(r"\w[^\n>]*$", before_on_line):
            paragraph = markup[start : start + 5000].split("\n\n")[0].lower()
            closing = "-->" if tag == "!--" else f"</{tag}"
            is_closed = closing in paragraph and tag not in _RAW_TEXT
        return match[0] if is_closed else f"&lt;{match[0][1:]}"

    return _CODE_OR_TAG.sub(escaped, markup)
