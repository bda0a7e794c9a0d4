"""Runs a file as a program, and if it ends without having read its input, tells the arena what it is instead."""

import io
import os
import sys

from . import kaggle
from .source import OwnLoader, is_installed, nested_in, notice

MOST_HELD = 100_000
# A bot that names one of these may keep something outside its globals, where its other matches would find it.
SHARED_THINGS = {
    *("open", "write_text", "write_bytes", "tempfile", "shelve", "sqlite3", "numpy", "builtins"),
    *("threading", "_thread", "multiprocessing", "subprocess", "fork", "system", "popen", "posix_spawn"),
}


class Gate:
    """Holds back what is printed until the input is read, since only then is it known to be an answer."""

    def __init__(self, is_holding):
        self.has_read = False
        self.is_holding = is_holding
        self.held = bytearray()
        is_input_waiting(None)

    def open(self):
        self.has_read = True
        self.is_holding = False
        if self.held:
            os.write(1, self.held)
            self.held.clear()

    def is_unread(self):
        # Not every way to read goes through sys.stdin.
        if not self.has_read and not is_input_waiting(0):
            self.open()
        return not self.has_read

    def install(gate):
        class Input(io.FileIO):
            def readinto(self, buffer):
                gate.open()
                return super().readinto(buffer)

            def readall(self):
                gate.open()
                return super().readall()

        class Output(io.FileIO):
            def write(self, data):
                if not (gate.is_holding and gate.is_unread()):
                    return super().write(data)
                gate.held += data[: MOST_HELD - len(gate.held)]
                return len(data)

        def like(stream, raw):
            return io.TextIOWrapper(raw, stream.encoding, stream.errors, write_through=True)

        sys.stdin = like(sys.stdin, io.BufferedReader(Input(0, closefd=False)))
        sys.stdout = like(sys.stdout, Output(1, "w", closefd=False))


def is_input_waiting(seconds):
    if os.name == "nt":
        return True
    import select

    return bool(select.select([0], [], [], seconds)[0])


def run_as_main(source):
    try:
        exec(source.code, vars(source.new_module("__main__")))
    except Exception as error:
        source.print_error(error)
        sys.exit(1)


def audition(source):
    gate = Gate(is_holding=any(word in source.text for word in (b"def ", b"lambda", b"play")))
    gate.install()
    modules_before = set(sys.modules)
    names = vars(source.new_module("__main__"))
    failure = None
    try:
        exec(source.code, names)
    except (Exception, SystemExit) as error:
        failure = error
    has_failed = failure is not None and not (isinstance(failure, SystemExit) and not failure.code)
    if not has_failed:
        wait_for_threads()

    if gate.is_unread():
        sys.stderr.buffer.write(gate.held)
        play, agent = kaggle.find_function(names)
        # What failed may be a trial under `if __name__ == "__main__"`, which a function bot never runs again.
        if play or (agent and (not has_failed or kaggle.takes_observation(agent))):
            is_solitary = agent or shares_things(source) or uses_packages(set(sys.modules) - modules_before)
            return leave(notice(style="solitary" if is_solitary else "function"))
        if not has_failed:
            return leave(notice(code="no-play", language="python"))
    if isinstance(failure, SystemExit):
        raise failure
    if failure:
        source.print_error(failure)
        sys.exit(1)


def wait_for_threads():
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if not thread.daemon and thread is not threading.main_thread() and "ThreadPool" not in thread.name:
            thread.join()


def shares_things(source):
    loaders = [getattr(module, "__dict__", {}).get("__loader__") for module in list(sys.modules.values())]
    files = [source.code, *(loader.get_code(loader.name) for loader in loaders if isinstance(loader, OwnLoader))]
    return any(not SHARED_THINGS.isdisjoint(code.co_names) for file in files for code in [file, *nested_in(file)])


def uses_packages(names):
    paths = [getattr(sys.modules[name], "__file__", None) or "" for name in names]
    return any(is_installed(path) and "-packages" in path for path in paths)


def leave(line):
    os.write(1, line)
    os._exit(0)
