"""What each number means in the computer's weights and styles, as offsets into them."""

from array import array

# Weights are given for these numbers of stones to come, and blended in between.
KNOTS = bytes((0, 8, 24, 65))

# A site's chance of becoming a 4-way. All Q10, but for those marked Q6.
BASE = 0  # 8: by neighbours standing (1 to 4), then by copies of the completing stone (1, 2)
HALF = 8  # 6, Q6: the supply at which a gap is filled half the time; by its crowding, then copies
FLOOR = 14  # 3, Q6: the supply credited to any gap, by its crowding
HALF_EITHER = 17  # Q6: more supply needed while a gap may take a colour or a symbol
HALF_WITHIN = 18  # Q6: more supply needed by a gap in the Within
LOPSIDED = 19  # 3: the share kept when one of two needed roles has 0, 1 or 2 suppliers
RUNNER_UP = 22  # the share of a site's other completing stones that counts
SITE_WEIGHTS = 23

# The weights at each knot. They are the fixed part of the player, which its tables correct.
KNOT_WEIGHTS = array("h", (
    225, 257, 431, 571, 747, 1093, 767, 864, 2111, 1330, 169, 49,
    174, 46, 12, 2, 11, 8, 48, 166, 774, 1528, 103,
    253, 286, 557, 661, 910, 995, 1011, 1125, 1065, 410, 125, 63,
    135, 47, 16, 5, 7, 17, 40, 260, 664, 1231, 69,
    303, 256, 524, 645, 814, 968, 987, 918, 1622, 889, 153, 70,
    128, 62, 17, 8, 16, 9, 38, 154, 778, 1189, 75,
    165, 240, 343, 933, 770, 1233, 869, 1477, 1142, 935, 161, 129,
    229, 129, 38, 4, 14, 5, 38, 336, 694, 1070, 68,
))  # fmt: skip

# A style says how much a player cares for each part of a position. All Q8.
FOUR_WAY = 0  # making one now
SITES = 1  # every site's chance
RIPE = 2  # the chance of sites with three or four neighbours
READY = 3  # sites that only wait for their stone
SAFETY = 4  # squares for the stones to come
ROOM = 5  # all that the tables say of the empty squares
POINTS = 6  # this move's 1, 2 or 4 points
OFFER = 7  # the points left open to the next stone
WHIM = 8  # a repeatable error, which is what makes a weak player
FORESIGHT = 9  # it looks past its best two moves if they differ by less than this
STYLE = 10

# In Challenge, a master that is ahead plays to keep its lead from this many stones left.
# Doing so from the start wins a little more often, by choking the game.
CLOSING = 24
