"""Judges Python answers inside the sandbox: retake_main.py (tests | pytest) (once | FOLDER_MB)."""
import _thread
import json
import os
import signal
import sys

import retake_program
from retake_report import DONE, Report

MARKER_LENGTH = 36
LENGTH_DIGITS = 10


def read(count):
    # Unbuffered, so that no part of another answer's request is ever in this process.
    chunks = []
    while count:
        chunk = os.read(0, min(count, 1 << 16))
        if not chunk:
            os._exit(0)
        chunks.append(chunk)
        count -= len(chunk)
    return b"".join(chunks)


def judge(runner, prepare):
    """Runs one request. `prepare` is given it just before the answer's code runs."""
    marker = read(MARKER_LENGTH)
    request = json.loads(read(int(read(LENGTH_DIGITS))))
    report = Report(marker, os.dup(1))
    proof = request.pop("proof")
    prepare(request)
    empty = os.open(os.devnull, os.O_RDONLY)
    os.dup2(empty, 0)
    os.dup2(1, 2)
    report.send("started")
    report.send("version " + sys.version.split()[0] + runner.VERSION)
    if run(runner, request, report):
        report.send("proof " + proof)
    return report


def run(runner, request, report):
    try:
        program = retake_program.assemble(request["input"], request["answer"], request["entryPoint"])
    except SyntaxError as error:
        report.compile_error(error.lineno, error.msg)
        return False
    report.lines_before_answer = program.lines_before
    return runner.run(program, request, report)


def once(runner):
    # Ctrl-C must end the process, and not pass for an exception that the answer threw.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    requests = os.dup(0)
    leave = os._exit

    def leave_with_retake():
        os.read(requests, 1)
        leave(1)

    report = judge(runner, lambda request: _thread.start_new_thread(leave_with_retake, ()))
    report.write(DONE % 0)
    # Stay, so that Retake can find and end whatever the answer started.
    leave_with_retake()


def serve(runner, folder_mb):
    import retake_server

    def rehearse():
        with open(os.devnull, "wb") as nowhere:
            request = dict(runner.REHEARSAL, input="", entryPoint="", imports="", files={})
            run(runner, json.loads(json.dumps(request)), Report(b"", nowhere.fileno()))

    retake_server.serve(rehearse, lambda: judge(runner, retake_server.limit), folder_mb)


def main(kind, mode):
    runner = __import__("retake_" + kind)
    if mode == "once":
        once(runner)
    else:
        serve(runner, int(mode))


main(*sys.argv[1:])
