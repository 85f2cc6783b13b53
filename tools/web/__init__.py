"""Builds the .pyxapp, the page that holds it, and what a served page needs beside it."""

from tools.web.pyxapp import ROOT, package, stage
from tools.web.site import build

__all__ = ["ROOT", "build", "package", "stage"]
