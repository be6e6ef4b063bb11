"""Which player a title is for. 播放 says that something is to play, and only the title says what."""

from collections.abc import Mapping

from car_nlu.bundles.known_names import KnownNames
from car_nlu.catalog.words import words
from car_nlu.text.clauses import Domain

PLAY_MUSIC, PLAY_PROGRAMME = "music_search_artist_song", "play_programme"
PLAYERS = {Domain.MUSIC: PLAY_MUSIC, Domain.RADIO: PLAY_PROGRAMME, Domain.VIDEO: PLAY_PROGRAMME}
"""Each is a target too. With it stands its intent to play."""
OPENINGS = {Domain.APP.value: ("open_app", "name"), Domain.MUSIC.value: (PLAY_MUSIC, "query")}
"""To open a music app and to play from it are one wish. Each target has its intent and its slot."""
TITLE_SLOTS = ("song", "singer", "query")

_LISTED_ODDS = 30.0
"""How much likelier a player is for a title of its own list."""


def player_for(title: str, around: str, odds: Mapping[Domain, float], names: KnownNames) -> Domain:
    """`odds` are the model's for each player. `around` is the rest of the clause, which may say the player itself."""
    tips = names.lists(Domain.VIDEO) and not any(word in around for word in words().players)

    def weighed(player: Domain) -> float:
        listed = names.is_music(title) if player is Domain.MUSIC else names.has(player, title)
        return odds[player] * (_LISTED_ODDS if listed and tips else 1)

    return max(PLAYERS, key=weighed)


def is_a_singer(title: str, after: str, names: KnownNames) -> bool:
    """五月天 may be a song, but not in 五月天的歌."""
    return after.startswith(words().of_a_singer) and (names.has("singer", title) or names.has("", title))


def slot_for(title: str, player: Domain, names: KnownNames) -> str:
    """For a title that the model read as another player's."""
    return "query" if player is not Domain.MUSIC else "singer" if names.has("singer", title) else "song"
