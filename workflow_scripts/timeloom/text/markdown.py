"""The running text of Markdown, with the date and the title of its front matter."""

import re

from markdown_it import MarkdownIt

from timeloom.storage.decoding import lines_of
from timeloom.text.html import read_html
from timeloom.text.source import Source

_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+)\s*\n([\w-]+ ?[:=].*?\n)(?:---|\+\+\+|\.\.\.)\s*\n", re.DOTALL
)
_FIELD = re.compile(r"^(\w+) ?[:=][ \t]*[\"']?(.*?)[\"']?[ \t]*$", re.MULTILINE)
_CODE_OR_TAG = re.compile(
    r"^```.*?^```|`[^`\n]+`|(?<!\\)<(?P<tag>!--|[a-z][a-z0-9]*(?=[\s/>]))", re.I | re.M | re.S
)
_NEVER_CLOSED = {"br", "hr", "img", "wbr", "p", "li", "tr", "td", "th", "dt", "dd", "col", "source"}
_RAW_TEXT = {"script", "style", "textarea", "title", "iframe", "noscript", "xmp", "plaintext"}


def read_markdown(name: str, source: str) -> Source:
    source, fields = "\n".join(lines_of(source)), {}
    if front := _FRONT_MATTER.match(source):
        source = source[front.end() :]
        fields = {key.lower(): value for key, value in _FIELD.findall(front[1])}
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    page = read_html(name, f"<body>{parser.render(escaping_bare_tags(source))}</body>")
    return Source(name, page.text, fields.get("date") or None, fields.get("title") or page.title)


def escaping_bare_tags(source: str) -> str:
    """A tag that is only spoken of would swallow the text after it, so it stays text."""
    last_closed = {m[1].lower(): m.start() for m in re.finditer(r"</(\w+)\s*>", source)}
    last_closed["!--"] = source.rfind("-->")

    def escaped(match: re.Match[str]) -> str:
        tag, start = (match["tag"] or "").lower(), match.start()
        if not tag or tag in _NEVER_CLOSED:
            return match[0]
        is_closed = last_closed.get(tag, -1) > start
        # Within a sentence, the tag must be closed in its own paragraph.
        if is_closed and re.search(
            r"\w[^\n>]*$", source[max(0, start - 20) : start].split("\n")[-1]
        ):
            paragraph = source[start : start + 5000].split("\n\n")[0].lower()
            is_closed = (
                "-->" if tag == "!--" else f"</{tag}"
            ) in paragraph and tag not in _RAW_TEXT
        return match[0] if is_closed else f"&lt;{match[0][1:]}"

    return _CODE_OR_TAG.sub(escaped, source)
