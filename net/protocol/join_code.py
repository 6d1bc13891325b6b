"""The join code, which is also the table's key: without it there is no handshake."""

import secrets
from functools import lru_cache

from wordparty.core.refusal import Refusal
from wordparty.core.words.spelling import fold
from wordparty.net.protocol.limits import CODE_LENGTH

# Frozen: with any other value, another version's table would look like a wrong code.
_SALT = b"wordparty join code"
_SCRYPT_COST, _SCRYPT_BLOCK, _SCRYPT_LANES = 2**14, 8, 1

# A code is called across a room, so it leaves out words that sound like others.
_SOUND_ALIKE_TEXT = """
aide ails bail bale ball band bare base bass bawl bead bear beat beer beet bell bite blew blue boar
bold bore born byte cell cent cite coal coax cord core dais days daze dear deer dews dies does done
dose doze dual duel dues dyed dyes died earn ewes eyed eyes fair fare fate faze feat feet fete find
firs flea flee flew flue fore fort foul four fowl furs gait gate gene gilt gray grey guys hail hair
hale hall hare haul heal hear heed heel heir herd here hoes hold hole holy hose hour hymn idle idol
inns isle jams jean knew knit knot know lain lane laps lead leak leek lent liar lies load loan lode
lone loot lore lute made maid mail main male mall mane mare maul maze mead meat meet mien mind mine
miss mist moan moat mode mood moor more morn mown need news none nose oars odes ones ores ours owed
paid pail pain pair pale pane pare past paws peak peal pear peek peel peer pier plum pole poll poor
pore pour pray prey rack rain raps rays raze read real reed reek reel rein rest ring rite road rode
role roll root rose rote rows rung sack sail sale sane seam sear seas seed seem seen seer sees sell
sent sewn side sign site size slay soar sold sole some sons sore soul sown suns tack tail tale teal
team tear teas teem tees tick tide tied tier toad toed toes told tows urns vail vain vale vane veil
vein vial vile wade wail wait ward ware warn wave ways weak wear week were when whys wind wine wise
wood word wore worn wrap yoke yolk your yore
buys cops cozy disc disk duct mold okay pact tire tyre whoa wild yeah
"""
# Nor should a family have to call these out.
_UNPLEASANT_TEXT = """
ammo bomb bury coma dead deaf dope drug dumb evil guns hang harm hate hump hung jail jerk kill lame
poop scum shot sick slap stab ugly wars
"""
_LEFT_OUT = frozenset((_SOUND_ALIKE_TEXT + _UNPLEASANT_TEXT).split())
_CODE_WORDS = 800


def fresh_code() -> str:
    """Three everyday four-letter words."""
    from wordparty.core.words.judge import EVERYDAY, load_judge

    everyday = load_judge().vocabulary("bluff", EVERYDAY, 4)
    sayable = [word for word in everyday if word not in _LEFT_OUT][:_CODE_WORDS]
    return "-".join(secrets.SystemRandom().sample(sayable, 3))


def normal_code(text: str) -> str:
    """Case and separators do not matter."""
    code = "".join(filter(str.isalnum, fold(text)))
    if not code:
        raise Refusal("The join code is empty. It is three words, shown in the host's lobby.")
    if len(code) > CODE_LENGTH:
        raise Refusal(f"The join code is too long: it can have {CODE_LENGTH} letters at most.")
    return code


@lru_cache(maxsize=4)
def table_keys(code: str) -> tuple[bytes, bytes]:
    """The table's public and secret CURVE keys."""
    import zmq
    from cryptography.hazmat.primitives.kdf.scrypt import Scrypt
    from zmq.utils import z85

    stretcher = Scrypt(_SALT, 32, _SCRYPT_COST, _SCRYPT_BLOCK, _SCRYPT_LANES)
    secret = z85.encode(stretcher.derive(normal_code(code).encode()))
    return zmq.curve_public(secret), secret
