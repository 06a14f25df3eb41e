// The timeline of a run, and its filter.

const EVENT_GROUPS = [
  {name: "setting up", tint: "rw", kinds: ["map", "realize", "create", "load", "initialize"]},
  {name: "changes", tint: "rw_ext",
   kinds: ["attach", "merged", "lists", "add", "rw_ext", "swizzle", "superclass", "isa"]},
  {name: "messages", tint: "ro", kinds: ["send"]},
  {name: "no method", tint: "bad", kinds: ["resolve", "forward"]},
  {name: "caches", tint: "meta", kinds: ["cache"]},
  {name: "objects", tint: "plain",
   kinds: ["alloc", "retain", "release", "autorelease", "weak", "dealloc", "free"]},
  {name: "limits", tint: "bad", kinds: ["limit"]},
];
const groupsByKind = new Map(EVENT_GROUPS.flatMap((group) => group.kinds.map((kind) => [kind, group])));

function eventTitle(event) {
  if (["send", "resolve", "forward", "swizzle"].includes(event.kind))
    return `${event.metaclass ? "+" : "-"}[${event.class} ${event.subject}]`;
  return event.kind === "map" ? fileName(event.subject) : event.subject;
}

const kindPill = (event) => pill(groupsByKind.get(event.kind).tint, event.kind);
const stepLink = (event) => `#step/${event.index + 1}`;

const placeOf = ({location}) => !location ? ""
    : location.file ? `${fileName(location.file)}:${location.line}` : `in ${location.function}`;

// The filter also decides which events a step goes to.
const eventFilter = {text: "", hidden: new Set()};

function filteredEvents() {
  const words = eventFilter.text.toLowerCase().split(/\s+/).filter(Boolean);
  return events.filter((event) => {
    event.words ??=
        [event.kind, eventTitle(event), event.detail, placeOf(event)].join(" ").toLowerCase();
    return !eventFilter.hidden.has(groupsByKind.get(event.kind)) &&
        words.every((word) => event.words.includes(word));
  });
}

function eventNotes(event) {
  const elsewhere = event.process !== report.run.process ? `process ${event.process}`
      : event.thread !== event.process && `thread ${event.thread}`;
  const time = event.duration === null ? el("span.note", "never returned")
      : "duration" in event && `took ${milliseconds(event.duration)} ms`;
  return [time, elsewhere && [" ", pill("plain", elsewhere)]];
}

function eventRow(event) {
  return el("a.event", {href: stepLink(event)},
      el("span.time.mono.dim", milliseconds(event.nanoseconds)), el("span.kind", kindPill(event)),
      el("span.subject.mono", {style: `padding-left:${Math.min(event.depth, 8) * 12}px`},
         eventTitle(event)),
      el("span.detail", event.detail, eventNotes(event)), el("span.place.mono.dim", placeOf(event)));
}

const eventList = (list) => paged(el("div.events"), list, eventRow);

function filteredTimeline() {
  const rows = el("div"), tally = el("span.dim.tally", {role: "status"});
  const start = el("a.button", "Step through →");
  const draw = () => {
    const found = filteredEvents();
    replaceContents(rows, found.length ? eventList(found) : el("p.dim", "No event matches."));
    tally.textContent = `${found.length.toLocaleString("en")} of ${count(events.length, "event")}`;
    start.hidden = !found.length;
    if (found.length) start.href = stepLink(found.find((event) => event.class) ?? found[0]);
  };
  const search = el("input", {type: "search", placeholder: "Filter by class, selector or line",
                              "aria-label": "Filter events", value: eventFilter.text});
  search.oninput = () => { eventFilter.text = search.value; draw(); };
  const present = new Set(events.map((event) => groupsByKind.get(event.kind)));
  const chips = EVENT_GROUPS.filter((group) => present.has(group)).map((group) => {
    const chip = el(`button.chip.dot.${group.tint}`,
                    {"aria-pressed": String(!eventFilter.hidden.has(group))}, group.name);
    chip.onclick = () => {
      if (!eventFilter.hidden.delete(group)) eventFilter.hidden.add(group);
      chip.setAttribute("aria-pressed", !eventFilter.hidden.has(group));
      draw();
    };
    return chip;
  });
  draw();
  return [el("div.toolbar", search, chips, tally, start), el("div.card", rows)];
}

function timelineView() {
  const run = report.run;
  const figure = (value, text) => el("div.card", el("div.figure", value), el("p.dim", text));
  const unused = report.classes.filter((cls) => cls.instanceSide.realizedBy === null);
  const sends = events.filter((event) => event.kind === "send");
  const hits = sends.filter((event) => event.cache === "hit");
  const loads = run.slowestLoads.map((load) =>
    events.find((event) => event.kind === "load" && event.nanoseconds === load.nanoseconds));
  return [
    el("h1", "Timeline"),
    el("p.dim", run.signal === null ? `The program exited with status ${run.exitStatus}.`
                                    : `The program was killed by signal ${run.signal}.`,
       " Choose an event to see its class as it was at that moment. Times are in milliseconds."),
    events.filter((event) => event.kind === "limit").map(
        (event) => el("p", pill("bad", "limit"), ` Of the ${event.subject}, ${event.detail}.`)),
    el("div.row.even.figures",
       figure(`${report.classes.length - unused.length} of ${report.classes.length}`,
              "classes realized"),
       run.messages && figure(`${hits.length} of ${sends.length}`, "messages hit the cache"),
       figure(count(run.rwBytes + run.rwExtBytes, "byte"), "in class_rw_t and class_rw_ext_t"),
       figure(count(run.cacheBytes, "byte"), "in method caches")),
    filteredTimeline(),
    loads.length > 0 && [heading("Slowest +load methods"), el("div.card", eventList(loads))],
    unused.length > 0 && [heading("Never realized"),
      paged(el("div.row.mono"), unused, (cls) => el("span", linkToClass(cls.id, cls.name)))],
  ];
}
