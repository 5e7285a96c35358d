"""Makes one module of an answer, and of the task's input if that is code to be continued."""
import re
import textwrap
import warnings
from collections import namedtuple

from retake_report import ANSWER_FILE

Program = namedtuple("Program", "source code lines_before")

FUTURE = re.compile(r"^from __future__ import [\w, ]+$", re.M)
DEFINITION = re.compile(r"^([ \t]*)(?:async +)?def +(\w+)", re.M)
FIRST_CODE = re.compile(r"^([ \t]*)[^\s#]", re.M)


def assemble(prompt, answer, entry_point):
    """Raises SyntaxError, with the answer's own line number, if no reading of it compiles."""
    first_error = None
    # Some models' tokenizers put a space before every reply.
    texts = [answer, answer[1:]] if re.match(r" \S", answer) else [answer]
    for before, code in (each for text in texts for each in readings(prompt, text, entry_point)):
        lines_before = before.count("\n")
        try:
            return Program(before + code, compiled(before + code), lines_before)
        except SyntaxError as error:
            error.lineno = (error.lineno or 0) - lines_before
            first_error = first_error or error
    raise first_error


def compiled(source):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return compile(source, ANSWER_FILE, "exec", dont_inherit=True)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error) or "the code is too deeply nested")


def readings(prompt, answer, entry_point):
    """What the answer may have meant, likeliest first, as (text before it, its code)."""
    first = FIRST_CODE.search(answer)
    margin = first.group(1) if first else ""
    stub = ending_in_function(prompt)
    if stub is None:
        yield "", textwrap.dedent(answer) if margin else answer
        return
    name, outer, indent = stub
    prompt = prompt.rstrip() + "\n"
    defined = [m.group(1) for m in DEFINITION.finditer(answer) if m.group(2) in (name, entry_point)]
    # An indented function of the same name is a helper inside a body, if more of the body follows.
    alone = margin in defined and not re.search("^" + margin + r"return\b", answer, re.M)
    whole_class = outer and defined and re.search(r"^class ", answer, re.M)
    if alone or whole_class or (not margin and "" in defined):
        code = textwrap.dedent(answer) if margin else answer
        code = code if whole_class else textwrap.indent(code, outer)
        future = "".join(line + "\n" for line in FUTURE.findall(code))
        # The prompt stays, for its imports and helpers.
        yield future + prompt + indent + "pass\n", FUTURE.sub("", code)
    elif margin or not first:
        yield prompt, answer
        yield prompt, textwrap.indent(textwrap.dedent(answer), indent)
    else:
        yield prompt, textwrap.indent(answer, indent)
        # A reply that was trimmed has lost the indent of its first line alone.
        yield prompt, answer[: first.start()] + indent + answer[first.start() :]


def ending_in_function(prompt):
    """The name, indent and body's indent of the function that the prompt ends in, if it is code."""
    functions = DEFINITION.findall(prompt)
    if not functions:
        return None
    margin, name = functions[-1]
    for indent in (margin + "    ", margin + "  ", margin + "\t"):
        try:
            compiled(prompt.rstrip() + "\n" + indent + "pass\n")
            return name, margin, indent
        except SyntaxError:
            pass
    return None
