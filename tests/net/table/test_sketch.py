from tests.support.tables import table_in_thread, until
from wordparty.core.fourwords.modes.charades.sketch import MOST_POINTS, Stroke
from wordparty.core.fourwords.modes.charades.table import Choose, Draw


def test_the_fullest_sketch_reaches_a_guesser_and_the_word_does_not():
    # Single dots at high coordinates take the most bytes.
    sketch = (Stroke(4, ((239, 127),)),) * MOST_POINTS
    with table_in_thread(mode="charades", start_at=2) as table:
        actor, guesser = table.join("Ada"), table.join("Ben")
        until(lambda: actor.scene.view)
        actor.act(Choose(0, "hill"))
        actor.act(Draw(0, 0, sketch), replace=True)
        until(lambda: guesser.scene.view and guesser.scene.view.table.sketch == sketch)
        assert (actor.scene.view.table.word, guesser.scene.view.table.word) == ("hill", None)
