"""The page's side of function_bot.py. Each bot is a function that gives a word, or a list that holds a fault's JSON."""

import json
import os
import random

from function_bot import LawnPlayer, RpsPlayer, as_answer, describe


def _mover(source, file, seed, make_player, move):
    player = None

    def guarded(*arguments):
        nonlocal player
        try:
            if player is None:
                os.environ["RPZ_SEED"] = str(seed)
                random.seed(seed)
                names = {"__name__": "bot"}
                exec(compile(source, file, "exec"), names)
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
