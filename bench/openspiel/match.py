"""Two seats of Parlor's bot against two of OpenSpiel's ISMCTS, at equal time. Each deal is played from both sides."""

import argparse
import random
import statistics
import sys

from games import GAMES, dealt
from players import Ismcts, Parlor

WARM_UP_DEALS = (4, 16)


def play(game, state, record, ours, parlor, ismcts):
    moves = []
    while not state.is_terminal():
        seat, legal = state.current_player(), {game.move(state, action): action for action in state.legal_actions()}
        if len(legal) == 1:
            (move,) = legal
        elif seat % 2 == ours:
            move = parlor.ask({**record, "moves": moves}, seat)["move"]
        else:
            move = game.move(state, ismcts.choose(state))
        moves.append([seat, move])
        state.apply_action(legal[move])
    return game.lead(state.returns(), ours)


def play_deal(game, deals, parlor, ismcts):
    state, record = dealt(game, deals)
    return statistics.mean(play(game, state.clone(), record, ours, parlor, ismcts) for ours in (0, 1))


def nodes_that_fit(game, args, ismcts):
    """How many nodes a decision take Parlor the match's CPU time on average, found on deals of their own.

    `suggest --millis` goes by the wall clock, which a busy machine would cheat it of.
    """
    nodes, deals = 100 * args.millis, random.Random(args.seed + 2)
    for count in WARM_UP_DEALS:
        parlor = Parlor(args.parlor, "--level", args.level, "--nodes", str(nodes))
        for _ in range(count):
            play_deal(game, deals, parlor, ismcts)
        nodes = max(1, round(nodes * args.millis / 1000 * parlor.decisions / parlor.close()))
    return nodes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--parlor", default="target/release/parlor")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--millis", type=int, default=100, help="CPU time for a decision of either side, on average")
    parser.add_argument("--nodes", type=int, help="for each of Parlor's decisions [default: as many as fit that time]")
    parser.add_argument("--exploration", type=float, help="ISMCTS's constant [default: the best of those tried]")
    parser.add_argument("--seed", type=int, default=random.getrandbits(30))
    args = parser.parse_args()
    if args.hands < 4 or args.millis < 1:
        parser.error("a match needs 4 hands or more, and 1 ms or more")

    game, deals = GAMES[args.game](), random.Random(args.seed)
    ismcts = Ismcts(args.millis, args.exploration or game.exploration, random.Random(args.seed + 1))
    nodes = args.nodes or nodes_that_fit(game, args, ismcts)
    parlor = Parlor(args.parlor, "--level", args.level, "--nodes", str(nodes))
    leads = []
    for _ in range(args.hands // 2):
        leads.append(play_deal(game, deals, parlor, ismcts))
        if sys.stderr.isatty():
            print(f"\r{2 * len(leads)} hands: {statistics.mean(leads):+.2f}", end="\033[K\r", file=sys.stderr)

    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(f"{game.name}, {2 * len(leads)} hands: Parlor leads by {statistics.mean(leads):+.2f} ± {margin:.2f} points a hand")
    print(
        f"CPU time a decision: Parlor {1000 * parlor.close() / parlor.decisions:.1f} ms ({nodes} nodes),",
        f"OpenSpiel {1000 * ismcts.seconds / ismcts.decisions:.1f} ms",
        f"({ismcts.simulations // ismcts.decisions} simulations)",
    )


if __name__ == "__main__":
    main()
