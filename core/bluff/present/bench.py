"""Where words are made, in a challenge and for the last word: words above, unused cards below."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from wordparty.core.bluff.accents import Spellings, on_cards
from wordparty.core.bluff.deck import points
from wordparty.core.bluff.last_word import final_score
from wordparty.core.bluff.present.cards import face, hand_ids, table_ids
from wordparty.core.bluff.present.lines import makes_words
from wordparty.core.bluff.spelling import arrange, left_over
from wordparty.core.bluff.state import Showdown
from wordparty.core.bluff.view import BluffView
from wordparty.core.display.pieces import Card, CardRun
from wordparty.core.display.zones import Cards, Zone


@dataclass(frozen=True)
class Bench:
    view: BluffView
    cards: str
    ids: Sequence[str]
    laid: Sequence[str]
    typed: Sequence[str]
    spellings: Spellings

    def word_with(self, id: str) -> int | None:
        """Which of the laid and typed words holds a card."""
        runs = enumerate(self._runs())
        return next((at for at, run in runs if any(card.id == id for card in run.cards)), None)

    def zones(self, shuffles: int) -> list[Zone]:
        view, mine, count = self.view, makes_words(self.view), len(self.cards)
        spelled, unused = arrange(self.cards, [*self.laid, *self.typed])
        settled = {at for word in spelled[: len(self.laid)] for at in word}
        order = Random(shuffles).sample(range(count), count) if shuffles else range(count)
        # A card in the word being typed leaves its gap, so that the others hold still.
        left = tuple(
            replace(face(view, self.ids[at], self.cards[at]), tap=mine)
            if at in unused
            else Card(f"gap{at}", side="gap")
            for at in order
            if at not in settled
        )
        title, invitation, note = self._wording()
        return [
            Cards(
                self._runs(),
                empty=invitation,
                most=count,
                id="words",
                title=title,
                stress="accent" if mine else "plain",
            ),
            Cards(
                (CardRun(left),),
                most=count,
                id="unused",
                role="hand" if mine else "table",
                title=f"Unused: {len(unused)}",
                note=note,
                stress="plain" if unused else "good",
            ),
        ]

    def _runs(self) -> tuple[CardRun, ...]:
        words, mine = [*self.laid, *self.typed], makes_words(self.view)
        runs = []
        for number, positions in enumerate(arrange(self.cards, words).words):
            laid = number < len(self.laid)
            letters = on_cards(words[number], self.spellings if laid else ())
            cards = (
                Card(f"missing{number}-{index}", letter.upper(), side="missing")
                if at is None
                else face(self.view, self.ids[at], self.cards[at], letter)
                for index, (letter, at) in enumerate(zip(letters, positions, strict=True))
            )
            runs.append(
                CardRun(tuple(replace(c, lit=not laid, good=laid, tap=mine) for c in cards))
            )
        return tuple(runs)

    def _wording(self) -> tuple[str, str, str]:
        view, cards = self.view, self.cards
        if not isinstance(view.phase, Showdown):
            words = [*self.laid, *self.typed][:1]
            word = "".join(words) if left_over(cards, words) is not None else ""
            score = final_score(view.status.scores[view.seat or 0], cards, word, view.marks)
            rule = "Its points come off your pile. Unused cards are added."
            return "Your last word", rule, f"you would finish on {score}"
        name, stake = view.names[view.phase.challenged], points(cards, view.marks)
        if makes_words(view):
            return "Your words", "Make words that use every card once.", f"{stake} points at stake"
        return (
            f"{name}'s words",
            f"{name} is thinking. Can you see how?",
            f"{stake} points at stake",
        )


def bench_for(view: BluffView, typed: Sequence[str]) -> Bench:
    if isinstance(view.phase, Showdown):
        return Bench(
            view, view.letters, table_ids(view, len(view.table)), view.laid, typed, view.spellings
        )
    given = "" if typed or view.seat is None else view.last_words[view.seat]
    spellings = tuple(zip(view.last_words, view.last_cards, strict=True))
    return Bench(view, view.hand, hand_ids(view.hand, view.seat), given.split(), typed, spellings)
