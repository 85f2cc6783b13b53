"""What a finished game achieved for its player."""

from typing import NamedTuple

from ishido_retro.flow.flow import Flow
from ishido_retro.play.keeping.career import Rank
from ishido_retro.play.keeping.kept_game import KeptGame


class Achievements(NamedTuple):
    is_new_best: bool = False
    is_first_empty_pouch: bool = False
    new_rank: Rank | None = None

    @classmethod
    def of(cls, flow: Flow, game: KeptGame) -> "Achievements":
        return cls(
            flow.tables.is_new_best(game),
            flow.games.is_first_empty_pouch(game),
            None if flow.kiosk else flow.games.rank_won_by(game),
        )
