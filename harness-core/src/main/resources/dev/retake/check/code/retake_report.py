"""Sends Retake what happens to each case, as it happens."""
from os import write

ANSWER_FILE = "solution.py"
TEST_FILE = "test_solution.py"
DONE = b"\n\x04done %d\n"


def cut(text, length):
    text = text.replace("\r", "").replace("\n", " ")
    return text if len(text) <= length else text[:length] + "..."


def show(value, convert=repr, length=100):
    try:
        return cut(convert(value), length)
    except Exception:
        return "a " + type(value).__name__ + " that can't be printed"


def frames(error):
    """The file and line of each frame of an exception, innermost first."""
    found = []
    entry = error.__traceback__
    while entry:
        found.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno or 0))
        entry = entry.tb_next
    return found[::-1]


class Report:
    def __init__(self, marker, output):
        self.marker = marker
        self.output = output
        self.lines_before_answer = 0

    def write(self, data):
        write(self.output, data)

    def send(self, event):
        self.write(self.marker + cut(event, 600).encode("utf-8", "backslashreplace") + b"\n")

    def compile_error(self, line, message):
        self.send("problem Compile error on line %d of the answer: %s" % (max(line or 1, 1), message))

    def answer_place(self, error):
        """Where in the answer an exception arose; empty if it arose elsewhere."""
        for file, line in frames(error):
            if file == ANSWER_FILE and line > self.lines_before_answer:
                return " on line %d of the answer" % (line - self.lines_before_answer)
        return ""

    def describe(self, error, place=None):
        message = show(error, str, 200)
        if place is None:
            place = self.answer_place(error)
        in_test = (" on line %d of the test" % n for file, n in frames(error) if file == TEST_FILE)
        return type(error).__name__ + (": " + message if message else "") + (place or next(in_test, ""))
