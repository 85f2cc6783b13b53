"""The command line's grammar."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NoReturn

from ishido_retro import __version__
from ishido_retro.language.languages import LANGUAGES
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, MASTER
from ishido_retro.play.matches.modes import MODE_BY_NAME
from ishido_retro.play.puzzles.book import puzzle_named
from ishido_retro.play.rules.deals import read_deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.values import named, one_of, whole_number
from ishido_retro.storage.folder import user_data_folder

_COMMANDS = {
    "replay": "replay game records, and print each final board and result",
    "autoplay": "let the computer finish records, or play deals",
    "review": "judge each move of records, and play their deals at every level",
    "code": "write each record as a game code, to send to a friend",
    "screenshot": "write a screen as a PNG, with no window",
    "list": "list the machines (for --display) with their stonesets, boards and screens",
    "puzzles": "list the puzzles, or print each as a record",
    "stoneset": "export a stoneset as a PNG sheet, or import one",
    "data": "show what you have stored, export it as a backup, or import a backup",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise IshidoError(f"{message} (see `{self.prog} --help`)")

    def option(self, flag: str, read: Callable[[str], Any], about: str, **more: Any) -> None:
        def checked(value: str) -> Any:
            try:
                return read(value)
            except IshidoError as error:
                raise argparse.ArgumentTypeError(str(error)) from None

        self.add_argument(flag, type=checked, help=about, **more)

    def name(self, flag: str, names: Iterable[str], **more: Any) -> None:
        self.option(
            flag, lambda value: one_of(value, names, f"a {flag[2:]}"), ", ".join(names), **more
        )

    def choice(self, flag: str, table: Mapping[str, Any], **more: Any) -> None:
        """Add a flag that takes a name from a table, and gives the thing that it names."""
        self.option(
            flag, lambda value: named(value, table, f"a {flag[2:]}"), ", ".join(table), **more
        )

    def switch(self, flag: str, about: str) -> None:
        self.add_argument(flag, action="store_true", help=about)

    def data_dir(self) -> None:
        self.option("--data-dir", Path, "where your data is kept", metavar="DIR")

    def colour_marks(self) -> None:
        self.switch("--colour-marks", "give each of the six colours its own small shape")

    def look_and_game(self) -> None:
        self.add_argument("record", nargs="?", metavar="RECORD", help="a record or a code to open")
        self.name("--display", MACHINES)
        self.option("--stoneset", str, "see `ishido list`")
        self.option("--board", str, "see `ishido list`")
        self.colour_marks()
        self.option("--deal", read_deal, "a deal's number, or daily", metavar="N")
        self.name("--language", LANGUAGES)
        self.data_dir()


def _play(parser: _Parser) -> None:
    parser.description = "Ishido Retro: the 1990 puzzle, as sixteen machines would have shown it."
    parser.epilog = "other commands:\n" + "\n".join(
        f"  {name:<12}{about}" for name, about in _COMMANDS.items()
    )
    parser.add_argument("--version", action="version", version=f"ishido {__version__}")
    parser.look_and_game()
    parser.choice("--mode", MODE_BY_NAME)
    parser.choice("--scoring", SCORING_BY_NAME)
    parser.option("--puzzle", puzzle_named, "see `ishido puzzles`", metavar="ID")
    parser.switch("--fullscreen", "fill the screen")
    parser.switch("--kiosk", "run unattended, on a handheld or in a cabinet")


def _code(parser: _Parser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="records or game codes; - is standard input"
    )


def _review(parser: _Parser) -> None:
    _code(parser)
    parser.switch("--json", "print a line of JSON for each record")


def _replay(parser: _Parser) -> None:
    _review(parser)
    parser.choice("--scoring", SCORING_BY_NAME)


def _autoplay(parser: _Parser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="records to finish; - is standard input"
    )
    parser.choice("--level", LEVEL_BY_NAME, default=MASTER)
    parser.option(
        "--games",
        lambda n: whole_number(n, 1, 10**9, "a number of games"),
        "how many deals",
        metavar="N",
    )
    parser.option("--deal", read_deal, "the first deal (default 0)", metavar="N")
    parser.switch("--json", "print each finished record")


def _screenshot(parser: _Parser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.look_and_game()
    parser.option("--screen", str, "see `ishido list`", metavar="NAME", default="game")
    parser.option(
        "--scale", lambda k: whole_number(k, 1, 16, "a scale"), "enlarge it", metavar="K", default=1
    )


def _list(parser: _Parser) -> None:
    parser.switch("--json", "print it as JSON")
    parser.data_dir()


def _puzzles(parser: _Parser) -> None:
    parser.switch("--json", "print a record for each, with its goal and a solution")
    parser.data_dir()


def _stoneset(parser: _Parser) -> None:
    ways = parser.add_subparsers(dest="way", required=True)
    export = ways.add_parser("export", help="write a set as a sheet of 6x6 stones")
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", type=Path, metavar="OUT.png")
    export.colour_marks()
    import_ = ways.add_parser("import", help="make a set from a sheet")
    import_.add_argument("file", type=Path, metavar="IN.png")
    import_.add_argument("--name", required=True)
    import_.switch("--replace", "replace your set of that name")
    for way in (export, import_):
        way.name("--display", MACHINES, required=True)
        way.data_dir()


def _data(parser: _Parser) -> None:
    parser.add_argument("way", choices=("show", "export", "import"))
    parser.add_argument("file", nargs="?", metavar="FILE", help="- is standard output, or input")
    parser.switch("--json", "on show, print it as one JSON object")
    parser.switch("--replace-settings", "on import, take the backup's settings without asking")
    parser.data_dir()


def parse(arguments: list[str]) -> argparse.Namespace:
    command = arguments[0].lower() if arguments and arguments[0].lower() in _COMMANDS else ""
    parser = _Parser(
        prog=f"ishido {command}".strip(),
        description=_COMMANDS.get(command),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    grammars = (
        _play,
        _replay,
        _autoplay,
        _review,
        _code,
        _screenshot,
        _list,
        _puzzles,
        _stoneset,
        _data,
    )
    dict(zip(("", *_COMMANDS), grammars, strict=True))[command](parser)
    parser.set_defaults(command=command or "play")
    rest = arguments[1:] if command else arguments
    if command == "stoneset":
        options = parser.parse_args(rest)
    else:
        options = parser.parse_intermixed_args(_with_files_unlike_flags(rest))
    if "data_dir" in options and options.data_dir is None:
        options.data_dir = user_data_folder()
    return options


def _with_files_unlike_flags(arguments: list[str]) -> list[str]:
    """Put "./" before a dashed name after `--`, as `parse_intermixed_args` forgets the `--`."""
    if "--" not in arguments:
        return arguments
    at = arguments.index("--") + 1
    files = (
        f"./{name}" if name.startswith("-") and name != "-" else name for name in arguments[at:]
    )
    return [*arguments[:at], *files]
