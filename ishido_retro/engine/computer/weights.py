"""The computer player's styles, as features.py lays them out. Made by `make tune`."""

from array import array

# By level.
ALONE = (
    array("h", (2768, 256, 0, 0, 256, 256, 0, 0, 1256, 0)),
    array("h", (928, 256, 0, 0, 256, 256, 0, 0, 336, 0)),
    array("h", (256, 256, 0, 0, 256, 256, 0, 0, 0, 20)),
)

# By level.
PARTNER = (
    array("h", (4096, 256, 2048, 0, 256, 256, 0, 0, 1256, 0)),
    array("h", (1968, 256, 1040, 0, 256, 256, 0, 0, 336, 0)),
    array("h", (288, 256, 32, 0, 256, 256, 0, 0, 0, 20)),
)

# For the novice and the adept.
RIVAL = (
    array("h", (2768, 256, 0, -256, 256, 256, 0, 0, 1256, 0)),
    array("h", (928, 256, 0, -256, 256, 256, 0, 0, 336, 0)),
)

# Behind, ahead; then both for the last stone's seat.
MASTER_RIVAL = (
    array("h", (1536, -132, -89, -109, 55, -44, 53, 10, 0, 0)),
    array("h", (1536, -107, -60, -106, -341, -83, 30, -7, 0, 0)),
    array("h", (1536, -138, -95, -75, 100, -6, 57, 25, 0, 0)),
    array("h", (1536, -118, -82, -84, -239, -20, 35, 1, 0, 0)),
)

# Behind, ahead.
MASTER_RIVAL_ANCIENT = (
    array("h", (1536, 5, 31, -85, 146, 0, 26, -1, 0, 0)),
    array("h", (1536, -18, 34, -75, 58, -22, 21, 21, 0, 0)),
)
