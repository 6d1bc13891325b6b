"""The scripts of the tutorials."""

from wordparty.core.solo.tutorials.bluff import bluff_tutorial
from wordparty.core.solo.tutorials.fourwords import fourwords_tutorial

TUTORIALS = {"bluff": bluff_tutorial, "fourwords": fourwords_tutorial}
