"""Bluff Words as it is shown and played."""

from wordparty.core.bluff.present.presenter import BluffPresenter

PRESENTER = BluffPresenter
