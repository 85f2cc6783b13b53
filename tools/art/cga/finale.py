"""The finale."""

from tools.art.cga.title import title
from tools.art.kit.paint import Bank


def finale() -> Bank:
    bank = title()
    return Bank({"scene": bank.pictures["scene"]}, bank.palette)
