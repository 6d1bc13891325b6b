"""A real client, played through Displays and inputs from a test's own thread."""

import time

from tests.support.screens import Screen
from wordparty.core.game import Action
from wordparty.core.table.edit import Answered, Refresh


class AtTable(Screen):
    """Each request is answered before the next input."""

    def __init__(self, client):
        self.client, self._asked = client, 0
        super().__init__(lambda: client.scene)

    def catch_up(self):
        while self._asked < len(self.sent):
            request = self.sent[self._asked]
            self._asked += 1
            sent = self.client.move(request) if isinstance(request, Action) else request
            self.give(Answered(request, self.client.ask(sent, 30)))

    def use(self, input, at_once=False):
        self.give(Refresh())
        super().use(input, at_once)

    def until(self, condition):
        """Wait until a Display meets the condition, and return it."""
        give_up = time.monotonic() + 30
        while not (self.give(Refresh()) or condition(display := self.display)):
            assert time.monotonic() < give_up, display.prompt
            time.sleep(0.005)
        return display
