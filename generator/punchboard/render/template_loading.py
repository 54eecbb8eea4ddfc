"""Reads and compiles template files for Jinja, and notes which ones each face uses."""

import html
import re
from collections.abc import Iterator, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jinja2
from jinja2.bccache import Bucket
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from punchboard import files
from punchboard.model import limits
from punchboard.model.lru import LruCache
from punchboard.model.problem import Place
from punchboard.render.sandbox import Sandbox, shown
from punchboard.source.decoding import decode

BUILT_IN = "punchboard/"
_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_ESCAPED_TAG = re.compile(r"%7B%7B[^\"'<>]*?%7D%7D", re.IGNORECASE)


class Loader(jinja2.BaseLoader):
    """Names count from the game's folder, or from the built-ins after `punchboard/`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sources: dict[str, str] = {}
        self.files_read: set[Path] = set()

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        folder = files.bundled("templates") if template.startswith(BUILT_IN) else self.folder
        path = files.find_inside(folder, template.removeprefix(BUILT_IN), None)
        self.files_read.add(path)
        source = _restore_jinja(decode(files.read_bytes(path, limits.FILE_BYTES), xml=True).text)
        self.sources[str(path)] = source
        return source, str(path), None


class _RecordingTemplate(jinja2.Template):
    """Jinja runs an imported template once, so this remembers what that one run imported."""

    environment: "_Recording"
    imports: frozenset[Path] = frozenset()

    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        if args or kwargs:  # imported "with context", which runs it every time
            return super().make_module(*args, **kwargs)
        read = self.environment.files_read
        before = set(read)
        read.clear()
        try:
            return super().make_module(*args, **kwargs)
        finally:
            self.imports = frozenset(read)
            read |= before


class _Recording(jinja2.Environment):
    """Notes each template that is included or imported, even if Jinja has it cached."""

    template_class = _RecordingTemplate

    def __init__(self, loader: Loader, **options: Any) -> None:
        super().__init__(
            loader=loader,
            extensions=[_HelperCalls],
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
            bytecode_cache=_COMPILED[self.sandboxed],
            **options,
        )
        self.files_read = loader.files_read

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return self.globals  # Jinja's chain of mappings is slow to copy at each run

    def _load_template(
        self, name: str, globals: MutableMapping[str, Any] | None
    ) -> jinja2.Template:
        template = super()._load_template(name, globals)
        assert isinstance(template, _RecordingTemplate)
        self.files_read |= {file_place(str(template.filename)).file, *template.imports}
        return template


class RecordingSandbox(_Recording, Sandbox):
    """For a game's own templates, and any built-in that they include."""


class BuiltInEnvironment(_Recording):
    """Built-ins run twice as fast without the sandbox. A game gives them values, never code."""

    def __init__(self, loader: Loader) -> None:
        super().__init__(loader, finalize=shown)


def _restore_jinja(source: str) -> str:
    """Undo what a drawing program does to Jinja typed in it: escapes, and split spans."""

    def restored(tag: re.Match[str]) -> str:
        spans = re.findall(r"</?tspan[^<>]*>", tag[0])
        if any(mark in tag[0].partition("<")[0] for mark in "\"'") or not spans:
            spans, code = [], tag[0]
        else:
            code = re.sub(r"</?tspan[^<>]*>", "", tag[0])
        code = re.sub(r"&(?:quot|apos|lt|gt|#39|#34);", lambda m: html.unescape(m[0]), code)
        return code + "".join(spans)

    return _TAG.sub(restored, _ESCAPED_TAG.sub(lambda tag: unquote(tag[0]), source))


class _HelperCalls(Extension):
    """Keeps `icon(...)` and `range(...)` working when an item has a field of that name, and tells
    the helpers that draw which line called them."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        known, own, before, importing = self.environment.globals, set(), "", False
        for token in stream:
            line, kind, name = token
            importing = kind != "block_end" and (importing or token.test("name:import"))
            if kind == "name" and (importing or before == "macro"):
                own.add(name)
            called = kind == "name" and stream.current.type == "lparen"
            if not called or name in own or before in (".", "|", "is"):
                yield token
            elif f"_placed_{name}" in known:
                yield Token(line, "name", f"_placed_{name}")
                yield next(stream)
                yield Token(line, "string", f"{line}:{stream.filename}")
                if stream.current.type != "rparen":
                    yield Token(line, "comma", ",")
            else:
                yield Token(line, "name", f"_call_{name}") if f"_call_{name}" in known else token
            before = name


@cache
def file_place(filename: str) -> Place:
    return Place(Path(filename))


class _CompiledTemplates(jinja2.BytecodeCache):
    """Spares a new renderer from compiling again. Jinja checks that the source is the same."""

    def __init__(self) -> None:
        self._kept = LruCache[str, bytes](200)

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := self._kept.get(bucket.key):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept.put(bucket.key, bucket.bytecode_to_string())


_COMPILED = {sandboxed: _CompiledTemplates() for sandboxed in (True, False)}
