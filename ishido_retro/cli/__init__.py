"""The `ishido` command. Results go to standard output; bad input is one line and status 2."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from ishido_retro.cli.arguments import parse
from ishido_retro.cli.shared import Terminated, remark
from ishido_retro.play.errors import IshidoError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
TERMINATED = 143


def main(arguments: Sequence[str] | None = None) -> int:
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, `print` takes standard output
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if arguments is None else [*arguments])
        _load(options.command).run(options)
        print(end="", flush=True)
    except IshidoError as error:
        remark(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Terminated:
        _drop_unwritten_output()
        return TERMINATED
    except MemoryError as error:
        error.__traceback__ = None  # its frames hold what filled the memory
        remark("there is not enough memory")
        return BAD_INPUT
    except OSError as error:
        _drop_unwritten_output()
        if _is_a_closed_pipe(error):
            return PIPE_CLOSED
        remark(f"{error.filename or 'standard output'}: {error.strerror}")
        return BAD_INPUT
    except ImportError as error:
        remark(f"cannot load {error.name or 'Pyxel'}: {error}")
        return BAD_INPUT
    return 0


def _load(command: str) -> ModuleType:
    """Load only what this command needs: `replay` runs where Pyxel cannot."""
    gc.disable()  # loading leaves no garbage, and looking for some slows the start
    try:
        return import_module(f"ishido_retro.cli.{command}")
    finally:
        gc.enable()


def _is_a_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_unwritten_output() -> None:
    """Throw away what standard output still holds, which Python would try again on exit."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
