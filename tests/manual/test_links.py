"""Whatever the manual points to exists, and so does each page that the code points to."""

import re

import pytest

from tests.manual.pages import PAGES, ROOT, page_name, tokens_of

PACKAGE = ROOT / "workflow_scripts/timeloom"
LINKING_PAGES = [*PAGES, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("resources/**/README.md"))]
REPOSITORY_FOLDERS = ("docs/", "envs/", "resources/", "rules/", "tests/", "workflow_scripts/")


def inline_tokens(page):
    return [child for token in tokens_of(page) for child in token.children or ()]


def anchors_of(page):
    """GitHub makes a heading's anchor by lowering it, dropping punctuation and joining by `-`."""
    tokens = tokens_of(page)
    headings = [tokens[n + 1] for n, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.content.lower()).replace(" ", "-") for title in headings}


def exists(target, folder):
    name, _, anchor = target.partition("#")
    path = folder / name
    return path.exists() and (not anchor or anchor in anchors_of(path))


@pytest.mark.parametrize("page", LINKING_PAGES, ids=page_name)
def test_relative_links_and_their_anchors_exist(page):
    links = [token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(page)]
    relative = [link for link in links if link and "://" not in link]
    targets = [page.name + link if link.startswith("#") else link for link in relative]
    assert [target for target in targets if not exists(target, page.parent)] == []


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_cited_paths_exist(page):
    """A Python file is cited by its path within the package, and anything else from the root."""
    spans = [token.content for token in inline_tokens(page) if token.type == "code_inline"]
    paths = [span for span in spans if re.fullmatch(r"[a-z_0-9][a-z_0-9./-]*", span)]
    cited = [ROOT / path for path in paths if path.startswith(REPOSITORY_FOLDERS)]
    for path in paths:
        in_architecture = page.name == "architecture.md" and path.endswith("/")
        if (path.endswith(".py") or in_architecture) and not path.startswith(REPOSITORY_FOLDERS):
            cited.append(PACKAGE / path)
    assert [path for path in cited if not path.exists()] == []


def test_the_pages_that_the_code_cites_exist():
    files = [ROOT / "Snakefile", ROOT / "config.yaml", *ROOT.glob("rules/**/*.smk")]
    files += [*PACKAGE.rglob("*.py"), *ROOT.glob("resources/**/*.yaml")]
    files += ROOT.glob("resources/report/*.html")
    text = "\n".join(file.read_text("utf-8") for file in files)
    cited = set(re.findall(r"docs/\w+\.md(?:#[\w-]+)?", text))
    assert "docs/configuration.md" in cited
    assert [target for target in cited if not exists(target, ROOT)] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme
    ] == []


def test_the_architecture_page_names_every_package():
    architecture = (ROOT / "docs/architecture.md").read_text("utf-8")
    packages = [file.parent.name for file in PACKAGE.glob("*/__init__.py")]
    assert [name for name in packages if f"`{name}/`" not in architecture] == []
