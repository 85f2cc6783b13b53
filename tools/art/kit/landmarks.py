"""Drawings of the places that many of the pictures show."""

TORII = (
    "P 0 0 2 .7 8 .7 10 0 9.5 1.4 8 1.8 2 1.8 .5 1.4; P 1 3 9 3 9 3.8 1 3.8;"
    " =P 2.3 1.6 3.1 1.6 2.9 10 1.8 10; P 4.6 1.6 5.4 1.6 5.4 3.2 4.6 3.2"
)
FUJI = "P -.2 10 1.6 7.6 3.1 4.4 4.3 .4 4.8 .7 5.2 .3 5.7 .5 6.9 4.4 8.4 7.6 10.2 10"


def pagoda(storeys: int) -> str:
    parts, pitch = ["P 4.8 0 5.2 0 5.2 2 4.8 2; D 5 .7 .6 .1; D 5 1.1 .8 .1"], 8.4 / storeys
    for storey in range(storeys):
        top, reach = 1.6 + storey * pitch, 3.3 + 1.7 * storey / (storeys - 1)
        eave, wall = top + 0.42 * pitch, 0.42 * reach
        parts.append(
            f"=P 5 {top} {5 - wall} {top + 0.2 * pitch}"
            f" {5.8 - reach} {eave} {5 - reach} {eave - 0.14 * pitch}"
            f" {5.5 - reach} {eave + 0.16 * pitch} {5 - wall} {eave + 0.2 * pitch}"
            f" {5 - wall} {top + 1.2 * pitch} 5.1 {top + 1.2 * pitch}"
        )
    return ";".join(parts)
