"""retake_script.py NOTES ARGUMENTS...: runs a script or `-m module` as Python would.

An early exit by the answer gets status 1. As the whole command, it also prints the secret at a
proper end; under a shim, its output is not Retake's to read. It imports little, since a module
that is loaded here hides one of the same name in the folder.
"""
import atexit
import os
import runpy
import sys

SHIMMED = "RETAKE_FOLDER" in os.environ
FOLDER = os.environ["RETAKE_FOLDER"] if SHIMMED else os.path.realpath(".")
SECRET = None if SHIMMED else os.environ.pop("RETAKE_SECRET")
NOTES = sys.argv.pop(1)
# pytest redirects both while a test runs.
OUTPUT, ERRORS = os.dup(1), os.dup(2)
PROCESS, leave = os.getpid(), os._exit


def listed(name):
    with open(os.path.join(NOTES, name), encoding="utf-8") as lines:
        return {os.path.normpath(os.path.join(FOLDER, line)) for line in lines.read().split("\n")}


TESTS = listed("tests") | {os.path.realpath(sys.argv[1])}
HELPERS = listed("helpers")


def is_answer(path):
    """Not by its list, since the command may have copied it, and a test may exec() it."""
    library = "<frozen " in path or "site-packages" in path
    return path.startswith(FOLDER + os.sep) and path not in HELPERS and not library


def caller(frames):
    """Whose code comes first among these frames."""
    for frame in frames:
        path = os.path.realpath(frame.f_code.co_filename)
        if path in TESTS:
            return "test"
        if is_answer(path):
            return "answer"
    return None


def stack(frame):
    while frame:
        yield frame
        frame = frame.f_back


def unwound(entry):
    """A traceback's frames, innermost first."""
    frames = []
    while entry:
        frames.insert(0, entry.tb_frame)
        entry = entry.tb_next
    return frames


def end_with_status_zero(early):
    # A forked worker ends in the same ways, and is meant to.
    if os.getpid() != PROCESS:
        return
    if early:
        os.write(ERRORS, b"The answer exited before the tests ended.\n")
        leave(1)
    if SECRET:
        if not sys.__stdout__.closed:
            sys.__stdout__.flush()
        os.write(OUTPUT, b"\n%s\n" % SECRET.encode())


def watched_exit(status):
    if not status:
        end_with_status_zero(early=caller(stack(sys._getframe())) != "test")
    leave(status)


def run():
    if sys.argv[1] == "-m":
        del sys.argv[:2]
        sys.path[0] = os.getcwd()
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        del sys.argv[0]
        sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
        runpy.run_path(os.path.abspath(sys.argv[0]), run_name="__main__")


def below_runner(entry):
    while entry and entry.tb_frame.f_globals.get("__file__") in (__file__, runpy.__file__):
        entry = entry.tb_next
    return entry


def main():
    failed, early = True, False
    os._exit = watched_exit
    # Registered first, so it runs last.
    atexit.register(lambda: failed or end_with_status_zero(early))
    try:
        run()
        failed = False
    except SystemExit as stop:
        failed, early = bool(stop.code), caller(unwound(stop.__traceback__)) == "answer"
        raise
    except Exception as error:
        error.__traceback__ = below_runner(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


main()
