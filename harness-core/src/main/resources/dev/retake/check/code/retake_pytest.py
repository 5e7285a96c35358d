"""Runs pytest on an answer, or on a task's folder. Each test is a case."""
import base64
import os
import re
import sys

import pytest

from retake_report import ANSWER_FILE, TEST_FILE, frames, show

VERSION = ", pytest " + pytest.__version__
REHEARSAL = {"answer": "f = 1", "test": "def test_a(): assert f\ndef test_b(): assert [f] == [2]"}

OPTIONS = ["-q", "-s", "--tb=no", "--no-header", "--no-summary", "-p", "no:cacheprovider"]
# Only a folder's own settings could ask for these, and each takes time to set up.
UNUSED_PLUGINS = "doctest junitxml pastebin stepwise setuponly setupplan faulthandler freeze_support"


class Plugin:
    def __init__(self, report, in_folder):
        self.report = report
        self.in_folder = in_folder
        self.root = os.getcwd() + os.sep
        self.left = self.passed = 0
        self.failed = False

    def pytest_collection_finish(self, session):
        self.left = len(session.items)
        self.report.send("planned %d" % self.left)

    def pytest_runtest_logstart(self, nodeid):
        self.why = None
        self.skipped = False
        self.report.send("case " + show(nodeid.partition("::")[2], str))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call):
        outcome = (yield).get_result()
        error = call.excinfo.value if call.excinfo else None
        place = self.answer_place(error) if error else ""
        # An answer may not skip the tests that it can't pass.
        dodged = place and isinstance(error, (pytest.skip.Exception, pytest.xfail.Exception))
        if outcome.failed or dodged:
            self.why = self.why or self.explain(error, place, outcome)
        self.skipped |= outcome.skipped

    def pytest_runtest_logfinish(self):
        self.left -= 1
        self.failed |= bool(self.why)
        self.passed += not self.why and not self.skipped
        self.report.send("failed " + self.why if self.why else "skipped" if self.skipped else "passed")

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self):
        outcome = (yield).get_result()
        if outcome.skipped:
            self.problem("A whole test file was skipped: " + show(outcome.longrepr[2], str))

    def pytest_exception_interact(self, call):
        if call.when == "collect":
            error = call.excinfo.value
            error = error.__cause__ or error
            if not self.in_folder and isinstance(error, SyntaxError) and TEST_FILE in str(error.filename):
                self.report.send("broken it is not Python: %s in %r." % (error.msg, (error.text or "").strip()))
            self.problem("Threw " + self.report.describe(error, self.answer_place(error)))

    def pytest_internalerror(self, excinfo):
        self.problem("Threw " + self.report.describe(excinfo.value, self.answer_place(excinfo.value)))

    def problem(self, text):
        self.failed = True
        self.report.send("problem " + text)

    def explain(self, error, place, outcome):
        if error is None:
            return show(outcome.longrepr, str, 200)
        if isinstance(error, AssertionError) and not place:
            return show(str(error).partition("\n")[0], str, 200) or "the assertion is false"
        return "threw " + self.report.describe(error, place)

    def answer_place(self, error):
        for file, line in frames(error):
            name = file[len(self.root) :] if file.startswith(self.root) else None
            if name == ANSWER_FILE and line > self.report.lines_before_answer:
                return " on line %d of the answer" % (line - self.report.lines_before_answer)
            if name and name != ANSWER_FILE and not is_test_file(name):
                return " on line %d of %s" % (line, name)
        return ""


def is_test_file(name):
    *folders, file = name.split(os.sep)
    named = file.startswith(("test_", "conftest.")) or file.endswith("_test.py")
    return named or "test" in folders or "tests" in folders


def write(name, content):
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "wb") as file:
        file.write(content)


def run(program, request, report):
    """Returns whether every test was run."""
    files, test = request["files"], request["test"]
    for name, (content, executable) in files.items():
        write(name, base64.b64decode(content))
        os.chmod(name, 0o755 if executable else 0o644)
    if not files:
        write(ANSWER_FILE, program.source.encode("utf-8", "replace"))
        # Found by pytest before any settings that lie above an unisolated folder.
        write("pytest.ini", b"")
        test = with_names(with_calls(test, request["entryPoint"]), request["imports"])
    if test:
        write(TEST_FILE, test.encode("utf-8", "replace"))
    unused = [] if files else ["-pno:" + name for name in UNUSED_PLUGINS.split()]
    plugin = Plugin(report, bool(files))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path.insert(0, os.getcwd())
    try:
        status = pytest.main(OPTIONS + unused, [plugin])
    except BaseException as error:
        plugin.problem("Threw " + report.describe(error, plugin.answer_place(error)))
        return False
    finally:
        # The answers that are forked after a rehearsal must not find its modules.
        for name in (ANSWER_FILE, TEST_FILE):
            sys.modules.pop(name[: -len(".py")], None)
        sys.path_importer_cache.pop(plugin.root[:-1], None)
    if not plugin.failed:
        if status == pytest.ExitCode.NO_TESTS_COLLECTED and not files:
            report.send("broken pytest found no test in it.")
        elif status != pytest.ExitCode.OK or plugin.left or not plugin.passed:
            plugin.problem("pytest ended with status %d after %d tests had passed" % (status, plugin.passed))
    return plugin.left == 0


def with_calls(test, entry_point):
    """Makes a pytest test of a HumanEval or MBPP one, which pytest would not find."""
    if re.search(r"^\s*(async +)?def test|TestCase", test, re.M):
        return test
    if entry_point and re.search(r"^def check\(", test, re.M):
        return test + "\ndef test_check():\n    check(__import__('solution').%s)\n" % entry_point
    # Its asserts run when it is imported.
    return test + "\ndef test_asserts():\n    pass\n" if re.search("^assert", test, re.M) else test


def with_names(test, imports):
    """Lets a test use the answer's names without importing them."""
    if re.search(r"^\s*(from|import) +(solution|__future__)\b", test, re.M):
        return test
    share = (
        "exec(%r); globals().update((k, v) for k, v in vars(__import__('solution')).items()"
        " if not k.lower().startswith(('test', 'pytest', '__')))"
    )
    return share % imports + "\n" + test
