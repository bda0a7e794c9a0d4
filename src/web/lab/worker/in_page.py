"""The page's side of function_bot.py. Each bot is a function that gives a word, or a list that holds a fault's JSON."""

import json
import os
import sys
from random import seed as seed_random

from function_bot import LawnPlayer, RpsPlayer, as_answer, describe, run_file

_OWN_MODULES = set(sys.modules)
_PRISTINE = [
    (vars(module), dict(vars(module)))
    for name, module in sys.modules.items()
    if name != __name__ and type(module) is type(sys)
]
_last_source = None


def _undo_earlier_code(source):
    """Python is too slow to start for each run, and a slip such as `random.seed = 1` must not outlive its mending."""
    global _last_source
    if source == _last_source:
        return
    _last_source = source
    for names, as_they_were in _PRISTINE:
        names.update(as_they_were)
    for name in sys.modules.keys() - _OWN_MODULES:
        del sys.modules[name]


def _mover(source, file, seed, make_player, move):
    _undo_earlier_code(source)
    player = None

    def guarded(*arguments):
        nonlocal player
        try:
            if player is None:
                os.environ["RPZ_SEED"] = str(seed)
                seed_random(seed)
                # Dataclasses and pickle look a class's module up.
                sys.modules["__bot__"] = module = type(sys)("__bot__")
                module.__file__, names = file, vars(module)
                run_file(compile(source, file, "exec"), names)
                if not callable(names.get("play")):
                    return [json.dumps({"code": "no-play", "language": "python"})]
                player = make_player(names["play"])
            return as_answer(move(player, *arguments))
        except BaseException as error:
            return [json.dumps({"code": "exception", **describe(error, lambda path: path == file)})]

    return guarded


def rps_bot(source, file, seed, gestures):
    def move(player, mine, theirs):
        if mine:
            player.saw(mine, theirs)
        return player.move()

    return _mover(source, file, seed, lambda play: RpsPlayer(play, gestures.split()), move)


def lawn_bot(source, file, seed):
    return _mover(source, file, seed, LawnPlayer, lambda player, prompt: player.move(json.loads(prompt)))
