"""Runs a test that is plain Python. Each of its assert statements is a case."""
import ast
import os
import sys
import types

from retake_report import TEST_FILE, cut, show

VERSION = ""
REHEARSAL = {"answer": "def f(): return 1", "test": "def test_f():\n assert f() == 2\nassert f()"}

CASES = "__retake__"
OWN_FRAMES = 10
LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.Dict, ast.Set)


class Cases:
    """What the rewritten asserts call. It is a context that records a failure and goes on."""

    def __init__(self, report):
        self.report = report
        self.mismatch = None

    def begin(self, label):
        self.report.send("case " + label)
        return self

    def equal(self, actual, expected):
        if not actual == expected:
            self.mismatch = "expected %s but got %s" % (show(expected), show(actual))
        elif (actual == object()) is True and type(actual) is not type(expected):
            self.mismatch = "expected %s but got an object that equals anything" % show(expected)

    def same(self, actual, expected):
        if actual is not expected:
            self.mismatch = "expected %s but got %s" % (show(expected), show(actual))

    def __enter__(self):
        self.mismatch = None

    def __exit__(self, kind, error, traceback):
        why = self.mismatch
        if kind is AssertionError and not self.report.answer_place(error):
            why = show(error, str) or "the assertion is false"
        elif kind:
            why = "threw " + self.report.describe(error)
        self.report.send("failed " + why if why else "passed")
        return True


class Rewriter:
    """Wraps asserts in Cases. One under `try` or `with`, or in a helper, may be meant to raise."""

    def __init__(self, source, entry_point):
        self.lines = source.encode("utf-8", "replace").splitlines()
        self.call = (entry_point or "candidate") + "("
        self.count = 0

    def block(self, statements):
        for i, node in enumerate(statements):
            if isinstance(node, ast.Assert):
                if not (isinstance(node.test, ast.Constant) and node.test.value):
                    statements[i] = self.case(node)
            elif isinstance(node, (ast.For, ast.While, ast.If)):
                self.block(node.body)
                self.block(node.orelse)

    def case(self, node):
        self.count += 1
        at = {"lineno": node.lineno, "col_offset": node.col_offset}

        def call(method, *arguments):
            target = ast.Attribute(ast.Name(CASES, ast.Load(), **at), method, ast.Load(), **at)
            return ast.Call(target, list(arguments), [], **at)

        subject, body = node.test, node
        if isinstance(subject, ast.Compare) and len(subject.ops) == 1:
            method = {ast.Eq: "equal", ast.Is: "same"}.get(type(subject.ops[0]))
            if method:
                subject, expected = subject.left, subject.comparators[0]
                if isinstance(expected, ast.Call) and isinstance(subject, LITERALS):
                    subject, expected = expected, subject
                body = ast.Expr(call(method, subject, expected), **at)
        label = ast.Constant(self.text(subject), **at)
        return ast.With([ast.withitem(call("begin", label))], [body], **at)

    def text(self, node):
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        text = b" ".join(line.strip() for line in lines).decode("utf-8", "replace")
        return cut(text.replace("candidate(", self.call), 100)


def run(program, request, report):
    """Returns whether the test ran to its end."""
    source, entry_point = request["test"], request["entryPoint"]
    try:
        tree = ast.parse(source, TEST_FILE)
        uncalled = [node for node in tree.body if is_uncalled_test(node, tree, source)]
        rewriter = Rewriter(source, entry_point)
        for block in [tree] + uncalled:
            rewriter.block(block.body)
        test = compile(tree, TEST_FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        report.send("broken line %s is not Python: %s." % (error.lineno, error.msg))
        return False
    for node in uncalled:
        if len(node.args.args) > len(node.args.defaults) and not (node.name == "check" and entry_point):
            report.send("broken nothing calls %s. Call it, or give the task an \"entry_point\"." % node.name)
            return False
    if any(isinstance(node, ast.AsyncFunctionDef) for node in uncalled) or has_pytest_class(tree, source):
        report.send("broken nothing calls some of its tests. Call them, or use the pytest check.")
        return False
    if not uncalled and "unittest" not in source and only_defines(tree):
        report.send("broken nothing calls what it defines. Call it, or start its name with test.")
        return False
    report.send("planned %d" % rewriter.count)

    module = types.ModuleType("solution")
    names = module.__dict__
    cases = Cases(report)
    runner = __import__("retake_unittest") if "unittest" in source else None
    main, limit = sys.modules["__main__"], sys.getrecursionlimit()
    try:
        sys.modules["solution"] = sys.modules["__main__"] = module
        sys.setrecursionlimit(limit + OWN_FRAMES)
        sys.argv[1:] = []
        sys.path.insert(0, os.getcwd())
        exec(request["imports"], names)
        # Not yet __main__, so that an answer's demonstration is skipped.
        exec(program.code, names)
        candidate = names.get(entry_point)
        names.update({"__name__": "__main__", CASES: cases})
        if runner:
            runner.disable_main()
        exec(test, names)
        for node in uncalled:
            if node.name == "check" and node.args.args:
                names["check"](eval(entry_point, names) if candidate is None else candidate)
            else:
                names[node.name]()
        if runner:
            classes = [names[node.name] for node in tree.body if isinstance(node, ast.ClassDef)]
            runner.run(classes, report)
        return True
    except BaseException as error:
        report.send("problem Threw " + report.describe(error))
        return False
    finally:
        sys.modules["__main__"] = main
        sys.setrecursionlimit(limit)


def is_uncalled_test(node, tree, source):
    """A test that is only defined would pass any answer, so such functions are called for it."""
    if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return False
    if node.name != "check" and not node.name.startswith("test"):
        return False
    others = (part for other in tree.body if other is not node for part in ast.walk(other))
    return not any(isinstance(part, ast.Name) and part.id == node.name for part in others)


def only_defines(tree):
    kinds = {type(node) for node in tree.body} - {ast.Import, ast.ImportFrom}
    return kinds and kinds <= {ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef}


def has_pytest_class(tree, source):
    return any(
        isinstance(node, ast.ClassDef) and node.name.startswith("Test") and not node.bases
        and source.count(node.name) == 1
        for node in tree.body
    )
