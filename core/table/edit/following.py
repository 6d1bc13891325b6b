"""How a draft follows the table: new scenes, and time going by."""

import math

from wordparty.core.display.display import MAIN_ENTRY, PromptId
from wordparty.core.display.presenter import AnyPresenter
from wordparty.core.table import requests as ask
from wordparty.core.table.alone import only_person
from wordparty.core.table.draft import MESSAGE_SECONDS, Link, Settled
from wordparty.core.table.edit.editor import Editor
from wordparty.core.table.edit.playing_along import follow_onlookers
from wordparty.core.table.edit.watching import follow_the_room
from wordparty.core.table.effects import Show
from wordparty.core.table.present.contest_result import RESULT_SECONDS, score_changes
from wordparty.core.table.present.lost_host import ADDRESS
from wordparty.core.table.present.play import LAST_MOVE_SECONDS
from wordparty.core.table.present.reading import LOOK_UP
from wordparty.core.table.present.results import best_word
from wordparty.core.table.present.show.opening import OPENING_SECONDS
from wordparty.core.words.definitions import meaning_of
from wordparty.core.words.family import masked

_LINES_DEFINED = 60
_MEANINGS_KEPT = 200


def follow(editor: Editor) -> None:
    scene, draft, last = editor.scene, editor.draft, editor.draft.gate.prompt_id
    deal = scene.table.deal
    page = PromptId(
        "crown" if scene.table.crowned else scene.table.phase, deal.number if deal else 0
    )
    _keep_time(editor)
    before = draft.presenter
    if draft.page and draft.page.scene.table.number != scene.table.number:
        draft.read_to, draft.on_show = None, {}
        _turn_page(editor, after_play=False)
    elif (page.page, page.deal) != (last.page, last.deal):
        _turn_page(editor, after_play=(last.page, last.deal) == ("playing", page.deal))
    follow_the_room(editor)
    _find_meanings(editor)
    _follow_game(editor)
    prompt_id = _prompt_id(editor, page)
    if prompt_id != last:
        _new_prompt(editor, prompt_id)
    follow_onlookers(editor)
    if prompt_id != last:
        _follow_contest(editor, before.contested if before and page.deal == last.deal else "")
    called = prompt_id != last or not (draft.page and draft.page.display.urgent)
    if called and scene.waited_for and not _may_read_on(editor):
        draft.panels = ()


def _may_read_on(editor: Editor) -> bool:
    """Bots move so quickly that their only rival would never get through the menu."""
    panels = editor.draft.panels
    in_the_menu = Show("menu") in panels and only_person(editor.scene.at_seats) is not None
    return in_the_menu or any(each.pausing for each in panels)


def follow_link(editor: Editor, link: Link) -> None:
    draft = editor.draft
    if link == "lost" and draft.link != "lost":
        editor.do(Show(ADDRESS))
    elif link != "lost" and draft.link == "lost":
        draft.panels = tuple(each for each in draft.panels if each.panel != ADDRESS)
        editor.tell("")
    draft.link = link


def carry_over(editor: Editor, presenter: AnyPresenter) -> None:
    """Give a new prompt's presenter whatever it keeps of the move that was put by."""
    draft, old = editor.draft, editor.draft.put_by
    if presenter.interrupted:
        same_vote = draft.presenter and draft.presenter.interrupted and draft.mover
        unsent = presenter.unsent_type(fields=presenter.unsent.fields if same_vote else {})
    elif old is None or old.view.seat != presenter.view.seat:
        unsent = presenter.unsent_type()
    elif old.step == presenter.step:
        unsent = old.unsent
    else:
        unsent = presenter.with_unsent(old.unsent).carried(old)
    draft.presenter = presenter.with_unsent(unsent)


def _follow_contest(editor: Editor, contested: str) -> None:
    """A result keeps nobody from a move, unless it has a change of score to explain."""
    scene, draft, presenter = editor.scene, editor.draft, editor.draft.presenter
    if scene.waited_for or not scene.playing:
        editor.put_on_show("contest", 0)
    if editor.plain or not (contested and draft.page and presenter) or presenter.contested:
        return
    if any(score_changes(draft.page.scene, scene)) or not scene.waited_for:
        draft.settled = Settled(contested, draft.page.scene)
        editor.put_on_show("contest", RESULT_SECONDS)


def _turn_page(editor: Editor, after_play: bool) -> None:
    draft, scene = editor.draft, editor.scene
    ended = after_play and scene.table.phase == "results"
    editor.put_on_show("last move", LAST_MOVE_SECONDS if ended else 0)
    dealt = scene.is_tv and scene.playing and draft.page is not None
    editor.put_on_show("opening", OPENING_SECONDS if dealt else 0)
    draft.presenter = draft.put_by = draft.question = draft.message = None
    draft.answers, draft.chatted = {}, False
    draft.panels = () if scene.playing else draft.panels


def _follow_game(editor: Editor) -> None:
    """A pause hides the game, and leaves the presenter as it was."""
    draft = editor.draft
    old, new = draft.presenter, draft.presenter_for(editor.scene)
    if old and new and (old.view.seat, old.step) != (new.view.seat, new.step):
        if old.view.seat is not None and not old.interrupted:
            draft.put_by = old
        carry_over(editor, new)
    else:
        draft.presenter = new or old


def _prompt_id(editor: Editor, page: PromptId) -> PromptId:
    scene, presenter = editor.scene, editor.draft.presenter
    if not (scene.playing and scene.screen.seats):
        return page
    step = presenter.step if presenter else ""
    if scene.seat is None:
        return PromptId(page.page, page.deal, None, f"{scene.fetched} {step}", "nothing")
    takes = presenter and presenter.interrupted
    return PromptId(page.page, page.deal, scene.seat, step, "vote" if takes else "move")


def _new_prompt(editor: Editor, prompt_id: PromptId) -> None:
    scene, draft, last = editor.scene, editor.draft, editor.draft.gate.prompt_id
    draft.gate = draft.gate.at_prompt(prompt_id, editor.now)
    if draft.question and (scene.waited_for or not draft.question.lasting):
        editor.answer(sure=False)
    if draft.refused and scene.waited_for:
        draft.message = None  # It may have said that this is someone else's turn.
    elif draft.message and draft.message.until == math.inf:
        draft.message = draft.message._replace(until=editor.now + MESSAGE_SECONDS)
    if editor.has_changed_hands(last):
        _forget_the_last_player(editor, last)
    _hand_on_what_was_typed_ahead(editor)
    draft.gate = draft.gate.adopting(draft.text)


def _forget_the_last_player(editor: Editor, last: PromptId) -> None:
    editor.draft.answers, editor.draft.message = {}, None
    editor.fill(LOOK_UP, "")
    if last.seat is not None:
        editor.fill(MAIN_ENTRY, "")


def _hand_on_what_was_typed_ahead(editor: Editor) -> None:
    """What was typed at a shared screen's cover is for whoever lifts it, and is never chat."""
    draft = editor.draft
    ahead = draft.fields.get(MAIN_ENTRY, "")
    if ahead and not (ahead.startswith("/") or draft.question):
        editor.write(MAIN_ENTRY, "" if draft.gate.prompt_id.takes == "chat" else ahead)


def _keep_time(editor: Editor) -> None:
    draft, now = editor.draft, editor.now
    draft.on_show = {each: until for each, until in draft.on_show.items() if now < until}
    if draft.message and now >= draft.message.until:
        draft.message = None
    if (held := draft.gate.held) and now >= held.until:
        draft.gate = draft.gate.without_line()


def _find_meanings(editor: Editor) -> None:
    """The client has its own dictionary, so a meaning comes with its word, not a frame later."""
    scene, draft = editor.scene, editor.draft
    dictionary = scene.table.settings.dictionary
    if draft.page and draft.page.scene.table.settings.dictionary != dictionary:
        draft.meanings = {}  # Family mode may now hide some.
    words = [line.word for line in scene.log[-_LINES_DEFINED:] if line.word]
    deal = scene.table.deal
    if deal and deal.result and (best := best_word(deal.result)):
        words.append(best.word)
    for word in () if editor.plain else words:
        if word not in draft.meanings:
            meaning = masked(found, dictionary) if (found := meaning_of(word, dictionary)) else ""
            draft.meanings = dict([*draft.meanings.items(), (word, meaning)][-_MEANINGS_KEPT:])
            if scene.table.house_words and not meaning:  # Only the host knows those.
                editor.do(ask.Define(word))
