"""The second stage of loading: other keys and values are laid over those that were typed."""

from collections.abc import Iterable
from dataclasses import replace

from punchboard.manifest.editions import with_edition
from punchboard.manifest.language_codes import languages_in
from punchboard.manifest.merging import merged
from punchboard.manifest.reading import FieldOverlay, Source, with_spreadsheets
from punchboard.source.nodes import Node


def overlay(
    source: Source,
    keys: Node | None = None,
    fields: Iterable[FieldOverlay] = (),
    *,
    language: str = "",
    edition: str = "",
) -> Source:
    """`keys` is any part of a manifest. A later overlay wins over an earlier one.

    The edition lies lowest. A spreadsheet that only it or `keys` names is opened now. Whatever
    is wrong with an overlay is reported by `resolve`.
    """
    overlays, languages = (*source.field_overlays, *fields), languages_in(source.manifest, [])
    source = replace(source, field_overlays=overlays, language=language or source.language)
    if edition:
        source = with_edition(source, edition, languages)
    if keys is None or keys.content is None:
        return source
    from punchboard.manifest.tables.standalone import implied_manifest

    problems = list(source.problems)
    manifest = merged(source.manifest or implied_manifest(source), keys, languages, problems)
    return with_spreadsheets(replace(source, manifest=manifest, problems=tuple(problems)))
