"""Questions of odds, on a whole deck or on a zone of the setup."""

from math import ceil, floor

from pydantic import BaseModel, Field, FiniteFloat

from punchboard.checks.chance import OddsAnswer, as_percent, describe_hope, describe_total
from punchboard.checks.claims import CONFIDENCE
from punchboard.checks.odds import question_of, zones_of
from punchboard.model.progress import Progress
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.field_menus import field_menus
from punchboard.studio.routing import Routes
from punchboard.studio.session import Studio

routes = Routes()


class _Table(BaseModel):
    """With no players, the pieces are in their box."""

    players: int | None = None


class _Hope(BaseModel):
    where: dict[str, str | list[str]] = {}
    sum: str | None = None
    at_least: FiniteFloat | None = None
    at_most: FiniteFloat | None = None


class _Question(_Table):
    zone: str
    draw: int | None = Field(None, ge=0)
    hopes: list[_Hope] = Field(min_length=1)


@routes.get("/odds/zones")
def _zones(studio: Studio, asked: _Table) -> list[Json]:
    return [
        {
            "name": zone.name,
            "own": zone.own,
            "size": zone.size,
            "fields": field_menus(item.fields for item in zone.items),
        }
        for zone in zones_of(studio.game(earlier=True), asked.players)
    ]


@routes.post("/odds")
def _odds(studio: Studio, asked: _Question) -> Json:
    hopes = [hope.model_dump() for hope in asked.hopes]
    question = question_of(studio.game(earlier=True), asked.zone, asked.draw, hopes, asked.players)

    def work(progress: Progress) -> Json:
        for answer in question.answers():
            progress("Dealing", answer.samples or 0, 0)
        return _answer(answer) | {"problems": describe.problems(question.doubts(), studio.folder)}

    return studio.jobs.start(work)


def _answer(answer: OddsAnswer) -> Json:
    chance = answer.probability
    low, high = answer.interval(CONFIDENCE) if answer.samples else (chance, chance)
    return {
        "shown": answer.shown(),
        "words": answer.words(),
        "method": answer.method(),
        "safe": {"at_least": floor(low * 100), "at_most": ceil(high * 100)},
        "charts": [
            {
                "title": describe_total(hope),
                "hope": describe_hope(hope),
                "alone": as_percent(answer.alone(index)),
                "mean": answer.mean(index),
                "bars": [
                    bar._asdict()
                    | {"shown": as_percent(bar.chance), "or_more": as_percent(bar.or_more)}
                    for bar in answer.bars(index)
                ],
            }
            for index, hope in enumerate(answer.draw.hopes)
        ],
    }
