"""Random playouts of a whole hand for each CPU-second: Parlor's, and OpenSpiel's in C++, from the same deals."""

import argparse
import random
import statistics
import time

import pyspiel
from games import GAMES, dealt
from players import Parlor

DEALS = 20
# With Student's t for a 95% interval over so many rounds.
ROUNDS, STUDENT = 5, 2.776


def at_first_choice(game, rng):
    state, record = dealt(game, rng)
    while len(state.legal_actions()) == 1:
        record["moves"].append([state.current_player(), game.move(state, state.legal_actions()[0])])
        state.apply_action(state.legal_actions()[0])
    return state, record


def our_rate(program, positions):
    """A node of the baseline is one random playout. It also imagines a deal for every few, which is counted."""
    parlor = Parlor(program, "--level", "baseline", "--nodes", "50000")
    return sum(parlor.ask(record, state.current_player())["nodes"] for state, record in positions) / parlor.close()


def their_rate(positions):
    """The first simulation plays the root out so many times, and the second one of its children."""
    playouts, started = 2000, time.process_time()
    for state, _ in positions:
        pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(playouts, 1), 1, 2).step(state)
    return 2 * playouts * len(positions) / (time.process_time() - started)


def interval(samples, digits=0):
    margin = STUDENT * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.mean(samples):,.{digits}f} ± {margin:,.{digits}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parlor", default="target/release/parlor")
    args = parser.parse_args()
    for game in (kind() for kind in GAMES.values()):
        positions = [at_first_choice(game, random.Random(seed)) for seed in range(DEALS)]
        ours, theirs = zip(*((our_rate(args.parlor, positions), their_rate(positions)) for _ in range(ROUNDS)))
        ratios = [our / their for our, their in zip(ours, theirs)]
        print(f"{game.name}: Parlor {interval(ours)}, OpenSpiel {interval(theirs)}, {interval(ratios, 1)} times as many")


if __name__ == "__main__":
    main()
