import pytest
from msgspec.structs import replace

from tests.support.tables import (
    bluff_for,
    challenge,
    drop,
    must,
    peek,
    play_a_card,
    refused,
    resumed_in_thread,
    table_in_thread,
    turned_away,
    until,
)
from wordparty.core.bluff.actions import Play
from wordparty.core.outcome import Result
from wordparty.core.setup import Handicap
from wordparty.core.table import requests as ask
from wordparty.core.table.evening import standings_after
from wordparty.core.table.view import Deal, Settings
from wordparty.core.words.dictionary import Dictionary, HouseWords
from wordparty.net.protocol.wire import JoinRefusal
from wordparty.net.table import absences


def skip_to_the_end(*clients):
    def over():
        for client in clients:
            view = client.scene.view
            if view.seat in view.status.waiting:
                client.ask(ask.SkipMe())
        return all(client.scene.table.phase == "results" for client in clients)

    until(over)


def test_the_table_deals_when_everyone_is_ready_and_the_youngest_goes_first():
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.join("Ben")
        must(ada, ask.AddBot("easy"))
        must(ada, ask.Configure(Settings(youngest=ben.scene.me)))
        must(ada, ask.SetReady())
        assert ada.scene.table.phase == "lobby"
        must(ben, ask.SetReady())
        view = until(lambda: ben.scene.view)
        assert view.names == ("Ada", "Ben", "Quill")
        assert view.status.waiting == (1,)


def test_only_the_leader_leads_and_can_hand_over():
    with table_in_thread() as table:
        ada, ben, watcher = table.join("Ada"), table.join("Ben"), table.join("", watch=True)
        for request in (ask.AddBot(), ask.Start(), ask.Lock(), ask.Remove(ada.scene.me)):
            assert refused(ben, request) == "Only the leader, Ada, can do that."
        assert "watching" in refused(watcher, ask.Start())
        assert "opened the table" in refused(ben, ask.CloseTable())
        must(ada, ask.HandOver(ben.scene.me))
        must(ben, ask.AddBot())
        ben.close()
        until(lambda: ada.scene.leading)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (Settings(mode="chess"), "no mode called 'chess'"),
        (Settings(options={"bluff": {"minute": 7}}), "minute can be"),
        (Settings(options={"bluff": {"hour": 1}}), "no option 'hour'"),
        (Settings(dictionary=Dictionary(language="xx")), "The languages are"),
    ],
)
def test_bad_settings_are_refused(settings, cause):
    with table_in_thread() as table:
        assert cause in refused(table.join("Ada"), ask.Configure(settings))
        assert table.state.settings == Settings()


def test_what_a_mode_does_not_allow_is_refused_before_the_deal():
    with table_in_thread(mode="chain", bots=6) as table:
        ada = table.join("Ada")
        must(ada, ask.Configure(Settings("doubles")))
        assert refused(ada, ask.Start()) == "Doubles is for 2 to 6 players, not 7."
        must(ada, ask.SetReady())
        until(lambda: "not 7" in ada.scene.log[-1].text)
        must(ada, ask.Configure(Settings("chain", dictionary=Dictionary(language="fr"))))
        assert "English only" in refused(ada, ask.Start())
        assert ada.scene.table.phase == "lobby"


def test_names_and_chat_arrive_as_text_within_their_limits():
    with table_in_thread() as table:
        ada = table.join("\x1b[31m[/Ada\u202e")
        must(ada, ask.Say("[bold]hi\x1b]0;x\x07\nall"))
        assert (ada.scene.log[-1].speaker, ada.scene.log[-1].text) == ("[/Ada", "[bold]hi all")
        assert "too long" in refused(ada, ask.Say("x" * 201))
        assert "too long" in refused(ada, ask.Say("x" * 100_000))
        assert any("too fast" in (ada.ask(ask.Say("hi")).refusal or "") for _ in range(100))


def test_a_locked_table_lets_only_its_players_back():
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.join("Ben")
        must(ada, ask.Lock())
        for flags in ({}, {"watch": True}):
            with pytest.raises(JoinRefusal, match="locked"):
                table.join("Cy", **flags)
        ben.close()
        assert table.join("Ben").scene.me == ben.scene.me


def test_a_lock_goes_with_the_last_person():
    with table_in_thread(bots=1) as table:
        ada = table.join("Ada")
        must(ada, ask.Lock())
        must(ada, ask.Leave())
        assert table.join("Ben").scene.leading


def test_a_removed_player_is_told_sees_no_more_and_cannot_return_to_the_seat():
    with bluff_for("Ada", "Ben", speed=50) as (table, ada, ben):
        must(ada, ask.Remove(ben.scene.me))
        assert "removed" in until(lambda: ben.ended).reason
        with pytest.raises(JoinRefusal, match="removed"):
            table.join("Ben")
        last_seen = ben.scene
        play_a_card(ada)
        until(lambda: any(line.seat == 1 for line in ada.scene.log))
        assert ben.scene == last_seen


def test_a_latecomer_watches_and_then_plays_the_rematch_and_the_night_adds_up():
    with bluff_for("Ada", "Ben", speed=1000, owner="Ada") as (table, ada, ben):
        cy = table.join("Cy")
        assert cy.scene.seat is None and not any(cy.scene.view.hands)
        assert "will play in the next" in refused(cy, peek(cy))
        stale = ada.move(peek(ada))
        skip_to_the_end(ada, ben)
        assert [each.games for each in ada.scene.table.standings] == [1, 1]
        must(ada, ask.Configure(Settings("chain")))
        must(ada, ask.Configure(Settings("bluff")))
        for client in (ada, ben, cy):
            must(client, ask.SetReady())
        until(lambda: cy.scene.seat == 2)
        assert "earlier game" in refused(ada, stale)


def test_the_night_counts_places_whichever_way_a_mode_scores():
    deal = Deal(1, "any", (7, 8, 9), ("A", "B", "C"))
    night = standings_after((), deal, Result((5, 5, 9), (1,), ()), lowest_wins=True)
    night = standings_after(night, deal, Result((30, 20, 20), (0,), ()), lowest_wins=False)
    assert [(s.name, s.points, s.wins) for s in night] == [("A", 14, 1), ("B", 12, 1), ("C", 2, 0)]


def test_an_illegal_move_gets_its_reason_and_changes_nothing():
    with bluff_for("Ada", "Ben") as (table, ada, ben):
        before = table.state.play
        assert "Ada" in refused(ben, peek(ben))
        assert "eek" in refused(ada, Play(ada.scene.view.move, ada.scene.view.hands[0][0]))
        assert "not a move" in refused(ada, ask.Act(1, {"do": "win"}))
        assert table.state.play is before


def test_a_pause_stops_the_clock_and_the_moves_and_goes_with_whoever_made_it():
    with bluff_for("Ada", "Ben", options={"turn": 60}) as (table, ada, ben):
        must(ben, ask.Pause())
        stopped = table.host.table.clock.now
        assert "Paused by Ben" in refused(ada, peek(ada))
        assert ada.clock.rate == 0 and table.host.table.clock.now == stopped
        must(ada, ask.Pause(False))
        must(ben, ask.Pause())
        must(ben, ask.Leave())
        until(lambda: table.host.table.clock.now > stopped)


def test_however_fast_the_table_a_timer_leaves_a_client_real_time():
    with bluff_for("Ada", "Ben", options={"turn": 60}, speed=10_000) as (_, ada, _):
        assert ada.clock.rate == 60 / 0.4


def test_the_hosts_dictionary_answers_but_not_while_it_would_be_cheating():
    house = HouseWords(added=("zorbix",), banned=("cat",))
    with table_in_thread(house=house, seed="1") as table:
        ada, ben = table.join("Ada"), table.join("Ben")
        assert must(ben, ask.LookUp("Zorbix")).verdict.valid
        assert not must(ben, ask.LookUp("cat")).verdict.valid
        must(ada, ask.Start())
        play_a_card(ada)
        table.caught_up(ben)
        must(ben, challenge(ben))
        assert "cheating" in refused(ada, ask.LookUp("dog"))
        assert "cheating" in refused(ada, ask.Define("dog"))


def test_hints_are_a_handicap_that_everyone_sees():
    with table_in_thread(mode="find-flip", seed="1") as table:
        ada, ben = table.join("Ada"), table.join("Ben")
        assert "usual time" in refused(ada, ask.SetHandicap(0, Handicap(float("nan"))))
        must(ada, ask.SetHandicap(ada.scene.me, Handicap(2.0, hints=True)))
        must(ada, ask.Start())
        assert ada.scene.view.status.timer.length == 90
        assert must(ada, ask.AskHint()).hint
        until(lambda: ben.scene.log[-1].text == "Ada took a hint.")
        assert ben.scene.table.members[0].handicap == replace(Handicap(2.0), hints=True)
        assert "off for you" in refused(ben, ask.AskHint())


def test_the_review_comes_only_after_the_game():
    with bluff_for("Ada", "Ben", speed=1000, owner="Ada") as (table, ada, ben):
        assert "after the game" in refused(ada, ask.AskReview())
        play_a_card(ada)
        table.caught_up(ben)
        must(ben, challenge(ben))
        skip_to_the_end(ada, ben)
        assert must(ada, ask.AskReview()).lessons == must(ben, ask.AskReview()).lessons != ()


@pytest.mark.parametrize("goodbye", [ask.Leave(), ask.Say("bye")])
def test_a_headless_table_unlocks_when_its_last_player_goes(goodbye, monkeypatch):
    monkeypatch.setattr(absences, "_BRIEF", 0.0)
    monkeypatch.setattr(absences, "_AT_LEAST", 0.2)
    with table_in_thread() as table:
        ada = table.join("Ada")
        must(ada, ask.Lock())
        must(ada, goodbye)
        ada.close()
        until(lambda: not table.room.locked)
        assert table.join("Ben").scene.leading


def test_a_lock_outlasts_a_reload_and_a_resume():
    with table_in_thread(bots=1) as table:
        ada = table.join("Ada")
        must(ada, ask.Start())
        must(ada, ask.Lock())
        drop(table, ada)
        assert turned_away(table.stranger, "Ben") == "locked"
    with resumed_in_thread() as table:
        assert turned_away(table.stranger, "Ben") == "locked"


def test_someones_own_table_stays_locked_while_they_are_away():
    with table_in_thread(owner="Ada") as table:
        ada = table.join("Ada")
        must(ada, ask.Lock())
        ada.close()
        until(lambda: not table.state.people)
        with pytest.raises(JoinRefusal, match="locked"):
            table.join("Ben")


def test_a_name_must_be_visible_and_unlike_the_others():
    with table_in_thread(mode="charades") as table:
        table.join("Ada")
        for unseen in ("\u3164", "\u2800", "\u0301", "\u3164 \uffa0", "\u0301Ada"):
            with pytest.raises(JoinRefusal, match="cannot be seen"):
                table.stranger(unseen)
        for alike in ("\u0410da", "\u0391d\u0430", "Ada\u3164", "Ada\u2800", "Ａｄａ"):
            with pytest.raises(JoinRefusal, match="Ada is taken"):
                table.stranger(alike)
        for name in ("Ада", "Adá", "아다", "🦊"):
            assert table.stranger(name).scene.member.name == name


def test_a_joiner_stays_in_a_name_but_does_not_make_it_another_name():
    with table_in_thread(mode="charades") as table:
        for name, alike in (("👩\u200d🚀", "👩🚀"), ("علی\u200cرضا", "علیرضا"), ("❤\ufe0f", "❤")):
            assert table.stranger(name).scene.member.name == name
            with pytest.raises(JoinRefusal, match="is taken"):
                table.stranger(alike)


def test_a_pile_of_accents_is_too_long_for_a_name_a_line_of_chat_or_a_word():
    pile = "a" + "\u0301\u0316" * 2000
    with table_in_thread() as table:
        with pytest.raises(JoinRefusal, match="too long"):
            table.join(pile)
        ada = table.join("Ada")
        assert "too long" in refused(ada, ask.Say(pile))
        assert "up to 64 letters" in refused(ada, ask.LookUp(pile))


def test_a_new_bot_is_news_since_a_small_window_may_not_show_its_row():
    with table_in_thread() as table:
        ada = table.join("Ada")
        must(ada, ask.AddBot("easy"))
        assert ada.scene.log[-1].text == f"{ada.scene.table.members[-1].name}, a bot, joined."
