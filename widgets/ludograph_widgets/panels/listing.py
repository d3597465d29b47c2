"""A list to choose from, whose entries say more than a menu's one line can."""

from ..board.page import PageWidget, script
from ..board.protocol import ListingState


class Listing(PageWidget, ListingState):
    _esm = script("listing.js")
