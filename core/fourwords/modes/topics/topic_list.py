"""The topics that the sheet prints."""

from wordparty.core.setup import Topic

PRINTED_TOPICS = tuple(
    Topic(name, tuple(examples.split()))
    for name, examples in {
        "Noises": "bang gasp hiss ouch ring",
        "Animals": "ants deer goat owls wasp",
        "Supermarket": "cola foil kale meat rice",
        "Ships": "bait crew mast pier spar",
        "Coast": "cove kelp maps reef surf",
        "Play": "ball dice game lute toys",
        "Office": "dust exit keys plug vent",
        "Money": "ante bail dime math risk",
        "People": "acne fist legs obit scab",
        "Cut-It": "cake deck hair nail rope",
        "Acronyms": "asap fifo mirv nasa seal",
        "Names": "bill dave gary hope lisa",
        "Tools": "adze comb file pins tape",
        "Sports": "away goal home puck team",
        "Inside": "bank camp ears limo nest",
        "Clothing": "hats mumu robe sock vest",
    }.items()
)
