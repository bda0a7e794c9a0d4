"""Plays a function for the arena. src/node/arena/outside-team.ts describes the lines."""

import io
import os
import sys

from . import kaggle
from .function_bot import LONGEST_ERROR, LawnPlayer, RpsPlayer, as_answer, describe
from .source import notice
from .world import SeedOnImport, World

GESTURES = ["rock", "paper", "scissors", "lizard", "spock"]


class Forfeit(BaseException):
    def __init__(self, **fault):
        self.fault = fault


def serve(source):
    # The arena's pipes are set aside, so that nothing that the bot prints or reads can reach them.
    lines, answers = open(os.dup(0), encoding="utf-8"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    log = io.FileIO(2, "w", closefd=False)
    sys.stdout = sys.stderr = io.TextIOWrapper(log, "utf-8", "backslashreplace", write_through=True)
    sys.meta_path.insert(0, SeedOnImport)

    game = None
    try:
        for line in lines:
            game = game or (Lawn(source) if line.startswith("{") else Matches(source))
            answer = game.hear(line)
            if answer is not None:
                os.write(answers, answer.encode(errors="replace") + b"\n")
    except Forfeit as forfeit:
        os.write(answers, notice(**forfeit.fault))
    except BaseException as error:
        fault = describe(error, source.is_own)
        source.print_error(error)
        os.write(answers, notice(code="exception", **fault))


class Matches:
    """Matches of rock-paper-scissors, played abreast."""

    def __init__(self, source):
        self.source = source
        self.workroom = None

    def hear(self, line):
        command, *words = line.split()
        if command == "move":
            self.thrown = self.move() if self.seats else [self.open(seed) for seed in self.seeds]
            return " ".join(self.thrown)
        if command == "saw":
            for (_, player), mine, theirs in zip(self.seats, self.thrown, words):
                player.saw(mine, theirs)
        elif command == "new":
            signs, throws, *self.seeds = words
            self.gestures, self.throws, self.seats = GESTURES[: int(signs)], int(throws), []
        return None

    def move(self):
        thrown = []
        for world, player in self.seats:
            if world:
                world.enter()
            answer = player.move()
            thrown.append(answer if type(answer) is str and answer in self.gestures else self.gesture_in(answer))
        return thrown

    def open(self, seed):
        """Starts a match, and gives its first throw."""
        if self.workroom:
            self.clear_workroom()
        world = World(self.source, seed, is_first=not self.seats)
        play, agent = kaggle.find_function(world.load())
        if play:
            player = RpsPlayer(play, self.gestures)
        elif agent:
            player = kaggle.AgentPlayer(agent, len(self.gestures), self.throws, self.source.path)
            if not self.workroom:
                self.clear_workroom()
        else:
            raise Forfeit(code="no-play", language="python")
        self.seats.append((None if world.is_self_contained() else world, player))
        is_guess = agent and not kaggle.takes_observation(agent)
        return self.try_out(player) if is_guess else self.gesture_in(player.move())

    def try_out(self, player):
        """A last function that can't open as an agent is more likely a `play` under another name."""
        try:
            answer = player.move()
            if answer in self.gestures:
                return answer
            outcome = {"error": "return " + answer[:LONGEST_ERROR]}
        except Exception as error:
            outcome = describe(error, self.source.is_own)
            self.source.print_error(error)
        name = getattr(player.agent, "__name__", type(player.agent).__name__)
        raise Forfeit(code="no-play", language="python", tried={"name": name[:LONGEST_ERROR], **outcome})

    def gesture_in(self, value):
        text = as_answer(value)
        if text.strip().lower() not in self.gestures:
            raise Forfeit(code="not-a-gesture", text=text[:LONGEST_ERROR])
        return text.strip().lower()

    def clear_workroom(self):
        """Agents keep notes in the current folder, which on Kaggle is each match's own."""
        import shutil
        import tempfile

        previous, self.workroom = self.workroom, tempfile.mkdtemp(dir=os.environ["RPZ_SCRATCH"])
        os.chdir(self.workroom)
        if previous:
            shutil.rmtree(previous, ignore_errors=True)
        for name in os.listdir(self.source.folder):
            if os.fsencode(name) in self.source.text:
                try:
                    os.symlink(os.path.join(self.source.folder, name), name)
                except OSError:
                    pass  # Windows allows links only to some users.


class Lawn:
    """One game on the lawn."""

    def __init__(self, source):
        import json

        self.parse = json.loads
        play = World(source, os.environ["RPZ_SEED"], is_first=True).load().get("play")
        if not callable(play):
            raise Forfeit(code="no-play", language="python")
        self.player = LawnPlayer(play)

    def hear(self, line):
        return " ".join(as_answer(self.player.move(self.parse(line))).split())[:LONGEST_ERROR]
