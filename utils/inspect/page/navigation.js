// The address's fragment names the view: #timeline, #class/Shop, #step/12, #source/0:31.
//
// A view may return a node with `onShown`, which is called once it is in the page, and `onArrow`,
// which gets -1 and 1 for the left and right keys.

const counted = (title, list) => [title, el("span.count", ` (${list.length.toLocaleString("en")})`)];

const VIEWS = [
  sourceFiles.length > 0 && {name: "source", title: "Source and C", draw: sourceView},
  report.run && {name: "timeline", title: "Timeline", draw: timelineView},
  events.length > 0 && {name: "step", title: "Steps", draw: stepView},
  report.run && "objectsMade" in report.run &&
      {name: "objects", title: counted("Objects", report.objects), draw: objectsView},
  {name: "class", title: classes.length > 0 && counted("Classes", classes), draw: classView},
  report.conflicts.length > 0 &&
      {name: "conflicts", title: counted("Conflicts", report.conflicts), draw: conflictsView},
  {name: "images", title: "Images", draw: imagesView},
].filter(Boolean);
const TABS = VIEWS.filter((view) => view.title);

const notFound = (what, name) =>
  [el("h1", `No such ${what}`), el("p", `This report has no ${what} `, el("code", name), ".")];

function parseFragment() {
  const [, name, argument] = location.hash.match(/^#?([^/]*)(?:\/(.*))?$/);
  try {
    return [name || TABS[0].name, argument && decodeURIComponent(argument)];
  } catch {
    return [name, argument]; // a stray %
  }
}

// ---- Going back ----

// Each entry of the history keeps its nodes, so that Back finds the view as it was left: filtered,
// unfolded and scrolled. Older ones keep only how far down they were.
const MOST_VIEWS_KEPT = 20;
const visits = new Map();
const main = document.getElementById("view");
let visit = null;

const scrollers = (root) => [...root.querySelectorAll(".classes, .source .lines")];

function leave() {
  if (!visit) return;
  visit.inner = scrollers(visit.root).map((node) => node.scrollTop);
  visit.filter = {text: eventFilter.text, hidden: new Set(eventFilter.hidden)};
  const kept = [...visits.values()].filter((other) => other.root);
  if (kept.length > MOST_VIEWS_KEPT) kept[0].root = null;
}

function navigate() {
  const previous = visit;
  leave();
  const [name, argument] = parseFragment();
  const view = VIEWS.find((next) => next.name === name);
  if (!history.state) history.replaceState({id: Math.random()}, "");
  visit = visits.get(history.state.id) ?? {top: history.state.top, name};
  visits.set(history.state.id, visit);
  Object.assign(eventFilter, visit.filter);
  if (!visit.root) {
    visit.drawn = view ? view.draw(argument || undefined) : notFound("view", name);
    visit.root = el("div", visit.drawn);
  }
  const top = visit.top;
  main.replaceChildren(visit.root);
  markCurrent(document.getElementById("tabs"), `#${name}`);
  // From one class to the next, the list beside them stays where it was.
  const inner = visit.inner ?? (name === "class" && previous?.name === name ? previous.inner : []);
  scrollers(visit.root).forEach((node, i) => { node.scrollTop = inner[i] ?? 0; });
  scrollTo(0, top ?? 0);
  if (!visit.inner) visit.drawn.onShown?.();
}

history.scrollRestoration = "manual";
// A scroll is reported a frame late, so a click also notes where it happened.
for (const type of ["scroll", "click"]) addEventListener(type, () => { visit.top = scrollY; });
addEventListener("beforeunload", () => history.replaceState({...history.state, top: scrollY}, ""));
addEventListener("hashchange", navigate);
addEventListener("keydown", (key) => {
  const by = {ArrowLeft: -1, ArrowRight: 1}[key.key];
  const isModified = key.altKey || key.ctrlKey || key.metaKey || key.shiftKey;
  if (!by || isModified || key.target.matches("input")) return;
  if (visit.drawn.onArrow) key.preventDefault();
  visit.drawn.onArrow?.(by);
});

const subject = report.run ? report.run.command.join(" ") : report.images.map((i) => i.path).join(", ");
document.getElementById("subject").textContent = subject;
document.title = `${subject} – orchard-inspect`;
replaceContents(document.getElementById("tabs"),
                TABS.map((tab) => el("a", {href: `#${tab.name}`}, tab.title)));
navigate();
