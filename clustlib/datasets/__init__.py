"""The data of the book, with their credits."""

from typing import TYPE_CHECKING

from .._lazy import on_first_use

if TYPE_CHECKING:
    from .friends_graph import fetch_friends, friends, friends_file
    from .networks import karate, karate_members, miserables, three_components, two_communities
    from .tables import house_votes, iris, penguins, spirals, zoo
else:
    __getattr__, __dir__ = on_first_use(__name__)

__all__ = [
    "fetch_friends",
    "friends",
    "friends_file",
    "house_votes",
    "iris",
    "karate",
    "karate_members",
    "miserables",
    "penguins",
    "spirals",
    "three_components",
    "two_communities",
    "zoo",
]
