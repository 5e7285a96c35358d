"""Runs a script or `-m module` as Python would, and prints the secret unless it was cut short."""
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


def main():
    secret, output = os.environ.pop("RETAKE_SECRET"), os.dup(1)
    folder, script = os.path.realpath("."), os.path.realpath(sys.argv[1])
    ended = False

    # Registered first, so it prints last.
    @atexit.register
    def prove():
        if ended:
            if not sys.__stdout__.closed:
                sys.__stdout__.flush()
            os.write(output, b"\n%s\n" % secret.encode())

    try:
        run()
        ended = True
    except SystemExit as stop:
        frames = traceback.extract_tb(below_runner(stop.__traceback__))
        ended = not stop.code and not any(is_answer(f.filename, folder, script) for f in frames)
        raise
    except Exception as error:
        error.__traceback__ = below_runner(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


main()
