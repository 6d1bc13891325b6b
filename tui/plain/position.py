"""A whole Display as sentences."""

from wordparty.core.display.display import Display
from wordparty.core.table.draft import Draft
from wordparty.core.table.present import present
from wordparty.core.table.scene import Scene
from wordparty.tui.plain.zones import sentence, zone_sentences


def as_heard(scene: Scene) -> Display:
    return present(scene, Draft(calm=True, listening=True))


def table_sentences(display: Display) -> list[str]:
    return [line for zone in display.zones for line in zone_sentences(zone)]


def position_sentences(display: Display) -> list[str]:
    scores = ", ".join(f"{score.name} {score.points}" for score in display.scores)
    lines = [sentence(f"Scores: {scores}. {display.detail}")] if scores else []
    usages = "; ".join(offer.usage for offer in display.offers if offer.usage)
    lines += [*table_sentences(display), sentence(display.prompt)]
    lines += [f"Type: {usages}."] if usages else []
    return list(dict.fromkeys(lines))
