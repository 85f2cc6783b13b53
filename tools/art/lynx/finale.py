"""The finale."""

from tools.art.kit.paint import Bank
from tools.art.lynx.title import title


def finale() -> Bank:
    bank = title()
    return Bank({"scene": bank.pictures["scene"]}, bank.palette)
