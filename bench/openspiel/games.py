"""OpenSpiel's Hearts and Euchre, as Parlor's records."""

import pyspiel


class Hearts:
    """Hands without a pass, as OpenSpiel's search cannot imagine one."""

    name = "hearts"
    exploration = 30
    options = {"hands": 1, "pass_cards": False, "qs_breaks_hearts": True}

    def __init__(self):
        self.game = pyspiel.load_game("hearts", {"pass_cards": False})

    def deal(self, dealt):
        """The record's deal, from the texts of the chance actions: the direction, then one card a seat in turn."""
        return {"hands": [{"cards": [dealt[1 + seat :: 4] for seat in range(4)]}]}

    def move(self, state, action):
        return f"play {state.action_to_string(action)}"

    def lead(self, returns, ours):
        """How many points fewer each of our seats takes than each of theirs."""
        return (sum(returns[ours::2]) - sum(returns[1 - ours :: 2])) / 2


class Euchre:
    name = "euchre"
    exploration = 2
    options = {"hands": 1, "stick_the_dealer": True, "alone_after_discard": True, "must_keep_upcard": True}

    def __init__(self):
        self.game = pyspiel.load_game("euchre")

    def deal(self, dealt):
        """The chance actions are the dealer, one card a seat in turn from the dealer, and the upcard."""
        dealer, cards = "NESW".index(dealt[0]), [card[::-1] for card in dealt[1:]]
        buried = [rank + suit for suit in "CDHS" for rank in "9TJQKA" if rank + suit not in cards]
        hands = [cards[(seat - dealer) % 4 : 20 : 4] for seat in range(4)]
        return {"dealer": dealer, "hands": [{"cards": hands, "kitty": [cards[20], *buried]}]}

    def move(self, state, action):
        text = state.action_to_string(action)
        if text in ("Pass", "Alone", "Partner"):
            return text.lower()
        if len(text) > 2:
            return f"call {text[0]}"
        discarding = state.current_phase() == pyspiel.euchre.Phase.DISCARD
        return f"{'discard' if discarding else 'play'} {text[::-1]}"

    def lead(self, returns, ours):
        """Our team's points less theirs."""
        return returns[ours]


GAMES = {game.name: game for game in (Hearts, Euchre)}


def dealt(game, rng):
    """A state after its deal, and the record of that."""
    state, texts = game.game.new_initial_state(), []
    while state.is_chance_node():
        action = rng.choice(state.legal_actions())
        texts.append(state.action_to_string(action))
        state.apply_action(action)
    return state, {"game": game.name, "players": 4, "options": game.options, "deal": game.deal(texts), "moves": []}
