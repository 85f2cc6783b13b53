"""The ways in which a player's file or pasted text can be wrong, and what to do about each."""

from enum import Enum

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.errors import IshidoError


class WrongFile(Enum):
    EMPTY = tr_noop("This file is empty. Copy or download it again.")

    NOT_A_BACKUP = tr_noop(
        "This file is not a backup of Ishido Retro. Look for ishido-backup in the file's name."
    )
    PICTURE = tr_noop(
        "This file is a picture, not a backup. Look for ishido-backup in the file's name."
    )
    RECORD = tr_noop("This file is a game's record, not a backup. To open it, drop it on the game.")
    DAMAGED_RECORD = tr_noop("This game's record is incomplete or damaged. Ask for it again.")
    ILLEGAL_MOVE = tr_noop("Move {number} of this game's record breaks the rules.")
    NEWER_RECORD = tr_noop(
        "This game is from a newer version of Ishido Retro. Update the game, then try again."
    )
    SEVERAL_RECORDS = tr_noop("This file holds several games. Put the one to open in its own file.")
    DAMAGED_BACKUP = tr_noop(
        "This backup is incomplete or damaged. Copy or download it again, or make a new one."
    )
    NEWER_BACKUP = tr_noop(
        "This backup is from a newer version of Ishido Retro. Update the game, then try again."
    )
    HUGE_BACKUP = tr_noop("This backup is too large to restore. The limit is {megabytes} MB.")

    NO_CODE = tr_noop("There is no game code in this text. A code begins with ISH1.")
    BROKEN_CODE = tr_noop("This game code is cut short or mistyped. Check it, or ask for it again.")
    HUGE_MESSAGE = tr_noop("This text is too long. Copy just the part that has the game code.")

    NOT_A_PNG = tr_noop(
        "The game cannot use this kind of file. Drop a text with a game code,"
        " a backup or a game's record (.json), or a stoneset sheet saved as a PNG picture."
    )
    DAMAGED_SHEET = tr_noop("This picture is incomplete or damaged. Save it again as a PNG.")
    SHEET_SIZE = tr_noop(
        "This picture is not a stoneset sheet for this machine."
        " It is {size} pixels, and a sheet is {wanted}. The stone editor can export one."
    )
    BLANK_SHEET = tr_noop("This picture is all transparent. Draw the stones, then try again.")
    SHEET_WITHOUT_PILLOW = tr_noop(
        "Only the desktop game imports stoneset sheets."
        " To pass on a saved stoneset, choose Share… in the stone editor's list."
    )


class WrongFileError(IshidoError):
    """A file cannot be used. Its message is the technical detail, for the command line."""

    def __init__(self, kind: WrongFile, detail: str, **blanks: object) -> None:
        super().__init__(detail)
        self.kind, self._blanks = kind, blanks

    @property
    def advice(self) -> str:
        """Tell a player what is wrong, and what to do."""
        return tr(self.kind.value, **self._blanks)
