"""The placing games as they are shown and played."""

from wordparty.core.fourwords.placing.present.presenter import PlacingPresenter

PRESENTER = PlacingPresenter
