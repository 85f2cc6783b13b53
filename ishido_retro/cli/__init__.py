"""The `ishido` command. Results go to standard output; bad input is one line and status 2."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ishido_retro.cli.arguments import parse
from ishido_retro.cli.shared import remark
from ishido_retro.play.errors import IshidoError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if arguments is None else [*arguments])
        # Each command loads only what it needs: `replay` runs where Pyxel cannot.
        import_module(f"ishido_retro.cli.{options.command}").run(options)
        print(end="", flush=True)
    except IshidoError as error:
        remark(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try the unwritten output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        remark(f"{error.filename or 'standard output'}: {error.strerror}")
        return BAD_INPUT
    except ImportError as error:
        remark(f"cannot load {error.name or 'Pyxel'}: {error}")
        return BAD_INPUT
    return 0
