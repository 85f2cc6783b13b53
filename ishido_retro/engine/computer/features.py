"""What each number means in the computer's weights and styles, as offsets into them."""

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
SITE_WEIGHTS = 23  # the weights above are never negative

# A position's worth. All Q10.
SECOND_CLAIM = 23  # 2: the share lost by further sites that want one stone, by its copies
CONFLICT = 25  # sites side by side, of which only one can score
SYNERGY = 26  # sites corner to corner, which share two neighbours
ODD_SITE = 27  # sites on the lattice that the two middle opening stones favour
SPACE = 28  # 12: an empty square in the Beyond, even or odd; untouched, open, tight or dead
RISK = 40  # 7: a stone to come with 0 to 6 or more legal squares
STRANDED = 47  # a stone with no square, and no kin to come that could make one
BARREN = 48  # a touched square of the Within that can never be a 4-way
WEIGHTS = 49

# A style says how much a player cares for each part of a position. All Q8.
FOUR_WAY = 0  # making one now
SITES = 1  # every site's chance
RIPE = 2  # the chance of sites with three or four neighbours
READY = 3  # sites that only wait for their stone
SAFETY = 4  # squares for the stones to come
ROOM = 5  # the shape of the empty board
POINTS = 6  # this move's 1, 2 or 4 points
OFFER = 7  # the points left open to the next stone
WHIM = 8  # a repeatable error, which is what makes a weak player
FORESIGHT = 9  # it looks past its best two moves if they differ by less than this
STYLE = 10

# In Challenge, a master that is ahead plays to keep its lead from this many stones left.
# Doing so from the start wins a little more often, by choking the game.
CLOSING = 24
