// The change from one answer to the next, by lines.

const DIFF_CONTEXT = 3;

// Each line as [tag, text]: "span" if it stayed, "del" if it went, "ins" if it came.
function changedLines(before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const width = now.length + 1;
  // At each pair of places, the longest run of lines that both have from there on.
  const common = new Uint16Array((old.length + 1) * width);
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      const at = i * width + j;
      common[at] = old[i] === now[j] ? common[at + width + 1] + 1 : Math.max(common[at + width], common[at + 1]);
    }
  }
  const lines = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) {
      lines.push(["span", old[i++]]);
      j++;
    } else if (j === now.length || (i < old.length && common[(i + 1) * width + j] >= common[i * width + j + 1])) {
      lines.push(["del", old[i++]]);
    } else {
      lines.push(["ins", now[j++]]);
    }
  }
  return lines;
}

function diffView(before, after) {
  const lines = changedLines(before, after);
  const nearChange = (at) =>
    lines.slice(Math.max(0, at - DIFF_CONTEXT), at + DIFF_CONTEXT + 1).some(([tag]) => tag !== "span");
  return el("pre", { class: "diff" }, lines.map(([tag, text], at) =>
    nearChange(at) ? el(tag, {}, text) : (at === 0 || nearChange(at - 1)) && el("i", {}, "⋯")));
}
