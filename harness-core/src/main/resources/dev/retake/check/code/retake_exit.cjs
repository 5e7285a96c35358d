// Loaded first by Node, which then fails if the answer ends a process that runs tests.
"use strict";
const fs = require("fs");
const path = require("path");
const url = require("url");

const { RETAKE_FOLDER: folder, RETAKE_NOTES: notes } = process.env;

function listed(name) {
  const lines = fs.readFileSync(path.join(notes, name), "utf8").split("\n");
  return new Set(lines.map((line) => path.join(folder, line)));
}

/** The files on the stack, innermost first. */
function callers() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  Error.prepareStackTrace = (error, frames) => frames.map((frame) => String(frame.getFileName()));
  const names = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return names.map((name) => (name.startsWith("file:") ? url.fileURLToPath(name) : name));
}

function answerCutsTestsShort(tests, answers) {
  const stack = callers();
  const main = process.mainModule ? process.mainModule.filename : process.argv[1];
  const inUse = [...stack, main, ...Object.keys(require.cache)];
  const caller = stack.find((file) => tests.has(file) || answers.has(file));
  // The main script is either what runs the tests, or the answer as a program of its own.
  return answers.has(caller) && caller !== main && inUse.some((file) => tests.has(file));
}

if (folder && notes) {
  // Read now, since a test may replace fs.readFileSync.
  const tests = listed("tests");
  const answers = listed("answers");
  // The listeners of process.exit() run within that call. One that is added later may set a status.
  process.on("exit", (status) => {
    if (!status && answerCutsTestsShort(tests, answers)) {
      fs.writeSync(2, "The answer exited before the tests ended.\n");
      process.reallyExit(1);
    }
  });
}
