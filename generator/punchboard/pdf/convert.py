"""Faces become vector PDF, in batches that run while the next faces are being drawn."""

import json
import math
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from typing import NamedTuple
from unicodedata import normalize
from weakref import WeakKeyDictionary

import uharfbuzz

from punchboard.files import read_bytes
from punchboard.model import limits
from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.pdf import worker
from punchboard.render.face import Face, FontFile, Picture
from punchboard.render.features.dots import with_dots_lengthened
from punchboard.scratch import scratch_folder
from punchboard.threads import WORKERS

BATCH_FACES = 200
BATCH_BYTES = 1_000_000
_FEWEST_FACES = 12
_FILTERED_FACES = 8
_PICTURE_BYTES = 20_000_000
_FONT_BYTES = 2_000_000_000
_TOO_SLOW = "it takes too much time or memory"


class ConvertedFace(NamedTuple):
    """`underlay` is the drawing operations that go before the art on its page of the batch."""

    face: Face
    page: int
    underlay: bytes


class FaceBatch(NamedTuple):
    """A PDF with one page a face, each with its bleed. It may hold more than these `faces`."""

    pdf: bytes
    faces: Sequence[ConvertedFace]


class FaceError(GameError):
    """The converter failed on this face."""

    def __init__(self, face: Face, reason: str) -> None:
        hint = "Look in its template for a shape that uses itself, or for a huge filter."
        super().__init__(Problem(f"A face cannot be converted to PDF: {reason}.", hint))
        self.face, self.reason = face, reason


class _Job(NamedTuple):
    keys: tuple[str, ...]
    future: Future[FaceBatch]


class Converter:
    """Keeps each batch that it has converted. Any thread may use it; close it afterwards."""

    def __init__(self) -> None:
        self._pool, self._picture_pool = ThreadPoolExecutor(WORKERS), ThreadPoolExecutor(WORKERS)
        self._by_face = LruCache[str, _Job](math.inf)
        self._contents = WeakKeyDictionary[Picture, Future[bytes]]()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._spare: list[subprocess.Popen[bytes]] = []

    def keep_at_most(self, faces: int) -> None:
        self._by_face.most = faces

    def start_ahead(self) -> None:
        """Has a process ready for the next batch, for when a person is about to wait for it."""
        if not self._spare:
            self._spare.append(_started())

    def close(self) -> None:
        while self._spare:
            with self._spare.pop() as spare:
                spare.kill()
        for pool in (self._pool, self._picture_pool):
            pool.shutdown(wait=False, cancel_futures=True)
        for process in list(self._running):
            process.kill()
        self._pool.shutdown()

    def batches(self, faces: Iterable[Face], *, reuse: bool = True) -> Iterator[FaceBatch]:
        """Start converting now, and yield each batch once it is ready. See FaceQueue."""
        queue = FaceQueue(self, reuse=reuse)
        for face in faces:
            queue.add(face)
        return queue.batches()

    def job_with(self, key: str) -> _Job | None:
        """The batch that holds this face, unless it failed through no fault of this face."""
        job = self._by_face.get(key)
        error = job.future.exception() if job and job.future.done() else None
        at_fault = isinstance(error, FaceError) and error.face.key == key
        return job if not error or at_fault else None

    def prepare(self, picture: Picture) -> Future[bytes]:
        if (content := self._contents.get(picture)) is None:
            content = self._contents[picture] = self._picture_pool.submit(picture.content)
        return content

    def submit(self, faces: list[Face]) -> _Job:
        keys = tuple(face.key for face in faces)
        same = (job for job in map(self.job_with, keys) if job and job.keys == keys)
        job = next(same, None) or _Job(keys, self._pool.submit(self._batch, faces))
        for key in keys:
            self._by_face.put(key, job)
        return job

    def _batch(self, faces: list[Face]) -> FaceBatch:
        pdf = self._convert(faces)
        # Imported here, pikepdf does not hold up the first batch.
        from punchboard.pdf.edges import underlays

        converted = map(ConvertedFace, faces, range(len(faces)), underlays(pdf, faces))
        return FaceBatch(pdf, tuple(converted))

    def _convert(self, faces: list[Face]) -> bytes:
        if faces[0].page:
            from punchboard.pdf.pages import place_pages

            return place_pages(faces)
        pdf, reason = self._run(faces)
        if pdf:
            return pdf
        if len(faces) > 1 and reason != _TOO_SLOW:  # bisect, to find the face at fault
            for half in (faces[: len(faces) // 2], faces[len(faces) // 2 :]):
                self._convert(half)
        raise FaceError(max(faces, key=lambda face: len(face.svg)), reason)

    def _process(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            spare = self._spare.pop()
            if spare.poll() is None:
                return spare
            spare.communicate()
        return _started()

    def _run(self, faces: list[Face]) -> tuple[bytes, str]:
        made = {one.name: self.prepare(one).result() for face in faces for one in face.pictures}
        with scratch_folder(made | _batch_files(faces)) as folder, self._process() as process:
            self._running.add(process)
            try:
                pdf, complaint = process.communicate(
                    os.fsencode(folder), timeout=limits.CONVERT_SECONDS
                )
            except subprocess.TimeoutExpired:
                process.kill()
                return b"", _TOO_SLOW
            finally:
                self._running.discard(process)
        if process.returncode == 0:
            return pdf, ""
        lines = complaint.decode(errors="replace").strip().splitlines()
        return b"", lines[-1] if lines and process.returncode == 1 else _TOO_SLOW


class FaceQueue:
    """Gathers faces into batches, and hands each batch to the converter as soon as it is full.

    A batch has its own font subsets, so a PDF's bytes depend on which faces were batched
    together. Without `reuse`, an earlier batch serves only if it holds exactly the same faces:
    the bytes are then those of a fresh run.
    """

    def __init__(self, converter: Converter, *, reuse: bool = True) -> None:
        self._converter, self._reuse = converter, reuse
        self._faces: dict[str, Face] = {}
        self._jobs: dict[Future[FaceBatch], _Job] = {}
        self._svgs: list[Face] = []
        self._pages: list[Face] = []
        self._pictures: set[Picture] = set()
        self._load = 0.0

    def add(self, face: Face, to_come: float = math.inf) -> None:
        """Batches get smaller as fewer are `to_come`, so that the last is soon converted."""
        if face.key in self._faces:
            return
        self._faces[face.key] = face
        if self._reuse and (job := self._converter.job_with(face.key)):
            self._jobs[job.future] = job
        elif face.page:
            self._pages.append(face)  # one batch, so that pages go on sharing fonts and pictures
        else:
            self._svgs.append(face)
            # A batch is closed by whichever costs most: faces, shapes, filters or pictures.
            self._load += max(
                1 / (_FILTERED_FACES if "<filter" in face.svg else BATCH_FACES),
                len(face.svg) / BATCH_BYTES,
                sum(p.most_bytes for p in {*face.pictures} - self._pictures) / _PICTURE_BYTES,
            )
            self._pictures.update(face.pictures)
            for picture in face.pictures:
                self._converter.prepare(picture)
            if self._load >= 1 or _FEWEST_FACES <= to_come <= len(self._svgs) / 2:
                self._submit_svgs()

    def flush(self) -> None:
        self._submit_svgs()
        self._submit(self._pages)
        self._pages = []

    def batches(self) -> Iterator[FaceBatch]:
        """Exactly the faces added so far. Raises FaceError for one that cannot be converted."""
        self.flush()
        return (batch for job in list(self._jobs.values()) for batch in self._results(job))

    def _submit_svgs(self) -> None:
        self._submit(self._svgs)
        self._svgs, self._pictures, self._load = [], set(), 0.0

    def _submit(self, faces: list[Face]) -> None:
        if faces:
            job = self._converter.submit(faces)
            self._jobs[job.future] = job

    def _results(self, job: _Job) -> Iterator[FaceBatch]:
        try:
            pdf, converted = job.future.result()
        except FaceError as error:
            if error.face.key in self._faces:
                raise FaceError(error.face, error.reason) from None
            ours = (self._faces[key] for key in job.keys if key in self._faces)
            yield from self._converter.batches(ours)
        else:
            yield FaceBatch(pdf, [one for one in converted if one.face.key in self._faces])


def convert(faces: Iterable[Face]) -> list[FaceBatch]:
    """For faces that are wanted only once. A game's go through a FaceStore."""
    with closing(Converter()) as converter:
        return list(converter.batches(faces))


def _started() -> subprocess.Popen[bytes]:
    command, pipe = [sys.executable, "-P", worker.__file__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)


def _subset(font: FontFile, faces: list[Face]) -> bytes:
    """Subset the font: the converter rereads its tables for each line, a third of its time."""
    wanted = uharfbuzz.SubsetInput()
    letters = "".join(set("".join(face.svg for face in faces if not face.svg.isascii())))
    wanted.unicode_set.update({*range(32, 127), *map(ord, letters + normalize("NFD", letters))})
    if any("small-caps" in face.svg for face in faces):
        wanted.layout_feature_tag_set.add(int.from_bytes(b"smcp"))
    return bytes(uharfbuzz.subset(uharfbuzz.Face(font.path.read_bytes()), wanted).blob.data)


def _batch_files(faces: list[Face]) -> dict[str, bytes]:
    """Only the fonts that were measured are offered, so that no other can be drawn."""
    files = {}
    for font in {font for face in faces for font in face.fonts}:
        content = _subset(font, faces) if font.plain else read_bytes(font.path, _FONT_BYTES)
        files[f"{font.digest}{font.path.suffix.lower()}"] = content
    pages = [
        {"svg": with_dots_lengthened(f.svg), "width": f.whole.width, "height": f.whole.height}
        for f in faces
    ]
    return files | {"faces.json": json.dumps(pages).encode(), "faces.typ": worker.PROGRAM.encode()}
