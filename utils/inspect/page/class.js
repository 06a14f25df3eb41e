// One class at one moment: its place in the hierarchy, its ivars, and each side's records and lists.

const PLACES = {ro: "in ro", rw_ext: "in rw_ext", waiting: "not attached"};
const MOST_EMPTY_BUCKETS = 32;
const LONG_LIST = 12;

function recordCard(tint, name, size, ...lines) {
  return el(tint ? `div.card.tinted.${tint}` : "div.card.absent",
      el("h3", name, size && pill(tint, size)), lines.map((line) => line && el("p", line)));
}

function recordCards(cls, view, now) {
  const side = cls[view.key];
  const ro = cls.origin === "external" ? recordCard(null, "class_ro_t", null, "In another image.")
      : cls.origin === "created" ? recordCard("ro", "class_ro_t", null, "Built at run time.")
      : recordCard("ro", "class_ro_t", hex(side.roAddress), "The compiler's; never written.",
                   el("code.dim", side.flags.join(" ")));
  if (!report.run) {
    const attached = side.lookup.filter((layer) => layer.place === "rw_ext").length;
    return [
      recordCard("rw", "class_rw_t", null,
                 `Made when the class is realized${cls.lazy === false ? ", at start-up" : ""}.`),
      attached ? recordCard("rw_ext", "class_rw_ext_t", null,
                            `Made to attach ${count(attached, "category", "categories")}.`)
               : recordCard(null, "class_rw_ext_t", null, "No category here needs one."),
      ro];
  }
  return [
    isRealized(cls, view, now)
        ? recordCard("rw", "class_rw_t", count(side.rwBytes, "byte"), `Realized: ${side.realizedBy}`)
        : recordCard(null, "class_rw_t", null, now === END ? "Never realized." : "Not realized yet."),
    hasExtension(cls, view, now)
        ? recordCard("rw_ext", "class_rw_ext_t", count(side.rwExtBytes, "byte"),
                     `Allocated: ${side.extendedBy}`)
        : recordCard(null, "class_rw_ext_t", null, now === END ? "Never needed." : "Not needed yet."),
    ro];
}

// The event at `now`, if it is about this side.
function eventOn(cls, view, now) {
  const event = events[now];
  return event?.classId === cls.id && event.metaclass === (view === SIDES[1]) ? event : null;
}

function cacheCard(cls, view, now) {
  const {capacity, buckets} = cacheAt(cls, view, now);
  if (!capacity) return recordCard(null, "cache", null, "Empty.");
  const event = eventOn(cls, view, now);
  const used = [...buckets.keys()].sort((a, b) => a - b);
  const shown = capacity > MOST_EMPTY_BUCKETS ? used
      : [...Array(Math.max(capacity, (used.at(-1) ?? 0) + 1)).keys()];
  const bucket = (index) => {
    const {selector, state = "empty"} = buckets.get(index) ?? {};
    const note = {missing: " no method", stale: " flushed"}[state];
    return el(`div.bucket.${state}${event && selector === event.subject ? ".lit" : ""}`,
        el("span.gutter", index), el("span", el("code", selector), note && el("span.aside", note)));
  };
  return el("div.card.tinted.meta.cache", el("h3", "cache", pill("meta", count(capacity, "bucket"))),
      buckets.size ? paged(el("div.buckets"), shown, bucket)
          : el("p.dim", report.run.messages ? "Its contents were not recorded."
                                            : "Run with --messages to see what is in it."));
}

function methodRow(method, sign, isLit) {
  return el(`tr${method.hiddenBy ? ".hidden" : ""}${isLit ? ".lit" : ""}`,
      {title: report.encodings[method.encoding]?.words},
      el("td", el("code", sign + method.selector),
         method.hiddenBy && el("span.note", ` hidden by ${method.hiddenBy}`),
         method.change && el("span.aside", ` runs ${method.change.implementation}`)),
      el("td.mono.dim", method.encoding));
}

function methodLists(cls, view, now) {
  const event = eventOn(cls, view, now);
  const selector = event?.selector ?? event?.subject;
  return paged(el("div.row.lists"), methodListsAt(cls, view, now), (list, i) => {
    const place = list.place === "ro" && !list.isOwn ? "merged into ro" : PLACES[list.place];
    const isLit = (method) =>
      method.selector === selector && !method.hiddenBy && list.place !== "waiting";
    const rows = paged(el("table"), list.methods,
                       (method) => methodRow(method, view.sign, isLit(method)));
    const isFolded = (list.library ?? (list.isOwn && cls.library)) && list.methods.length > LONG_LIST;
    return el(`div.card.tinted.${list.place}${event && list.arrival === now ? ".lit" : ""}`,
        el("h3", list.place === "waiting" ? list.title : `${i + 1}. ${list.title}`,
           pill(list.place, place)),
        isFolded ? el("details", el("summary.dim", count(list.methods.length, "method")), rows) : rows);
  });
}

function sideSection(cls, view, now) {
  return [heading(view.title, `${view.holds} methods, in lookup order`),
          report.run && el("div.row.even", cacheCard(cls, view, now)), methodLists(cls, view, now),
          el("div.row.even", recordCards(cls, view, now))];
}

function classSummary(cls) {
  if (cls.origin)
    return el("p.dim", cls.origin === "created" ? "Created at run time." : "Defined in another image.");
  const where = cls.location ? linkToSource(cls.location) : fileName(cls.image);
  return el("p", cls.lazy ? pill("ro", "lazy") : pill("rw_ext", "not lazy"), ` ${cls.lazyReason}`,
            el("span.dim", " · ", where));
}

function hierarchyRow(cls, now) {
  const key = now !== END && el("p.legend", "Filled: part of this event. Dashed: not realized yet.");
  return el("div.row.even", el("div.card.diagram", diagram(cls, now), key),
            !cls.origin && layoutCard(cls, now));
}

function classDetails(cls) {
  const layers = SIDES.flatMap((view) => cls[view.key].lookup);
  const categories = [...new Set(layers.map((l) => categoriesById.get(l.category)))].filter(Boolean);
  const protocols = new Set([cls, ...categories].flatMap((owner) => owner.protocols ?? []));
  const sides = SIDES.map((view) => sideSection(cls, view, END));
  const properties = propertySection(cls, categories);
  const superclass = superclassOf(cls, END);
  return [
    el("h1", cls.name,
       el("span.dim", superclass && [" : ", linkToClass(superclass.id, superclass.name)],
          protocols.size > 0 && ` <${[...protocols].join(", ")}>`)),
    classSummary(cls), hierarchyRow(cls, END),
    // In a source file the accessors are the news; elsewhere the lists are.
    cls.location ? [properties, sides] : [sides, properties],
  ];
}

// ---- The list of classes beside it ----

const CLASS_STATES = [
  ["plain", report.run ? "never realized" : "lazy"],
  ["rw", report.run ? "realized" : "realized at start-up"],
  ["rw_ext", "has a class_rw_ext_t"],
];

function stateOf(cls) {
  if (SIDES.some((view) => hasExtension(cls, view, END))) return CLASS_STATES[2];
  return CLASS_STATES[(report.run ? isRealized(cls, SIDES[0], END) : cls.lazy === false) ? 1 : 0];
}

const homeOf = (cls) =>
  cls.image ? fileName(cls.image) : cls.origin === "created" ? "created at run time" : "elsewhere";

let classFilter = "";

function classList(current) {
  const list = el("nav.classes", {"aria-label": "Classes"});
  const search = el("input", {type: "search", placeholder: "Filter classes",
                              "aria-label": "Filter classes", value: classFilter});
  search.oninput = () => {
    classFilter = search.value;
    const matches = classes.filter((cls) => cls.name.toLowerCase().includes(classFilter.toLowerCase()));
    replaceContents(list, matches.length === 0 && el("p.dim", "No class matches."),
        paged(el("div"), matches, (cls, i) => {
          const [tint, state] = stateOf(cls);
          const isFirstOfHome = i === 0 || homeOf(cls) !== homeOf(matches[i - 1]);
          return el("div", isFirstOfHome && el("h4", homeOf(cls)),
              el(`a.dot.${tint}`, {href: classLink(cls), title: state,
                                   "aria-current": cls === current && "page"}, cls.name));
        }));
  };
  search.oninput();
  return el("aside", search, list, legend(CLASS_STATES));
}

function classView(key) {
  const cls = key === undefined ? classes[0] : classesByKey.get(key);
  return el("div.beside", classList(cls), el("article", cls ? classDetails(cls) : [
    el("h1", "No such class"),
    el("p", "This report has no class named ", el("code", key), "."),
    el("p.dim", "Orchard's own classes are left out unless it is made with --all."),
  ]));
}
