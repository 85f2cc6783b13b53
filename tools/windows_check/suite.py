"""`make test` on the Windows Python, less what cannot run there."""

import shutil
import subprocess

from tools.web import ROOT
from tools.windows_check.wine import PLAYERS_FOLDER, SCRIPTS, WineScreen

_BAD_INPUT = "cli/test_commands.py::test_bad_input_gets_one_line_and_status_2"
# Each test is named by the start of its id, below tests/.
_LEFT_OUT = {
    "a pool of processes hangs under Wine, so autoplay cannot run": (
        "cli/test_commands.py::test_review_gives_each_moves_cost",
        f"{_BAD_INPUT}[autoplay bad",
    ),
    "Wine makes no symbolic links": (
        "cli/test_paths.py::test_a_path_that_cannot_work",
        "cli/test_paths.py::test_a_link_is_written_through",
        "flow/test_backups.py::test_linked_folders",
    ),
    "Windows words these errors otherwise": (
        f"{_BAD_INPUT}[replay .-",
        f"{_BAD_INPUT}[replay \\x1b",
        f"{_BAD_INPUT}[screenshot no/such.png",
    ),
    "Windows has no /dev, named pipes, user ids or tzset, and deletes no working folder": (
        "cli/test_paths.py::test_dev_stdout",
        "cli/test_paths.py::test_a_sheet_goes_through_a_pipe",
        "cli/test_paths.py::test_a_pipe_among_the_data",
        "cli/test_paths.py::test_a_files_own_permission",
        "cli/test_paths.py::test_a_deleted_working_directory",
        "flow/test_daily_deals.py::test_the_date_follows_a_change_of_time_zone",
    ),
}
_POSIX_ONLY = "tests/cli/test_processes.py"  # it cannot even be imported


def run() -> bool:
    """Run the tests in a copy of the checkout, and tell whether they passed."""
    print(f"Left out, as it needs POSIX's signals and limits:\n  {_POSIX_ONLY}")
    flags = ["-q", "-m", "not sweep", "-o", "faulthandler_timeout=300", "--ignore", _POSIX_ONLY]
    for reason, tests in _LEFT_OUT.items():
        print(f"Left out, as {reason}:", *(f"tests/{test}" for test in tests), sep="\n  ")
        flags += [f"--deselect=tests/{test}" for test in tests]
    checkout = PLAYERS_FOLDER / "checkout"
    shutil.rmtree(checkout, ignore_errors=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, checkout / name)
    with WineScreen() as screen:
        pytest = screen.launch(SCRIPTS / "python.exe", "-m", "pytest", *flags, cwd=checkout)
        for line in pytest.stdout or ():
            print(line, end="", flush=True)
        return pytest.wait() == 0
