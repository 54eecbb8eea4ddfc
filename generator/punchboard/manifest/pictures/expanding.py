"""Spells out a component's `pictures:` as the items, backs and size that could have been typed."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from punchboard.manifest.implied import node_of
from punchboard.manifest.language_codes import languages_in
from punchboard.manifest.pictures import sizes
from punchboard.manifest.pictures.backs import Pairing, pair_up
from punchboard.manifest.pictures.names import read_name, without_side
from punchboard.manifest.pictures.opening import several_backs
from punchboard.manifest.reading import Source
from punchboard.model.art import USUAL_BLEEDS, bleed_hint, named_page, upright
from punchboard.model.problem import GameError, Place, Problem, counted, listed
from punchboard.model.size import PIECE_SIZES, Size, parse_length
from punchboard.source.art.listing import ArtFile, folded
from punchboard.source.nodes import NOTHING, Node

_SIZED_OTHERWISE = ("size", "board", "tuck_box", "die")


def with_pictures(
    name: str, node: Node, source: Source, problems: list[Problem]
) -> tuple[Node, tuple[str, ...]]:
    """The component without `pictures`, and a line for each thing that was read from the files."""
    if "pictures" not in node.pairs:
        return node, ()
    expansion = _Expansion(name, node, source, problems, node.at("pictures").place)
    return expansion.component(), tuple(expansion.notes)


@dataclass
class _Expansion:
    name: str
    node: Node
    source: Source
    problems: list[Problem]
    place: Place
    notes: list[str] = field(default_factory=list)

    def component(self) -> Node:
        pairs = {key: entry for key, entry in self.node.pairs.items() if key != "pictures"}
        named = self.node.at("pictures").entries
        if not named or not all(entry.text.strip() for entry in named):
            self._report('"pictures" names no files.', "Write it as pictures: art/*.png.")
        files = self._files([entry for entry in named if entry.text.strip()])
        back = self.node.get("back")
        stated = self._files([back]) if back and several_backs(self.node) else {}
        if stated:
            del pairs["back"]
        fronts = self._without_stated_back(files, stated)
        items = self._items(fronts, list(stated.values())) if fronts else []
        if not items:
            if files:
                self._report("Every picture here is the back.", "Name the fronts too.")
            return replace(self.node, content=pairs)
        printed = {item["picture"] for item in items}
        shown = [file for file in fronts.values() if printed.intersection(_links(file))]
        self._check_pages(shown)
        if not any(map(self.node.get, _SIZED_OTHERWISE)):
            pairs["size"] = node_of(self._size(shown), self.place)
        group = {"items": node_of(items, self.place), **self._front()}
        others = pairs["groups"].entries if "groups" in pairs else []
        pairs["groups"] = Node([Node(group, self.place), *others], self.place)
        return replace(self.node, content=pairs)

    def _files(self, named: Sequence[Node]) -> dict[str, ArtFile]:
        files: dict[str, ArtFile] = {}
        for node in named:
            listing = self.source.art[node.text]
            self.problems += (replace(p, place=p.place or node.place) for p in listing.problems)
            for file in listing.files:
                earlier = files[file.name].pages if file.name in files else ()
                files[file.name] = replace(file, pages=tuple(dict(earlier + file.pages).items()))
        return _without_translations(files, languages_in(self.source.manifest, []))

    def _without_stated_back(
        self, files: Mapping[str, ArtFile], stated: Mapping[str, ArtFile]
    ) -> dict[str, ArtFile]:
        back = self.node.get("back") or Node(None, self.place)
        texts = [part.text for part in (back, *back.pairs.values()) if part.text]
        taken = {folded(posixpath.normpath(text.strip().replace("\\", "/"))) for text in texts}
        kept: dict[str, ArtFile] = {}
        for name, file in files.items():
            if name in stated:
                pages = tuple(page for page in file.pages if page not in stated[name].pages)
                kept |= {name: replace(file, pages=pages)} if pages else {}
            elif folded(name) not in taken:
                kept[name] = file
        return kept

    def _items(self, files: Mapping[str, ArtFile], stated: list[ArtFile]) -> list[dict[str, Any]]:
        found = pair_up(list(files), self.name)
        backs = self._backs(found, files, stated)
        items, counts = [], []
        for front in found.fronts:
            file, name = files[front], read_name(front)
            title = without_side(name.title)
            for link in _links(file):
                page = (named_page(link) or ("", None))[1]
                is_alone = page == 1 and len(file.pages) == 1
                item: dict[str, Any] = {
                    "name": title if page is None or is_alone else f"{title} {page}",
                    "picture": link,
                }
                if name.copies is not None:
                    item["copies"] = str(name.copies)
                if link in backs:
                    item["back"] = {"template": "picture", "picture": backs[link]}
                items.append(item)
            if name.copies is not None:
                counts.append(f"{name.copies} of {_short(front)}")
        if counts:
            self.notes.append(f"Copies are read from the names: {listed(counts)}.")
        return items

    def _backs(
        self, found: Pairing, files: Mapping[str, ArtFile], stated: list[ArtFile]
    ) -> dict[str, str]:
        """The link to each front's back, by the link to that front."""
        back = self.node.get("back")
        if found.doubtful:
            names = listed(map(_short, found.doubtful))
            self.notes.append(f"Printed as a front, since no other file has its name: {names}.")
        if back and back.text.casefold() in NOTHING:
            if unused := [name for name in files if name not in found.fronts]:
                self.notes.append(f"Left out as backs: {listed(map(_short, unused))}.")
            return {}
        backs: dict[str, str] = {}
        for name in dict.fromkeys(found.own.values()):
            served = [files[front] for front in found.fronts if found.own.get(front) == name]
            backs |= self._dealt([files[name]], served)
        if found.own:
            pairs = [f"{_short(b)} for {_short(f)}" for f, b in found.own.items()]
            self.notes.append(f"Backs are found by their names: {listed(pairs, 3)}.")
        rest = [files[front] for front in found.fronts if front not in found.own]
        spare = [*found.spare, *(found.for_all + found.in_order if back or not rest else ())]
        if spare:
            message = f"Left out, as a back that no front needs: {listed(map(_short, spare))}."
            self._warn(message, "Give a back its front's name, as in 07.png and 07-back.png.")
        if stated:
            return backs | self._dealt(stated, rest)
        return backs if back or not rest else backs | self._shared(found, files, rest)

    def _shared(
        self, found: Pairing, files: Mapping[str, ArtFile], rest: list[ArtFile]
    ) -> dict[str, str]:
        if found.for_all[1:]:
            message = f"Several files could be the back: {listed(map(_short, found.for_all))}."
            self._report(message, "Keep one, or name each as its fronts are named.")
        elif names := found.for_all or found.in_order:
            several = found.in_order or files[names[0]].pages[1:]
            who = "the rest" if found.own else "all"
            how = "The backs are taken in order from" if several else f"The back of {who} is"
            self.notes.append(f"{how} {listed(map(_short, names), 3)}.")
            return self._dealt([files[name] for name in names], rest)
        elif found.own:
            message = f"No back was found for {listed(_short(file.name) for file in rest)}."
            self._warn(message, "Add one for each, or a back.png for all the rest.")
        else:
            self.notes.append("No back was found, so the pieces are one-sided.")
        return {}

    def _dealt(self, backs: Sequence[ArtFile], fronts: Sequence[ArtFile]) -> dict[str, str]:
        """One back serves all. Several go to the fronts in order."""
        given, needing = ([link for f in each for link in _links(f)] for each in (backs, fronts))
        if len(given) not in (1, len(needing)) and needing:
            names = listed((_short(file.name) for file in backs), 3)
            message = f"There are {len(given):,} backs in {names}, for "
            hint = "Give one back for all, such as backs.pdf#page=1, or one for each front."
            self._report(f"{message}{counted(len(needing), 'front')}.", hint)
        return {link: given[at % len(given)] for at, link in enumerate(needing)}

    def _front(self) -> dict[str, Node]:
        """With a template of its own, the component has each picture as a field."""
        front = self.node.get("front")
        if front and (front.text or front.get("template")):
            return {}
        settings = {"template": Node("picture", self.place), **(front.pairs if front else {})}
        return {"front": Node(settings, front.place if front else self.place)}

    def _check_pages(self, files: Sequence[ArtFile]) -> None:
        if any(file.pages for file in files) and not self._front():
            front = self.node.at("front")
            if (front.get("template") or front).text.strip().casefold() != "picture":
                self._report("A PDF's page is a whole face.", 'Leave out "front", or use PNGs.')
        for file in files:
            if noted := [str(number) for number, page in file.pages if page.has_comments]:
                message = f"{file.name} has comments or form fields, on page {listed(noted)}."
                self._warn(message, "They are not printed. To keep them, flatten the PDF first.")

    def _size(self, files: Sequence[ArtFile]) -> str:
        art_bleed = self._art_bleed()
        size, reason = sizes.size_of(files, art_bleed)
        shape = self.node.at("shape").text.strip().casefold()
        if shape == "circle":
            size = Size(*[min(size.width, size.height)] * 2)
        name = next((f"{name}, " for name, known in PIECE_SIZES.items() if known == size), "")
        self.notes.append(f"The size is {name}{size}, {reason}.")
        for file in files:
            self._check_page_sizes(file, size, art_bleed)
        return f"{size.width:.4f} x {size.height:.4f} mm"

    def _check_page_sizes(self, file: ArtFile, size: Size, art_bleed: float | None) -> None:
        cuts = {number: sizes.cut_of(page, art_bleed) for number, page in file.pages}
        ours = upright(size)
        if odd := [
            f"{number} ({cut})"
            for number, cut in cuts.items()
            if max(abs(upright(cut).width - ours.width), abs(upright(cut).height - ours.height)) > 1
        ]:
            message = f"In {file.name}, page {listed(odd, 3)} is scaled to the others' {size}."
            self._warn(message, "Put each size in a PDF of its own, or state the size.")
        if cuts and sizes.is_paper(size):
            message = f"Each page of {file.name} is one piece, as large as a sheet of paper."
            self._warn(message, "If they are sheets of cards already, print the PDF as it is.")
        elif art_bleed is None and any(not page.trim for _, page in file.pages):
            name, bleed = sizes.named_inside(size, (0, *USUAL_BLEEDS[:4]), 0.25) or ("", 0)
            if bleed:
                message = f"The pages of {file.name} measure {name} with {bleed:g} mm of bleed."
                self._warn(message, bleed_hint(bleed))

    def _art_bleed(self) -> float | None:
        """One that cannot be read is reported with the component's other keys."""
        node = self.node.get("art_bleed")
        try:
            return parse_length(node.text) if node else None
        except GameError:
            return None

    def _report(self, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, self.place))

    def _warn(self, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, self.place, "warning"))


def _without_translations(
    files: dict[str, ArtFile], languages: Sequence[str]
) -> dict[str, ArtFile]:
    """`salt.de.png` is no item: it is drawn for `salt.png` in German."""
    paths = [PurePosixPath(folded(name)) for name in files]
    twins = {
        str(p.with_suffix(f".{code.casefold()}{p.suffix}")) for p in paths for code in languages
    }
    return {name: file for name, file in files.items() if folded(name) not in twins}


def _links(file: ArtFile) -> Iterator[str]:
    # Without the dot, a name such as "Hero: Ann.png" would be read as a web address.
    name = f"./{file.name}" if ":" in file.name or file.name[0].isspace() else file.name
    yield from [f"{name}#page={number}" for number, _ in file.pages] or [name]


def _short(name: str) -> str:
    return "/".join(PurePosixPath(name).parts[-2:])
