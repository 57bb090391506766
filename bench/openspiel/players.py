"""The two sides of a match. Each counts its decisions and its CPU time."""

import json
import resource
import subprocess
import time

import pyspiel


class Parlor:
    """`parlor suggest`, kept open."""

    def __init__(self, program, *flags):
        self.process = subprocess.Popen(
            [program, "suggest", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.decisions = 0

    def ask(self, record, seat):
        print(json.dumps({**record, "seat": seat}), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise SystemExit(f"parlor refused {json.dumps(record)}: {answer['error']['message']}")
        self.decisions += 1
        return answer

    def close(self):
        """Returns all the CPU seconds that it used, reading the records included."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.process.stdin.close()
        self.process.wait()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


class Ismcts:
    """OpenSpiel's own search, in C++, with one random playout a simulation.

    Its time limit is by the wall clock, which a busy machine would cheat it of. So it is given a number of simulations
    instead, corrected after each decision to what fits the time at that point of a hand.
    """

    def __init__(self, millis, exploration, rng):
        self.budget, self.exploration, self.rng = millis / 1000, exploration, rng
        self.rates = {}
        self.decisions = self.simulations = self.seconds = 0

    def choose(self, state):
        stage = state.move_number()
        rate = self.rates.get(stage, 30_000)
        simulations = max(20, round(rate * self.budget))
        evaluator = pyspiel.RandomRolloutEvaluator(1, self.rng.getrandbits(30))
        policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        bot = pyspiel.ISMCTSBot(self.rng.getrandbits(30), evaluator, self.exploration, simulations, -1, policy)
        started = time.process_time()
        action = bot.step(state)
        seconds = time.process_time() - started
        self.rates[stage] = 0.7 * rate + 0.3 * simulations / seconds
        self.decisions += 1
        self.simulations += simulations
        self.seconds += seconds
        return action
