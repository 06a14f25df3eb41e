// The isa and superclass diagram: the root on top, classes on the left, metaclasses on the right.

const KNOWN_ROOTS = ["NSObject", "NSProxy"];
const MOST_ROWS = 7;
const NAME_COLUMNS = 24;

// From the root down. A row without a class stands for classes that are not drawn.
function diagramRows(cls, now) {
  const rows = lineage(cls, now).map((next) => ({cls: next, text: next.name}));
  const top = rows.at(-1).cls;
  if (top.origin === "external" && !KNOWN_ROOTS.includes(top.name)) rows.push({text: "up to the root"});
  const extra = rows.length - MOST_ROWS + 1;
  if (extra > 1) rows.splice(MOST_ROWS - 3, extra, {text: `${extra} more`});
  return rows.reverse();
}

// A long name takes several lines: two names may differ only at their ends.
const nameLines = (name) => name.match(new RegExp(`.{1,${NAME_COLUMNS}}`, "gu")) ?? [""];

// The boxes that the event at `now` is about are filled in.
function diagram(cls, now) {
  const rows = diagramRows(cls, now);
  const event = events[now];
  const lit = new Set(
      [event, ...event?.searched ?? []].map((e) => e && sideKey(e.classId, e.metaclass)));
  const names = rows.map((row) => nameLines(row.text));
  const columns = Math.max(12, ...names.map((lines) => [...lines[0]].length));
  const [LINE, TOP] = [15, 34];
  const WIDTH = Math.ceil(columns * 7.3) + 16;
  const HEIGHT = 13 + LINE * Math.max(...names.map((lines) => lines.length));
  const [INSTANCE, CLASS, META] = [1, 110, 110 + WIDTH + 42];
  const y = (row) => TOP + row * (HEIGHT + 24);
  const middle = (row) => y(row) + HEIGHT / 2;
  const arrow = (tint, d) => svg("path", {class: tint, d, "marker-end": `url(#${tint})`});
  const label = (x, top, text) => svg("text", {class: "label", x, y: top}, text);
  const box = (x, row, width, classNames, lines, target) =>
    svg(target?.key ? "a" : "g", {class: classNames, href: target?.key && classLink(target)},
        svg("rect", {x, y: y(row), width, height: HEIGHT, rx: 6}),
        lines.map((line, i) => svg("text",
            {x: x + width / 2, y: middle(row) + 4 + LINE * (i - (lines.length - 1) / 2)}, line)));
  const marker = (tint) =>
    svg("marker", {id: tint, class: tint, viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6,
                   markerHeight: 6, orient: "auto"}, svg("path", {d: "M0 0L8 4L0 8z"}));

  const last = rows.length - 1;
  const right = META + WIDTH;
  const parts = rows.map((row, i) => {
    const isKnown = row.cls && row.cls.origin !== "external";
    const state = (side) => [
      !isKnown ? "elsewhere" : report.run && !isRealized(row.cls, SIDES[side], now) ? "unrealized" : "",
      i === last ? "selected" : "", row.cls && lit.has(sideKey(row.cls.id, side)) ? "lit" : "",
    ].join(" ");
    return [
      box(CLASS, i, WIDTH, `ro ${state(0)}`, names[i], row.cls),
      box(META, i, WIDTH, `meta ${state(1)}`, names[i], row.cls),
      arrow("meta", `M${CLASS + WIDTH} ${middle(i)}H${META}`),
      label(CLASS + WIDTH + 19, middle(i) - 5, "isa"),
      i > 0 && [
        [CLASS, META].map((x) => arrow("plain", `M${x + WIDTH / 2} ${y(i)}V${y(i - 1) + HEIGHT}`)),
        label(CLASS + WIDTH / 2 + 36, y(i) - 8, "superclass"),
        // Each metaclass's isa is the root metaclass; their arrows join.
        i === 1 ? arrow("meta", `M${right} ${middle(i)}h26V${middle(0) + 7}h-26`)
                : svg("path", {class: "meta", d: `M${right} ${middle(i)}h26V${middle(i - 1)}`}),
      ],
    ];
  });
  const height = y(last) + HEIGHT + 20;
  return svg("svg", {viewBox: `0 0 ${right + 50} ${height}`, width: right + 50, role: "img",
                     "aria-label": `isa and superclass pointers of ${cls.name}`},
      svg("defs", {}, marker("plain"), marker("meta")), parts,
      box(INSTANCE, last, 72, "plain", ["instance"]),
      arrow("meta", `M${INSTANCE + 72} ${middle(last)}H${CLASS}`),
      label(INSTANCE + 88, middle(last) - 5, "isa"),
      // The root metaclass is its own isa, and a subclass of the root class.
      arrow("meta", `M${right - 16} ${y(0)}v-12h42V${middle(0) - 5}h-26`),
      label(right + 38, middle(0) + 5, "isa"),
      arrow("plain", `M${META + WIDTH / 2} ${y(0)}v-18H${CLASS + WIDTH - 30}V${y(0)}`),
      label(META, y(0) - 22, "superclass"),
      arrow("plain", `M${CLASS + 24} ${y(0)}v-18`), label(CLASS + 24, y(0) - 22, "nil"),
      label(CLASS + WIDTH / 2, height - 4, "classes"),
      label(META + WIDTH / 2, height - 4, "metaclasses"));
}
