"""Runs the unittest classes of a plain test. Each of their methods is a case."""
import unittest

from retake_report import show


class Result(unittest.TestResult):
    def __init__(self, report):
        super().__init__()
        self.report = report
        self.errors_here = None

    def startTest(self, test):
        self.errors_here = []
        self.report.send("case " + test.id().rpartition(".")[2])

    def stopTest(self, test):
        self.report.send("failed " + self.errors_here[0] if self.errors_here else "passed")
        self.errors_here = None

    def addError(self, test, error):
        self.note("threw " + self.report.describe(error[1]))

    def addFailure(self, test, error):
        self.note(show(error[1], str, 200))

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):
        # Only a decorator may skip, or an answer could skip whichever test it can't pass.
        parts = (test, getattr(test, getattr(test, "_testMethodName", ""), None))
        if not any(getattr(part, "__unittest_skip__", False) for part in parts):
            self.note("was skipped: " + reason)

    def addUnexpectedSuccess(self, test):
        self.note("was expected to fail")

    def note(self, why):
        if self.errors_here is None:
            self.report.send("problem Setting up or tearing down " + why)
        else:
            self.errors_here.append(why)


def disable_main():
    """unittest.main() would exit, which is never a pass."""
    unittest.main = lambda *arguments, **options: None


def run(classes, report):
    load = unittest.defaultTestLoader.loadTestsFromTestCase
    suite = unittest.TestSuite(load(each) for each in classes if issubclass(each, unittest.TestCase))
    suite.run(Result(report))
