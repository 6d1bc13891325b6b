"""What each input does, and when it must do nothing."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import astuple, replace

from wordparty.core.display import inputs
from wordparty.core.display.display import MAIN_ENTRY
from wordparty.core.display.presenter import AnyPresenter
from wordparty.core.display.zones import Row
from wordparty.core.refusal import Refusal
from wordparty.core.table.draft import CHAT, Echo
from wordparty.core.table.edit import lines
from wordparty.core.table.edit.editor import Editor
from wordparty.core.table.edit.following import end_overrun
from wordparty.core.table.effects import Show
from wordparty.core.table.present import NOT_SURE, SURE, compose
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.present.lost_host import ADDRESS
from wordparty.core.table.present.play import SAY_IT
from wordparty.core.table.present.reading import LOOK_UP
from wordparty.core.table.present.sharing import AWAY, HERE, OUT_OF_TURN
from wordparty.core.text import printable

SETTLING_SECONDS = 0.4  # Nobody has read a prompt sooner than this.
_MOST_QUEUED = 16
_LONGEST_TEXT = 1000
_ANSWERS = {"yes": True, "y": True, "no": False, "n": False}


def take(editor: Editor, input: inputs.Input) -> None:
    draft = editor.draft
    if _is_an_echo(editor, input):
        return
    draft.echo = None  # Only the very next input can be one.
    if draft.sent and _is_for_the_game(editor, input):
        draft.queued = (*draft.queued, input)[:_MOST_QUEUED]
        editor.text = "" if isinstance(input, inputs.Enter) else editor.text
        return
    if not isinstance(input, inputs.Draw):
        editor.tell("")
    moving = draft.sent is not None
    try:
        _take(editor, input)
    except Refusal as refusal:
        editor.tell(str(refusal))
        draft.refused = isinstance(input, inputs.Enter) and input.entry == MAIN_ENTRY
    if draft.sent and not moving:
        draft.echo = Echo(editor.now + SETTLING_SECONDS, _touched(input))


def take_queued(editor: Editor) -> None:
    """Text that was typed meanwhile stays in the entry."""
    draft = editor.draft
    queued, draft.queued, message = draft.queued, (), draft.message
    for input in queued:
        ahead = editor.text
        take(editor, input)
        if ahead and isinstance(input, inputs.Enter):
            editor.text = ahead
    draft.message = draft.message or message
    if not (queued or draft.message) and editor.text:
        with suppress(Refusal):
            _try_shortcut(editor)


def _is_an_echo(editor: Editor, input: inputs.Input) -> bool:
    echo = editor.draft.echo
    if echo is None or editor.now >= echo.until:
        return False
    if isinstance(input, inputs.Enter):
        return input.entry == MAIN_ENTRY and not input.text
    return bool(echo.touched) and _touched(input) == echo.touched


def _touched(input: inputs.Input) -> str:
    match input:
        case inputs.Tap(id) | inputs.Press(id):
            return id
    return ""


def _is_for_the_game(editor: Editor, input: inputs.Input) -> bool:
    match input:
        case inputs.Enter(entry, text):
            return entry == MAIN_ENTRY and not lines.is_table_command(editor, text)
        case inputs.Tap():
            return not editor.draft.panels
        case inputs.Press(id) if presenter := editor.presenter:
            return not editor.draft.panels and any(d.offer.id == id for d in presenter.deeds())
    return False


def _take(editor: Editor, input: inputs.Input) -> None:
    draft, presenter = editor.draft, editor.presenter
    fresh = input.asking in (None, draft.asking)
    match input:
        case inputs.Type(entry, text) | inputs.Enter(entry, text):
            text = printable(text[:_LONGEST_TEXT])
            entering = isinstance(input, inputs.Enter)
            if entry != MAIN_ENTRY:
                _in_panel(editor, entry, text, entering)
            elif not fresh and not lines.is_table_command(editor, text):
                _late_text(editor, input.asking or "", text, entering)
            elif entering:
                _enter(editor, text)
            else:
                _type(editor, text)
        case inputs.Press(id):
            _press(editor, id, fresh)
        case inputs.Tap(id) if presenter and not draft.panels:
            if fresh and id in _tappable(presenter):
                draft.question, draft.refused = None, False
                dialog = presenter.dialog()
                move = dialog.taps.get(id, presenter.work) if dialog else presenter.tapped(id)
                lines.make(editor, move, takes_text=False)
        case inputs.Tap(id):
            lines.press(editor, id)
        case inputs.Choose(choice, value):
            compose(composer := Composer(editor.scene, draft))
            editor.do(*composer.choices.get((choice, value), tuple)())
        case inputs.Back():
            _back(editor)
        case inputs.Draw() | inputs.Release() if presenter and fresh:
            lines.make(editor, presenter.gestured(input), takes_text=False)


def _type(editor: Editor, text: str) -> None:
    draft, grew = editor.draft, len(text) > len(editor.text) or editor.draft.refused
    editor.text, draft.refused = text, False
    if not any(answer.startswith(text.strip().lower()) for answer in _ANSWERS):
        draft.question = None
    if grew:
        _try_shortcut(editor)


def _try_shortcut(editor: Editor) -> None:
    draft, presenter = editor.draft, editor.presenter
    if presenter and not (draft.overrun or draft.sent or draft.question):
        lines.make(editor, presenter.typed(), takes_text=True)


def _enter(editor: Editor, text: str) -> None:
    draft, answer = editor.draft, text.strip().lower()
    editor.text, draft.refused = text, False
    if not answer and editor.now < draft.since + SETTLING_SECONDS:
        return
    if draft.overrun and (draft.overrun.into_chat or answer not in ("yes", "no")):
        into_chat = draft.overrun.into_chat
        end_overrun(editor)
        if into_chat:
            lines.enter_field(editor, CHAT)
        return
    draft.overrun = None
    if draft.question and (not answer or answer in _ANSWERS):
        editor.text = ""
        _answer(editor, _ANSWERS.get(answer, True))
    else:
        draft.question = None
        lines.enter_line(editor)


def _late_text(editor: Editor, asking: str, text: str, entering: bool) -> None:
    """It was meant for an earlier prompt, so it is kept and does nothing. Chat is still said."""
    draft = editor.draft
    if not (asking.startswith("playing") or editor.scene.table.solo):
        editor.fill(CHAT, text)
        if entering and text.strip():
            lines.enter_field(editor, CHAT)
    elif (parked := draft.parked) and asking.endswith(f" {parked.asking}"):
        draft.parked = type(parked)(parked.view, parked.retyped(text))
    elif editor.scene.seated and text.strip().lower() not in _ANSWERS:
        editor.text = text
        if entering and text:
            editor.tell("Play had just moved on, so that was not sent.", "warn")


def _in_panel(editor: Editor, entry: str, text: str, entering: bool) -> None:
    draft, presenter = editor.draft, editor.presenter
    if entry in (CHAT, LOOK_UP, ADDRESS):
        editor.fill(entry, text)
        if entering:
            lines.enter_field(editor, entry)
    elif draft.panels and entry == draft.panels[-1].panel:
        editor.fill(entry, text)
        panel = compose(Composer(editor.scene, draft)).panel
        if entering and panel:
            lines.press(editor, next((offer.id for offer in panel.offers if offer.enter), ""))
    elif presenter and (dialog := presenter.dialog()) and entry in _ids(tuple(dialog.zones)):
        draft.work = replace(presenter.work, fields={**presenter.work.fields, entry: text})
        if entering:
            lines.press(editor, next((d.offer.id for d in dialog.deeds if d.offer.enter), ""))


def _press(editor: Editor, id: str, fresh: bool) -> None:
    draft, presenter = editor.draft, editor.presenter
    top = draft.panels[-1].panel if draft.panels else ""
    if id in (SURE, NOT_SURE):
        _answer(editor, id == SURE)
    elif (id, top) in ((CHAT, "chat"), (LOOK_UP, "dictionary"), (ADDRESS, ADDRESS)):
        lines.enter_field(editor, id)
    elif id == SAY_IT and editor.text.strip():
        lines.say(editor, editor.text)
    elif id == "leave":
        editor.do(Show("leave"))
    else:
        # A thumb that was on its way to another button must not vote, challenge or show a hand.
        hasty = editor.now < draft.since + SETTLING_SECONDS and _is_weighty(presenter, id)
        moving = id.startswith((OUT_OF_TURN, HERE, AWAY))
        moving = moving or _is_for_the_game(editor, inputs.Press(id))
        if not (moving and (hasty or not fresh)):
            draft.question, draft.refused = None, False
            lines.press(editor, id)


def _is_weighty(presenter: AnyPresenter | None, id: str) -> bool:
    if presenter is None or id.startswith((OUT_OF_TURN, AWAY)):
        return True
    dares = (deed.offer.id for deed in presenter.deeds() if deed.offer.weight == "dare")
    return presenter.interrupted or id in dares


def _answer(editor: Editor, sure: bool) -> None:
    question, editor.draft.question = editor.draft.question, None
    if question and sure:
        editor.do_unasked(question.effect)


def _back(editor: Editor) -> None:
    draft = editor.draft
    if draft.panels:
        draft.panels = draft.panels[:-1]
    elif draft.work and draft.work.panel:
        draft.work = replace(draft.work, panel="")
    elif draft.question:
        draft.question = None
    else:
        editor.do(Show("menu"))


def _tappable(presenter: AnyPresenter) -> set[str]:
    dialog = presenter.dialog()
    return set(_ids(tuple(dialog.zones if dialog else presenter.zones()), tappable=True))


def _ids(part: object, tappable: bool = False) -> Iterator[str]:
    """Of everything in some zones, however deep it lies."""
    if isinstance(part, Struct):
        if not tappable or isinstance(part, Row) or getattr(part, "tap", False):
            yield from filter(None, [getattr(part, "id", "")])
        part = astuple(part)
    if isinstance(part, tuple):
        for each in part:
            yield from _ids(each, tappable)
