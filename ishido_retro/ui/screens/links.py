"""Ways out of a game: a link to its deal, and the review that it came from."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.matches.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Parcel
from ishido_retro.ui.widgets.parcels import offer_in_a_box
from ishido_retro.ui.widgets.rows import Row


def give_link(app: App, title: str, link: str) -> None:
    if not offer_in_a_box(app, Parcel(title, link)):
        app.platform.copy(link)
        app.tell(tr("This link is now in the address bar:\n{link}", link=link))


def link_rows(app: App, match: Match) -> list[Row]:
    def share(deal: int) -> None:
        give_link(app, tr("Link to this deal"), app.platform.share(deal, match.setup.scoring.name))

    deal = match.game.deal.number
    if deal is None or not app.platform.has_links:
        return []
    return [Row("link-to-this-deal", tr("Link to this deal"), partial(share, deal))]


def way_back_rows(app: App) -> list[Row]:
    """Offer the review that the game in view was tried from, if it was."""
    row = Row("back-to-review", tr("Back to review"), app.way_back, key="b")
    return [row] if app.way_back else []
