"""The lobby, the panels and the results, and all that the table adds to a game."""

import pytest
from msgspec.structs import replace

from tests.core.bluff.playing import ADA, BEN, CY, Playing, challenged
from tests.support.displays import STANDINGS, lobby
from tests.support.screens import Screen
from wordparty.core.bluff.game import GAME
from wordparty.core.display.inputs import Back, Enter
from wordparty.core.display.phrase import unstressed
from wordparty.core.outcome import Result, ScoredWord
from wordparty.core.setup import Handicap
from wordparty.core.table import requests as ask
from wordparty.core.table.edit import Answered, LinkState, Refresh
from wordparty.core.table.effects import Quit
from wordparty.core.table.present.reading import log_line
from wordparty.core.table.present.standings import good_night
from wordparty.core.table.scene import Scene, scene_of
from wordparty.core.table.view import Line, Member, Settings, TableView
from wordparty.core.words.dictionary import Dictionary, Verdict
from wordparty.core.words.judge import load_judge

RESULT = Result((21, 4, 37), (1,), (ScoredWord(0, "quiz", 12), ScoredWord(1, "jazz", 14)))


class AtTable(Screen):
    """A screen whose scene a test changes by hand."""

    def __init__(self, scene):
        self.now_showing = scene
        super().__init__(lambda: self.now_showing)

    def change(self, **table):
        self.show(replace(self.scene, table=replace(self.scene.table, **table)))

    def change_member(self, seat, **changes):
        members = list(self.scene.table.members)
        members[seat] = replace(members[seat], **changes)
        self.change(members=tuple(members))

    def show(self, scene):
        self.now_showing = scene
        self.give(Refresh())


def in_bluff(game, seat):
    scene = scene_of("bluff", game.view(seat))
    return AtTable(replace(scene, table=replace(scene.table, solo=False, leader=ADA)))


def test_enter_deals_but_not_after_a_line_of_chat():
    ada = AtTable(lobby())
    ada.type("hello\n")
    ada.type("\n")
    ada.type("\n")
    assert ada.sent == [ask.Say("hello")] and "/start" in ada.message
    ada = AtTable(lobby())
    ada.type("\n")
    assert ada.sent == [ask.Start()]


def test_chat_that_crossed_the_deal_is_said_and_is_no_move():
    ada = AtTable(lobby())
    seen = ada.display.prompt_id
    ada.show(in_bluff(Playing(), ADA).scene)
    ada.use(Enter("line", "1", prompt_id=seen))
    assert ada.sent == [ask.Say("1")]


def test_refused_chat_comes_back():
    ada = AtTable(lobby())
    ada.type("hello\n")
    ada.give(Answered(ask.Say("hello"), ask.Answer("Too fast.")))
    assert (ada.text, ada.message) == ("hello", "Too fast.")


def test_the_leader_sets_up_the_game_by_taps_that_build_on_each_other():
    ada = AtTable(lobby())
    ada.press("games")
    ada.tap("mode chain")
    for row, choices in (
        ("options", {"printed": "on"}),
        ("words", {"size": "large", "family": "off"}),
        ("player 2", {"time": "1.5", "youngest": "on"}),
    ):
        ada.tap(row)
        for choice, value in choices.items():
            ada.choose(choice, value)
        ada.use(Back())
    settings = ada.sent[-1].settings
    assert (settings.mode, settings.as_printed, settings.youngest) == ("chain", True, 2)
    assert (settings.dictionary.size, settings.dictionary.family) == ("large", False)
    assert ask.SetHandicap(2, Handicap(time=1.5)) in ada.sent
    for request in ada.sent:
        ada.give(Answered(request, ask.Answer("No.")))
    assert unstressed(ada.zone("next").rows[0].label) == "Bluff Words"


def test_a_guest_reads_the_options_and_changes_nothing():
    zoe = AtTable(lobby(2))
    zoe.tap("options")
    assert all(choice.fixed for choice in zoe.zone("options").fields)
    zoe.choose("printed", "on")
    zoe.use(Back())
    zoe.press("start")
    zoe.tap("player 0")
    assert not zoe.sent and zoe.display.panel is None


@pytest.mark.parametrize(
    ("line", "request_"),
    [
        ("/bot Hard", ask.AddBot("hard")),
        ("/leader zoe", ask.HandOver(2)),
        ("/remove robo", ask.Remove(3)),
        ("/handicap Hints zoe", ask.SetHandicap(2, Handicap(hints=True))),
        ("/door WEB", ask.OpenDoor("web")),
    ],
)
def test_plain_modes_commands_work_in_the_entry(line, request_):
    ada = AtTable(lobby())
    ada.type(f"{line}\n")
    assert (ada.sent, ada.text) == ([request_], "")


@pytest.mark.parametrize(
    ("line", "told"),
    [("/strat", "Did you mean start?"), ("/mode bee hiv", "Did you mean"), ("/bot x", "no level")],
)
def test_a_wrong_command_is_kept_and_told_why(line, told):
    ada = AtTable(lobby())
    ada.type(f"{line}\n")
    assert told in ada.message and ada.text == line and not ada.sent


def test_removing_a_person_asks_first():
    ada = AtTable(lobby())
    ada.tap("player 1")
    ada.press("remove")
    assert "Ben and their points are out" in ada.display.prompt and not ada.sent
    ada.press("sure")
    assert ada.sent == [ask.Remove(1)]


def test_the_owner_leaves_the_table_running_unless_they_choose_otherwise():
    for offer, request in (("go", ask.Leave()), ("close for all", ask.CloseTable())):
        ada = AtTable(lobby())
        ada.type("/quit\n")
        assert ada.offers[offer].enter == (offer == "go") and not ada.tasks
        ada.press(offer)
        assert [quit.request for quit in ada.tasks] == [request]


def test_leaving_asks_first():
    ben = in_bluff(Playing(), BEN)
    ben.type("/leave\n")
    ben.press("stay")
    assert not ben.tasks and ben.display.panel is None
    ben.type("/quit\n")
    ben.press("go")
    assert ben.tasks == [Quit(ask.Leave())]


def test_the_lobby_has_the_link_with_its_code_and_says_how_to_open_a_tv():
    invitation = AtTable(lobby()).zone("invitation")
    assert invitation.link == "http://192.168.1.20:8420/#plum-fern-drum"
    assert invitation.ways[-1].text.endswith("/tv") and "--watch" in invitation.ways[-1].note


def test_a_pause_hides_the_letters_and_keeps_the_text():
    ada = in_bluff(challenged(), ADA)
    ada.type("cat")
    before = ada.display
    ada.change(paused="Paused by Ben")
    assert [zone.id for zone in ada.display.zones] == ["pause"] and ada.display.timer is None
    ada.type("\n")
    ada.press("resume")
    assert ada.sent == [ask.Pause(False)]
    ada.change(paused=None)
    assert ada.display == before


def test_reading_the_rules_pauses_a_game_against_bots():
    ada = AtTable(scene_of("bluff", GAME.view(Playing().state, ADA)))
    ada.press("help")
    ada.change(paused="Paused by Ada")
    assert ada.display.panel.id == "help"
    ada.use(Back())
    assert ada.sent == [ask.Pause(), ask.Pause(False)]


@pytest.mark.parametrize(("bots", "stays"), [((ADA, CY), True), ((ADA,), False)])
def test_the_menu_stays_open_at_your_turn_only_where_no_person_waits(bots, stays):
    game = Playing()
    ben = in_bluff(game, BEN)
    for seat in bots:
        ben.change_member(seat, bot="easy")
    ben.press("menu")
    ben.show(replace(ben.scene, view=game.play(ADA, "s").view(BEN)))
    assert ben.display.urgent and bool(ben.display.panel) == stays


@pytest.mark.parametrize("late", [False, True])
def test_a_command_that_is_being_typed_lasts_through_the_end_of_the_game(late):
    ada = in_bluff(Playing(), ADA)
    ada.type("/rename A")
    seen = ada.display.prompt_id
    ada.change(phase="results", deal=replace(ada.scene.table.deal, result=RESULT))
    ada.type("ddy", at_once=True)
    ada.use(Enter("line", ada.text, prompt_id=seen if late else None), at_once=True)
    assert ask.Rename(ADA, "Addy") in ada.sent


def test_a_lost_link_shows_until_it_is_back():
    ada = in_bluff(Playing(), ADA)
    for up in (False, True):
        ada.give(LinkState("up" if up else "down"))
        assert (ada.display.banner is None) == up


@pytest.mark.parametrize("how", ["wait", "skip", "bot"])
def test_the_leader_decides_about_an_away_player(how):
    ada = in_bluff(Playing().play(ADA, "s"), ADA)
    ada.change_member(BEN, away=True)
    assert ada.display.scores[BEN].away and ada.display.banner.text == "Ben is away."
    ada.press("go on")
    ada.tap(how)
    assert ada.sent == [ask.SetWhileAway(BEN, how)]


def test_only_a_seat_with_hints_can_ask_for_one():
    cy = in_bluff(Playing(), CY)
    cy.press("hint")
    assert not cy.sent
    cy.change_member(CY, handicap=Handicap(time=1.5, hints=True))
    cy.press("hint")
    assert cy.sent == [ask.AskHint()] and cy.display.scores[CY].note == "time ×1.5, hints"


def test_a_slow_answer_is_said_to_be_on_its_way_until_it_comes():
    ada = AtTable(lobby())
    ada.type("/words long.txt\n")
    assert ada.message == "Reading the list…"
    ada.give(Answered(ada.sent[-1], ask.Answer()))
    assert ada.message == ""

    cy = in_bluff(Playing(), CY)
    cy.change_member(CY, handicap=Handicap(hints=True))
    cy.press("hint")
    assert cy.message == "Thinking of a hint…"
    cy.give(Answered(ask.AskHint(), ask.Answer(hint="Peek at card 1.")))
    assert cy.message == "Peek at card 1."


def test_new_chat_is_counted_until_it_is_read():
    ada = in_bluff(Playing(), ADA)
    ada.show(replace(ada.scene, log=(Line(0, "hello", speaker="Ben"), Line(1, "Ben peeks."))))
    assert ada.display.corner[0].label == "Chat (1)"
    ada.press("chat")
    assert unstressed(ada.zone("log").paragraphs[0]) == "Ben: hello"
    ada.use(Back())
    assert ada.display.corner[0].label == "Chat"


def with_a_word_laid(word, **table):
    ada = in_bluff(Playing(), ADA)
    log = (Line(0, f"Ben lays {word.upper()}.", word=word),)
    ada.show(replace(ada.scene, log=log, table=replace(ada.scene.table, **table)))
    return ada


def test_a_word_in_the_log_comes_with_its_meaning_and_the_host_is_not_asked():
    ada = with_a_word_laid("hill", house_words=1)
    assert ada.display.log[0].meaning == load_judge().define("hill") and not ada.sent


def test_someone_who_comes_back_gets_the_meanings_of_the_whole_log():
    ada = in_bluff(Playing(), ADA)
    later = (Line(number, "Ben passes.") for number in range(1, 60))
    ada.show(replace(ada.scene, log=(Line(0, "Ben lays HILL.", word="hill"), *later)))
    assert ada.display.log[0].meaning


def test_turning_family_mode_on_hides_an_adult_meaning_that_was_on_show():
    ada = with_a_word_laid("orgy", settings=Settings(dictionary=Dictionary(family=False)))
    assert ada.display.log[0].meaning == "a wild party"
    ada.show(replace(ada.scene, table=replace(ada.scene.table, settings=Settings())))
    assert ada.display.log[0].meaning == "family mode hides this meaning"


def test_a_word_of_another_language_gets_no_english_meaning():
    ada = with_a_word_laid("pie", settings=Settings(dictionary=Dictionary(language="es")))
    assert not ada.display.log[0].meaning and not ada.sent


@pytest.mark.parametrize(("definition", "meaning"), [("a house word", "a house word"), (None, "")])
def test_the_host_is_asked_once_about_what_may_be_a_house_word(definition, meaning):
    ada = with_a_word_laid("blorp", house_words=1)
    ada.give(
        Answered(ask.Define("blorp"), ask.Answer(verdict=Verdict("blorp", True, None, definition)))
    )
    assert ada.sent == [ask.Define("blorp")] and ada.display.log[0].meaning == meaning
    assert ada.draft.presenter_for(ada.draft.page.scene) is ada.draft.presenter


def test_a_refusal_outlives_its_prompt_only_briefly():
    game = Playing()
    cy = in_bluff(game, CY)
    cy.type("hello\n")
    cy.wait(60)
    cy.show(replace(cy.scene, view=game.play(ADA, "s").view(CY)))
    assert cy.message
    cy.wait(cy.draft.wakes_at - cy.time)
    assert not cy.message


def test_the_last_move_stays_and_then_one_key_asks_for_a_rematch():
    ada = in_bluff(Playing(), ADA)
    deal = replace(ada.scene.table.deal, result=RESULT)
    ada.change(phase="results", deal=deal, standings=STANDINGS)
    assert ada.zone("hand") and ada.display.prompt == "Game over!"
    ada.wait(4)
    assert ada.zone("verdict").headline == "Ben wins!"
    assert [unstressed(row.label) for row in ada.zone("final").rows] == ["Ben", "Ada", "Cy"]
    assert [row.mark for row in ada.zone("final").rows] == ["star", "", ""]
    assert unstressed(ada.zone("best").lines[0]) == "Best word JAZZ 14 for Ben"
    ada.type("\n")
    ada.press("games")
    assert ada.sent[-2:] == [ask.SetReady(), ask.ToLobby()] and ada.display.panel.id == "games"


def test_a_player_has_the_same_colour_in_the_lobby_as_in_the_game():
    screen = AtTable(lobby())
    screen.change_member(0, role="resting")
    assert [screen.scene.table.colour_of(member) for member in range(4)] == [3, 0, 1, 2]


def test_a_guest_can_say_good_night_from_the_crown_and_takes_the_result_along():
    screen = AtTable(lobby(me=1, standings=STANDINGS, crowned=True))
    screen.press("goodnight")
    (quit,) = screen.tasks
    assert quit == good_night(screen.scene.table, ask.Leave()) and "evening" in repr(quit)


def test_a_meaning_names_its_word_where_the_line_has_several():
    meanings = {"whip": "a lash"}
    one, two = (Line(0, f"Kit makes {made}.", word="whip") for made in ("WHIP", "WHIP + DO"))
    assert [log_line(each, meanings).meaning for each in (one, two)] == ["a lash", "whip: a lash"]


def test_a_move_with_a_slash_is_for_its_own_prompt_but_a_command_is_for_any():
    ada = in_bluff(Playing(), ADA)
    earlier = replace(ada.display.prompt_id, step="earlier")
    ada.use(Enter("line", "/peek 1", prompt_id=earlier))
    assert ada.sent == [] and ada.text == "/peek 1"
    ada.use(Enter("line", "/pause", prompt_id=earlier))
    assert ada.sent == [ask.Pause()]


@pytest.mark.parametrize("line", ["/ask", "/peek 1"])
def test_a_move_that_is_typed_outside_a_game_is_not_called_unknown(line):
    ada = Screen(lambda: Scene(0, ADA, False, TableView(members=(Member(ADA, "Ada"),)), (), None))
    ada.type(line + "\n")
    assert ada.message == "You cannot do that just now."
