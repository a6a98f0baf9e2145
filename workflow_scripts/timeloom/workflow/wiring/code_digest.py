"""A digest of what a step runs. Snakemake itself doesn't notice edits to imported modules."""

import ast
import functools
from pathlib import Path

from timeloom.locations import SOURCE_ROOT, resource_path
from timeloom.storage.digests import cache_key

# A step gets its own slice of the settings as values, so another's defaults must not rerun it.
_IGNORED = "timeloom.config"


def code_digest(module: str, root: Path = SOURCE_ROOT) -> str:
    """Covers `module`, the timeloom modules it imports and the resources that those name.

    Comments, docstrings, layout and file times don't count.
    """
    digests: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = root / f"{name.replace('.', '/')}.py"
        if not path.is_file():
            path = path.with_suffix("") / "__init__.py"
        # Installed, the root is site-packages, and holds every other library too.
        is_ours = name.startswith("timeloom.") and not name.startswith(_IGNORED)
        if is_ours and name not in digests and path.is_file():
            digests[name], imports = _inspect(path.read_text("utf-8"))
            waiting += imports
    return cache_key(digests)


@functools.cache
def _inspect(source: str) -> tuple[str, list[str]]:
    tree = ast.parse(source)
    imports: list[str] = []
    resources = []
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                imports += [alias.name for alias in names]
            case ast.ImportFrom(str(module), names):
                imports += [module, *(f"{module}.{alias.name}" for alias in names)]
            case ast.Call(ast.Name("resource_path"), [ast.Constant(str(name))]):
                resources.append(resource_path(name))
            case ast.Module() | ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
                if ast.get_docstring(node) is not None:
                    node.body = node.body[1:]
    return cache_key(ast.unparse(tree), resources), imports
