"""The names that agents import from kaggle_environments, each made afresh for a match."""

import random
from collections import Counter

from .kaggle import Struct, get_score


def needs_the_package(*arguments, **options):
    raise NotImplementedError("this needs the kaggle-environments package, which isn't installed")


def structify(value):
    if isinstance(value, dict):
        return Struct(**{key: structify(entry) for key, entry in value.items()})
    return [structify(entry) for entry in value] if isinstance(value, list) else value


def helpers():
    def with_properties(name, **keys):
        return type(name, (dict,), {it: property(lambda self, key=key: self[key]) for it, key in keys.items()})

    return {
        "Observation": with_properties(
            "Observation",
            step="step",
            remaining_overage_time="remainingOverageTime",
            last_opponent_action="lastOpponentAction",
        ),
        "Configuration": with_properties(
            "Configuration", signs="signs", episode_steps="episodeSteps", act_timeout="actTimeout", run_timeout="runTimeout"
        ),
    }


def sample_agents():
    def opening_at_random(answer):
        """An agent from `answer(own last sign, their last sign)`."""
        own = None

        def agent(observation, configuration):
            nonlocal own
            signs = configuration.signs
            own = answer(own, observation.lastOpponentAction) % signs if observation.step else random.randrange(signs)
            return own

        return agent

    seen = Counter()

    def statistical(observation, configuration):
        if observation.step == 0:
            return seen.clear()
        seen[observation.lastOpponentAction] += 1
        return (max(seen, key=seen.get) + 1) % configuration.signs

    agents = {
        "rock": lambda observation, configuration: 0,
        "paper": lambda observation, configuration: 1,
        "scissors": lambda observation, configuration: 2,
        "copy_opponent": opening_at_random(lambda own, theirs: theirs),
        "reactionary": opening_at_random(lambda own, theirs: theirs + 1),
        "counter_reactionary": opening_at_random(lambda own, theirs: own + 2 if get_score(own, theirs) > 0 else theirs + 1),
        "statistical": statistical,
    }
    return {"random": random, "get_score": get_score, **agents, "agents": agents}


MODULES = {
    "kaggle_environments": lambda: {"make": needs_the_package, "evaluate": needs_the_package},
    "kaggle_environments.utils": lambda: {"Struct": Struct, "structify": structify},
    "kaggle_environments.helpers": helpers,
    "kaggle_environments.envs": dict,
    "kaggle_environments.envs.rps": dict,
    "kaggle_environments.envs.rps.utils": lambda: {"get_score": get_score},
    "kaggle_environments.envs.rps.helpers": helpers,
    "kaggle_environments.envs.rps.agents": sample_agents,
    "kaggle_environments.envs.rps.rps": sample_agents,
}
