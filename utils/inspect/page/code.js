// Lines of C and Objective-C, lightly coloured.

const KEYWORDS =
    "return|if|else|for|while|do|switch|case|struct|static|typedef|const|__block|__weak|__strong";
const TOKENS = new RegExp([
  /(\/\/.*|\/\*.*?\*\/)/,
  /(@?"(?:\\.|[^"\\])*")/,
  new RegExp(String.raw`(@[a-z]\w*|^\s*#\s*\w+|\b(?:${KEYWORDS})\b)`),
  /\b(_?objc_\w+|_Block_\w+)/,
].map((pattern) => pattern.source).join("|"), "g");
const TOKEN_STYLES = ["comment", "string", "keyword", "runtime"];

function coloured(line) {
  const parts = [];
  let end = 0;
  for (const match of line.matchAll(TOKENS)) {
    const style = TOKEN_STYLES[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(end, match.index), el(`span.${style}`, match[0]));
    end = match.index + match[0].length;
  }
  return [parts, line.slice(end)];
}

// A line that wraps goes on below its own indentation.
function codeLine(number, text) {
  const indent = Math.min(text.search(/\S|$/), 16) + 4;
  return el("div.line", el("span.gutter", number),
      el("span.text", {style: `padding-left:${indent}ch;text-indent:-${indent}ch`}, coloured(text)));
}

const codeBlock = (text) => el("pre", text.split("\n").map((line) => el("div", coloured(line))));
