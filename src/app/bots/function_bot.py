"""How a Python function plays. It touches no file, process or pipe, so the arena and the browser can share it."""

import os

LONGEST_ERROR = 300
TAKES_ANY_NUMBER = 0x04  # inspect.CO_VARARGS: importing inspect takes longer than starting Python


class History(list):
    """Throws as a bot is handed them. Copying them for each move would make a long match quadratic."""

    is_changed = False


def _noting_change(change):
    def method(self, *arguments, **options):
        self.is_changed = True
        return change(self, *arguments, **options)

    return method


for _name in "append clear extend insert pop remove reverse sort __delitem__ __iadd__ __imul__ __setitem__".split():
    setattr(History, _name, _noting_change(getattr(list, _name)))


def run_file(code, names):
    try:
        exec(code, names)
    except SystemExit as ending:
        # A file that ends with `exit()` has ended like any other.
        if ending.code:
            raise


def code_of(function):
    """A decorator that passes everything on is looked through."""
    code = getattr(function, "__code__", None)
    passes_on = code is not None and code.co_flags & TAKES_ANY_NUMBER and not code.co_argcount
    return code_of(function.__wrapped__) if passes_on and hasattr(function, "__wrapped__") else code


def count_parameters(function):
    """How many arguments it takes by position, or None if it has no limit or won't say."""
    code = code_of(function)
    if code is None or code.co_flags & TAKES_ANY_NUMBER:
        return None
    return code.co_argcount - hasattr(function, "__self__")


def check_parameters(play, fewest, most, wanted):
    """A call that doesn't fit would fail outside the bot's file, and so at no line of it."""
    count, code = count_parameters(play), code_of(play)
    defaults = getattr(getattr(play, "__wrapped__", play), "__defaults__", None) or ()
    if count is not None and not fewest <= count <= most + len(defaults):
        raise SyntaxError("play must take " + wanted, (code.co_filename, code.co_firstlineno, 1, None))


class RpsPlayer:
    """One match of `play(mine, theirs)` or `play(mine, theirs, gestures)`."""

    def __init__(self, play, gestures):
        self.play = play
        self.gestures = gestures
        self.parameters = count_parameters(play)
        check_parameters(play, 2, 3, "(mine, theirs) or (mine, theirs, gestures)")
        self.record = ([], [])
        self.mine, self.theirs = History(), History()

    def move(self):
        if self.mine.is_changed or self.theirs.is_changed:
            self.mine, self.theirs = map(History, self.record)
        if self.parameters is not None and self.parameters > 2:
            return self.play(self.mine, self.theirs, list(self.gestures))
        return self.play(self.mine, self.theirs)

    def saw(self, mine, theirs, append=list.append):
        append(self.record[0], mine)
        append(self.record[1], theirs)
        append(self.mine, mine)
        append(self.theirs, theirs)


class LawnPlayer:
    """One game of `play(state, level)` or `play(state)`."""

    def __init__(self, play):
        check_parameters(play, 1, 2, "(state, level)")
        self.play = play
        self.level = None

    def move(self, prompt):
        self.level = prompt.get("level", self.level)
        if count_parameters(self.play) == 1:
            return self.play(prompt["state"])
        return self.play(prompt["state"], self.level)


def as_answer(value):
    """What a function returned, as the line that it stands for."""
    return value if isinstance(value, str) else repr(value)


def describe(error, is_own):
    """An exception's words, and its last line in a file for which `is_own(path)` holds."""
    place = {}
    frames = error.__traceback__
    while frames:
        path = frames.tb_frame.f_code.co_filename
        if is_own(path):
            place = {"file": os.path.basename(path), "line": frames.tb_lineno}
        frames = frames.tb_next
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno and is_own(error.filename):
        place, words = {"file": os.path.basename(error.filename), "line": error.lineno}, error.msg
    name = type(error).__name__
    return {"error": (f"{name}: {words}" if words else name)[:LONGEST_ERROR], **place}
