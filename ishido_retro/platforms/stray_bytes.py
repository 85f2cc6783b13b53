"""Lets Pyxel start among paths that are not UTF-8."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

_RESTART = "ISHIDO_RESTART"


@contextmanager
def hidden_from_pyxel() -> Iterator[None]:
    """Give `pyxel.init` a program, arguments and a working folder that it can take as text.

    It keeps them for Alt+R, so they become a shell that finds the real ones in the environment.
    """
    program, arguments = sys.executable, sys.orig_argv
    try:
        folder = os.getcwd()
    except FileNotFoundError:
        os.chdir(folder := os.sep)
    try:
        "".join([folder, program, *arguments]).encode()
    except UnicodeEncodeError:
        words = import_module("shlex").join
        os.environ[_RESTART] = f"{words(['cd', folder])} && exec {words([program, *arguments[1:]])}"
        sys.executable, sys.orig_argv = "/bin/sh", ["sh", "-c", f'eval "${_RESTART}"']
        os.chdir(os.sep)
    try:
        yield
    finally:
        sys.executable, sys.orig_argv = program, arguments
