// A source file beside its C. The C scrolls with the page, and the source stays in view next to it.
// Pointing at a line of either marks its counterpart, and choosing it brings that into view.

// Each file of each listing, with the listing's lines of C.
const sourceFiles = report.images.flatMap((image) => (image.listing?.files ?? []).map(
    (file, index) => ({...file, index, listing: image.listing})));

const sourceLink = (file, line) => `#source/${sourceFiles.indexOf(file)}${line ? `:${line}` : ""}`;

function linkToSource({file: path, line}) {
  const file = sourceFiles.find((next) => next.path === path);
  const text = `${fileName(path)}:${line}`;
  return file ? el("a", {href: sourceLink(file, line)}, text) : text;
}

// A line of source stands for the C of the statements that start on it, or else of the narrowest one
// that runs across it. Returns, for each line's number, the indexes of that C.
function linksFromSource(file) {
  const starts = new Map(), across = new Map();
  file.listing.lines.forEach(
      (line, index) => line.file === file.index && addTo(starts, line.line, index));
  const length = (first) =>
    starts.get(first).reduce((last, i) => Math.max(last, file.listing.lines[i].endLine), first) - first;
  const widestFirst =
      [...starts.keys()].map((first) => [first, length(first)]).sort((a, b) => b[1] - a[1]);
  for (const [first, more] of widestFirst)
    for (let line = first; line <= first + more; line++) across.set(line, starts.get(first));
  return new Map([...across, ...starts]);
}

function sourceView(place = "0") {
  const [fileNumber, firstLine] = place.split(":").map(Number);
  const file = sourceFiles[fileNumber];
  if (!file) return notFound("source file", place);
  const c = file.listing.lines;
  const links = linksFromSource(file);
  const isOurs = (line) => line.file === file.index;
  const withARC = new Set(c.filter((line) => isOurs(line) && line.arc).map((line) => line.line));

  const left = file.lines.map((text, i) => codeLine(i + 1, text));
  const right = c.map((line, i) =>
    codeLine(isOurs(line) && line.line !== c[i - 1]?.line && line.line, line.text));
  const sourcePane = el("div.lines", {tabindex: "0", "aria-label": "Source"}, left);
  const cPane = el("div.lines", {"aria-label": "C"}, right);

  const marked = {hover: [], chosen: []};
  const mark = (how, number) => {
    for (const row of marked[how]) row.classList.remove(how);
    const indexes = links.get(number) ?? [];
    const first = c[indexes[0]];
    const statement = first ? left.slice(first.line - 1, Math.max(first.endLine, number)) : [];
    marked[how] = [...statement, ...indexes.map((index) => right[index])];
    for (const row of marked[how]) row.classList.add(how);
  };
  const showSource = (number) => {
    const top = left[number - 1].offsetTop - sourcePane.scrollTop;
    if (top < 0 || top > sourcePane.clientHeight - 40)
      sourcePane.scrollTop += top - sourcePane.clientHeight / 3;
  };
  const showC = (number) => right[links.get(number)?.[0]]?.scrollIntoView({block: "center"});
  let chosen = 0;
  const choose = (number, ...reveal) => {
    chosen = number;
    mark("chosen", number);
    history.replaceState(history.state, "", sourceLink(file, number));
    reveal.forEach((show) => show(number));
  };
  const connect = (row, number, show, hasARC) => {
    row.classList.add("linked");
    row.classList.toggle("arc", hasARC);
    row.onmouseenter = () => mark("hover", number);
    row.onmouseleave = () => mark("hover", 0);
    row.onclick = () => getSelection().isCollapsed && choose(number, show);
  };
  left.forEach((row, i) => links.has(i + 1) && connect(row, i + 1, showC, withARC.has(i + 1)));
  c.forEach((line, i) => {
    const other = sourceFiles.find((next) => next.listing === file.listing && next.index === line.file);
    if (isOurs(line)) connect(right[i], line.line, showSource, Boolean(line.arc));
    else if (other)
      replaceContents(right[i].firstChild,
          el("a", {href: sourceLink(other, line.line), title: `${other.path}:${line.line}`}, "↗"));
  });

  const numbers = [...links.keys()].filter((n) => left[n - 1]).sort((a, b) => a - b);
  const view = el("div.split",
      el("section.card.pane.source",
         el("h3", sourceFiles.length === 1 ? file.path : el("nav.files", sourceFiles.map((next) =>
           el("a", {href: sourceLink(next), title: next.path, "aria-current": next === file && "page"},
              fileName(next.path))))), sourcePane),
      el("section.card.pane",
         el("h3", "What it compiles to, as C",
            legend([["ro", "chosen line (click, or ← →)"],
                    ...withARC.size ? [["rw_ext", "ARC inserted a call"]] : []])),
         cPane));
  view.onShown = () => left[firstLine - 1] && choose(firstLine, showSource, showC);
  view.onArrow = (by) => {
    const next = by > 0 ? numbers.find((n) => n > chosen) : numbers.findLast((n) => n < chosen);
    if (next) choose(next, showSource, showC);
  };
  return view;
}
