"""Runs a script or `-m module` as Python would, and tells whether the answer cut it short.

As the whole command, it prints the secret at a proper end. Under a shim, where its output is not
Retake's to read, it changes the status of an early exit to 1.
"""
import atexit
import os
import re
import runpy
import sys
import traceback

NOT_THE_ANSWER = re.compile(r"(^|[\W_])(tests?|conftest|site-packages)[\W_]|^<frozen")


def is_answer(file, folder, script):
    path = os.path.realpath(file)
    inside = path.startswith(folder + os.sep) and path != script
    return inside and not NOT_THE_ANSWER.search(path[len(folder) + 1 :])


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


def prove_at_exit(ended):
    secret, output = os.environ.pop("RETAKE_SECRET"), os.dup(1)

    # Registered first, so it prints last.
    @atexit.register
    def prove():
        if ended():
            if not sys.__stdout__.closed:
                sys.__stdout__.flush()
            os.write(output, b"\n%s\n" % secret.encode())


def fail_at_early_exit(ended, from_answer):
    # pytest redirects the standard error while a test runs.
    leave, process, errors = os._exit, os.getpid(), os.dup(2)

    def fail_if(early):
        # A forked worker ends in the same ways, and is meant to.
        if early and os.getpid() == process:
            os.write(errors, b"The answer exited before the tests ended.\n")
            leave(1)

    def watched_exit(status):
        fail_if(from_answer(traceback.extract_stack()))
        leave(status)

    os._exit = watched_exit
    atexit.register(lambda: fail_if(not ended()))


def main():
    shimmed = "RETAKE_FOLDER" in os.environ
    folder = os.environ["RETAKE_FOLDER"] if shimmed else os.path.realpath(".")
    script = os.path.realpath(sys.argv[1])
    cut_short = False

    def from_answer(frames):
        return any(is_answer(frame.filename, folder, script) for frame in frames)

    if shimmed:
        fail_at_early_exit(lambda: not cut_short, from_answer)
    else:
        prove_at_exit(lambda: not cut_short and not failed)

    failed = True
    try:
        run()
        failed = False
    except SystemExit as stop:
        failed = bool(stop.code)
        cut_short = not failed and from_answer(traceback.extract_tb(below_runner(stop.__traceback__)))
        raise
    except Exception as error:
        error.__traceback__ = below_runner(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


main()
