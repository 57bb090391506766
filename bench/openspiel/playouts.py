"""Random playouts of a whole hand for each CPU-second: Parlor's, and OpenSpiel's in C++, from the same deals."""

import argparse
import random
import time

import pyspiel
from games import GAMES, dealt
from players import Parlor

DEALS = 20


def at_first_choice(game, rng):
    state, record = dealt(game, rng)
    while len(state.legal_actions()) == 1:
        record["moves"].append([state.current_player(), game.move(state, state.legal_actions()[0])])
        state.apply_action(state.legal_actions()[0])
    return state, record


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parlor", default="target/release/parlor")
    args = parser.parse_args()
    for game in (kind() for kind in GAMES.values()):
        positions = [at_first_choice(game, random.Random(seed)) for seed in range(DEALS)]

        # A node of the baseline is one random playout. It also imagines a deal for every few, which is counted.
        parlor = Parlor(args.parlor, "--level", "baseline", "--nodes", "100000")
        ours = sum(parlor.ask(record, state.current_player())["nodes"] for state, record in positions) / parlor.close()

        # The first simulation plays the root out so many times, and the second one of its children.
        playouts, started = 5000, time.process_time()
        for state, _ in positions:
            pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(playouts, 1), 1, 2).step(state)
        theirs = 2 * playouts * DEALS / (time.process_time() - started)
        print(f"{game.name}: Parlor {ours:,.0f}, OpenSpiel {theirs:,.0f}, {ours / theirs:.1f} times as many")


if __name__ == "__main__":
    main()
