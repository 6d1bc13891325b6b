"""What one player is shown: a page, whatever is at hand on every page, and a panel over them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wordparty.core.display.display import Display, LogLine, Offer, Panel
from wordparty.core.display.phrase import Span
from wordparty.core.table.draft import Draft, Question
from wordparty.core.table.effects import Show
from wordparty.core.table.present import (
    choices,
    invitation,
    leaving,
    lists,
    menu,
    players,
    reading,
    sharing,
)
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.present.lobby import lobby_page
from wordparty.core.table.present.lost_host import ADDRESS, address_panel
from wordparty.core.table.present.play import game_page
from wordparty.core.table.present.results import results_page
from wordparty.core.table.present.standings import crown_page
from wordparty.core.table.requests import AskHint
from wordparty.core.table.scene import Scene

PANELS: dict[str, Callable[[Composer], Panel]] = {
    "menu": menu.menu_panel,
    "leave": leaving.leave_panel,
    "games": choices.games_panel,
    "options": choices.options_panel,
    "words": choices.words_panel,
    lists.HOUSE_WORDS: lists.house_words_panel,
    **{panel: partial(lists.list_panel, kind) for kind, panel in lists.FILE_PANELS.items()},
    "players": players.players_panel,
    "player": players.player_panel,
    sharing.WITH: sharing.with_panel,
    "invite": invitation.invite_panel,
    "chat": reading.chat_panel,
    "help": reading.help_panel,
    "dictionary": reading.dictionary_panel,
    "review": reading.review_panel,
    ADDRESS: address_panel,
}
SURE, NOT_SURE = "sure", "not sure"
_RECONNECTING = Span("Reconnecting… Your seat is kept.", "warn")


def present(scene: Scene, draft: Draft) -> Display:
    return compose(Composer(scene, draft))


def compose(composer: Composer) -> Display:
    draft, page = composer.draft, _page(composer)
    if draft.question:
        page = _asking(page, draft.question)
    return replace(
        page,
        asking=draft.asking,
        message=draft.message,
        banner=page.banner if draft.link_up else _RECONNECTING,
        corner=_corner(composer),
        panel=PANELS[draft.panels[-1].panel](composer) if draft.panels else page.panel,
        log=_log(composer),
        guide=composer.scene.game.mode.how_to,
    )


def _page(composer: Composer) -> Display:
    if composer.table.crowned:
        return crown_page(composer)
    if composer.table.phase == "lobby":
        return lobby_page(composer)
    if composer.table.phase == "results" and not composer.draft.looking_back:
        return results_page(composer)
    return game_page(composer)


def _asking(page: Display, question: Question) -> Display:
    """The safe answer comes first, so that a double tap does not land on the other."""
    blank = not (page.entry and page.entry.text)
    offers = Offer(NOT_SURE, "Go back"), Offer(SURE, question.label, "dare", enter=blank)
    return replace(page, prompt=f"{question.warning} Are you sure?", offers=offers)


def _corner(composer: Composer) -> tuple[Offer, ...]:
    scene, draft, offer = composer.scene, composer.draft, composer.offer
    heard = (line for line in scene.log if line.speaker and draft.read_to is not None)
    unread = sum(line.number > (draft.read_to or 0) for line in heard)
    chat = "Log" if composer.table.solo else f"Chat ({unread})" if unread else "Chat"
    offers = [
        offer(Offer("chat", chat, "main" if unread else "usual", keys=("f9",)), Show("chat")),
        offer(Offer("help", "Help", keys=("f1",)), Show("help")),
        offer(Offer("menu", "Menu", keys=("escape",)), Show("menu")),
    ]
    if scene.seated and scene.player and scene.player.handicap.hints:
        offers.insert(0, offer(Offer("hint", "Hint", keys=("f10",)), AskHint()))
    if draft.host_lost:
        offers.insert(0, offer(Offer("find", "Find the host", "main"), Show(ADDRESS)))
    return tuple(offers)


def _log(composer: Composer) -> tuple[LogLine, ...]:
    deal = composer.table.deal
    first = deal.first_line if deal else 0
    lines = (line for line in composer.scene.log if line.number >= first)
    return tuple(reading.log_line(line, composer.draft.meanings) for line in lines)
