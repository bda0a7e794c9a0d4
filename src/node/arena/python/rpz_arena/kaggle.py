"""Agents written for the `rps` environment of kaggle-environments, whose conventions these are."""

import sys
from importlib.machinery import ModuleSpec

from .function_bot import code_of, count_parameters

SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]


def find_function(names):
    """A file's `play`, or else its agent, as a pair of which at most one is not None."""
    play = names.get("play")
    play = play if callable(play) else None
    callables = [value for value in names.values() if callable(value) and not isinstance(value, (type, type(len)))]
    # One without parameters is more likely a `main`.
    agent = max(reversed(callables), key=lambda value: count_parameters(value) != 0, default=None)
    # An agent may itself be named `play`, or have a helper of that name.
    if play and takes_observation(play):
        return None, agent
    if play and not (count_parameters(play) in (0, 1) and takes_observation(agent)):
        return play, None
    return None, agent


def takes_observation(function):
    code = code_of(function)
    return code is not None and any(name.lower().startswith("obs") for name in code.co_varnames[: code.co_argcount])


class Struct(dict):
    """Its entries are also its attributes."""

    def __init__(self, **entries):
        super().__init__(entries)
        self.__dict__ = self

    def __reduce__(self):
        return Struct, (), None, None, iter(self.items())


def get_score(left, right):
    """In the order of SIGNS, a sign beats those an odd number of places before it, and an even number after it."""
    return 0 if left == right else 1 if (left > right) == ((left - right) % 2 == 1) else -1


class AgentPlayer:
    """One match of `agent(observation, configuration)`."""

    def __init__(self, agent, signs, throws, path):
        self.agent = agent
        self.parameters = count_parameters(agent)
        self.signs = signs
        self.observation = {"remainingOverageTime": 60, "step": 0, "reward": 0}
        self.configuration = {
            # An episode's first step is its start, in which nothing is thrown.
            "episodeSteps": throws + 1,
            "signs": signs,
            "actTimeout": 1,
            "agentTimeout": 60,
            "runTimeout": 1200,
            "tieRewardThreshold": 20,
            "__raw_path__": path,
        }

    def move(self):
        action = self.agent(*[Struct(**self.observation), Struct(**self.configuration)][: self.parameters])
        # One of Kaggle's own sample agents opens with None, and many people's are built on it.
        if action is None and takes_observation(self.agent):
            action = 0
        # NumPy's numbers, and its arrays of one.
        sign = action.item() if getattr(action, "size", None) == 1 else action
        return SIGNS[int(sign)] if isinstance(sign, (int, float)) and sign in range(self.signs) else repr(action)

    def saw(self, mine, theirs):
        self.observation["step"] += 1
        self.observation["reward"] += get_score(SIGNS.index(mine), SIGNS.index(theirs))
        self.observation["lastOpponentAction"] = SIGNS.index(theirs)


class StandIns:
    """Imports what agents take from kaggle_environments, where that isn't installed."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if not name.startswith("kaggle_environments"):
            return None
        from .kaggle_modules import MODULES

        return ModuleSpec(name, cls, is_package=True) if name in MODULES else None

    @staticmethod
    def create_module(spec):
        return None

    @staticmethod
    def exec_module(module):
        from .kaggle_modules import MODULES

        vars(module).update(MODULES[module.__name__]())
        for name in MODULES:
            if name.rpartition(".")[0] == module.__name__:
                __import__(name)

    @classmethod
    def forget(cls):
        for name, module in list(sys.modules.items()):
            if name.startswith("kaggle_environments") and module.__loader__ is cls:
                del sys.modules[name]
