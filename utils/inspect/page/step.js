// One event of a run, with its class as it was just then.

const NEIGHBOURS = 12;
const sourcesByPath = new Map((report.sources ?? []).map((file) => [file.path, file.lines]));

const LESSONS = {
  map: "The loader hands an image to the runtime, which notes its classes for later.",
  realize: "At first use a class gets a class_rw_t, and its ivars slide if its superclass has grown.",
  create: "A class that is built at run time is realized from the start.",
  attach: "A category's list goes in front of the class's own. It hides methods, and replaces none.",
  merged: "The linker put this category into class_ro_t, so there is nothing left to attach.",
  lists: "A class keeps its lists newest first, which is the order that a lookup searches them in.",
  add: "Each method that is added through the API is a list of its own, in front of the others.",
  rw_ext: "Only a class that changes needs a class_rw_ext_t, which holds its array of lists.",
  load: "+load is called directly, not sent, so a category's does not hide the class's.",
  initialize: "+initialize is sent before a class's first message. Nothing is cached until it returns.",
  cache: "A cache that is getting full is replaced by one twice the size, and its entries move over.",
  superclass: "Lookups now go up another chain, so the caches from here down are flushed.",
  swizzle: "The method keeps its selector and gets other code. Caches of the old code are flushed.",
  isa: "The object stays where it is. Only its first word changes, and with it where lookups start.",
  hit: "The cache had the answer, so no list was searched.",
  miss: "The cache had no answer, so the lists are searched: the class's, then each superclass's.",
  resolve: "No class had the method, so the resolver may add one. Then the lookup is tried again.",
  forward: "There is still no method, so the object may pass the message on.",
  alloc: "A new object is zeroed memory and an isa, which also holds its count of references.",
  retain: "One more reference keeps the object alive.",
  release: "One reference is given up. The last one sends -dealloc.",
  autorelease: "The reference goes to the current pool, which releases it when it is popped.",
  weak: "A weak variable is listed in the weak table. Reading one retains the object.",
  dealloc: "The count has reached zero. Each class's -dealloc runs, and NSObject's last.",
  free: "Its ivars and associated objects are released and its weak variables cleared.",
  limit: "From here on the trace leaves these out, so that a long run stays small.",
};

function sourceExcerpt({location}) {
  const lines = sourcesByPath.get(location?.file);
  if (!lines?.[location.line - 1]) return null;
  const first = Math.max(1, location.line - 2);
  return el("div.lines.excerpt", lines.slice(first - 1, location.line + 2).map((text, i) => {
    const row = codeLine(first + i, text);
    row.classList.toggle("chosen", first + i === location.line);
    return row;
  }));
}

// The cache, each list that was searched, and the answer.
function lookupPath(event) {
  const stops = event.searched.flatMap((step) =>
    step.listCount === 0 ? `${step.class}: no list`
        : step.listCount > 3 ? `${step.class}: ${step.listCount} lists` : step.lists);
  return el("p.path", event.super && pill("plain", "to super"),
      pill(event.cache === "hit" ? "rw" : "rw_ext", `cache ${event.cache}`),
      event.askedResolver && event.answeredBy &&
          ["no method", "the resolver"].map((stop) => el("code.stop", stop)),
      stops.map((stop) => el("code.stop", stop)),
      el(`code.stop.answer.${event.answeredBy ? "rw" : "bad"}`, event.answeredBy ?? "no method",
         event.implementation && ` runs ${event.implementation}`));
}

function eventCard(event) {
  return el(`div.card.tinted.now.${groupsByKind.get(event.kind).tint}`,
      el("h1", kindPill(event), " ", el("span.title", linkToClass(event.classId, eventTitle(event))),
         el("span.place.mono.dim", placeOf(event))),
      event.cache === "hit" || event.searched?.length ? lookupPath(event) : el("p", event.detail),
      el("p.dim", LESSONS[event.cache ?? event.kind], " ", eventNotes(event)), sourceExcerpt(event));
}

function classAtStep(event) {
  const cls = classesById.get(event.kind === "isa" ? event.targetId : event.classId);
  if (!cls) return null;
  if (event.process !== report.run.process)
    return el("p.dim", "This is a child process. Only the first one's classes are followed.");
  const sides = event.metaclass ? [...SIDES].reverse() : SIDES;
  return [hierarchyRow(cls, event.index), sides.map((view) => sideSection(cls, view, event.index))];
}

function stepView(number = Math.max(1, events.findIndex((event) => event.class) + 1)) {
  if (!events[number - 1]) return notFound("event", number);
  const found = filteredEvents();
  const steps = found.includes(events[number - 1]) ? found : events;
  let at = steps.indexOf(events[number - 1]);

  const [back, next] = [el("button", "← Previous"), el("button", "Next →")];
  const slider = el("input", {type: "range", min: "0", max: String(steps.length - 1),
                              "aria-label": "Event"});
  const position = el("span.dim.tally", {role: "status"});
  const [nearby, moment] = [el("nav.classes.nearby", {"aria-label": "Events"}), el("div")];
  // Steps share one entry of the history, so that Back leaves them all.
  const go = (to) => {
    at = Math.max(0, Math.min(steps.length - 1, to));
    history.replaceState(history.state, "", stepLink(steps[at]));
    [back.disabled, next.disabled, slider.value] = [at === 0, at === steps.length - 1, at];
    position.textContent =
        `${at + 1} of ${steps.length}${steps.length < events.length ? ", filtered" : ""}`;
    const first = Math.max(0, Math.min(at - NEIGHBOURS, steps.length - 2 * NEIGHBOURS - 1));
    replaceContents(nearby, steps.slice(first, first + 2 * NEIGHBOURS + 1).map((event, i) => {
      const link = el(`a.${groupsByKind.get(event.kind).tint}`,
          {href: stepLink(event), "aria-current": first + i === at && "step"},
          el("span.tag", event.kind), el("code", eventTitle(event)));
      link.onclick = (click) => { click.preventDefault(); go(first + i); };
      return link;
    }));
    replaceContents(moment, eventCard(steps[at]), classAtStep(steps[at]));
    const current = nearby.querySelector("[aria-current]");
    nearby.scrollTop = current.offsetTop - nearby.offsetTop - nearby.clientHeight / 2;
  };
  back.onclick = () => go(at - 1);
  next.onclick = () => go(at + 1);
  slider.oninput = () => go(Number(slider.value));
  go(at);
  const view = el("div.beside.steps", el("aside", nearby),
      el("article", el("div.toolbar.controls", back, next, slider, position), moment));
  view.onArrow = (by) => go(at + by);
  return view;
}
