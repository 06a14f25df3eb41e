// The report, indexed; and the state of a class at any moment of a run.

const report = JSON.parse(document.getElementById("report").textContent);
const events = report.events ?? [];
events.forEach((event, index) => { event.index = index; });

const SIDES = [
  {key: "instanceSide", methods: "instanceMethods", sign: "-", title: "The class", holds: "instance"},
  {key: "classSide", methods: "classMethods", sign: "+", title: "The metaclass", holds: "class"},
];

const classes = [...report.classes, ...report.otherClasses];
const classesById = new Map([...classes, ...report.contextClasses].map((cls) => [cls.id, cls]));
const categoriesById = new Map(
    [...report.categories, ...report.contextCategories].map((category) => [category.id, category]));

// A link names a class. Two images may each have one of that name; the later ones get a number.
const classesByKey = new Map();
const repeats = new Map();
for (const cls of classesById.values()) {
  repeats.set(cls.name, (repeats.get(cls.name) ?? 0) + 1);
  cls.key = repeats.get(cls.name) === 1 ? cls.name : `${cls.name} ${repeats.get(cls.name)}`;
  classesByKey.set(cls.key, cls);
}

// A run's libraries load first, but the program's own classes are the ones to show first.
const programs = new Set(report.images.filter((i) => i.kind === "program").map((i) => i.path));
classes.sort((a, b) => a.library - b.library || programs.has(b.image) - programs.has(a.image));

const classLink = (cls) => `#class/${encodeURIComponent(cls.key)}`;
const linkToClass = (id, text) =>
  classesById.has(id) ? el("a", {href: classLink(classesById.get(id))}, text) : text;

// ---- Time. A moment is the index of the last event that has happened. ----

const END = Infinity;

const sideKey = (id, isMetaclass) => `${id}${isMetaclass ? "+" : "-"}`;
const eventsBySide = new Map();
const cacheChangesBySide = new Map();
const mappedAt = new Map();
for (const event of events) {
  if (event.process !== report.run.process) continue;
  if (event.kind === "map") mappedAt.set(event.subject, event.index);
  else if (event.kind !== "send") addTo(eventsBySide, sideKey(event.classId, event.metaclass), event);
}
for (const change of report.cacheChanges ?? [])
  addTo(cacheChangesBySide, sideKey(change.classId, change.metaclass), change);

const historyOf = (cls, view) => eventsBySide.get(sideKey(cls.id, view === SIDES[1])) ?? [];

// What the timeline leaves out, as it does for Orchard's own classes, counts as having happened.
const isStillToCome = (cls, view, now, ...kinds) =>
  historyOf(cls, view).some((event) => event.index > now && kinds.includes(event.kind));

const isRealized = (cls, view, now) => Boolean(report.run) && cls[view.key].realizedBy !== null &&
    !isStillToCome(cls, view, now, "realize", "create");

// Without a run, what the class will be once it is realized.
const hasExtension = (cls, view, now) => report.run
    ? cls[view.key].extendedBy !== null && !isStillToCome(cls, view, now, "rw_ext")
    : cls[view.key].lookup.some((layer) => layer.place === "rw_ext");

const slideOf = (cls, now) => (isRealized(cls, SIDES[0], now) && cls.ivarSlide) || 0;

// Only a name, for a superclass that is in none of the images.
function superclassOf(cls, now) {
  const change = historyOf(cls, SIDES[0]).findLast((e) => e.kind === "superclass" && e.index <= now);
  return classesById.get(change?.targetId) ?? classesById.get(cls.superclassId) ??
      (cls.superclass ? {name: cls.superclass, origin: "external"} : null);
}

// The class and its superclasses, nearest first.
function lineage(cls, now) {
  const chain = new Set();
  for (let next = cls; next && !chain.has(next); next = superclassOf(next, now)) chain.add(next);
  return [...chain];
}

// A side's method lists, in the order that a lookup searches them; then those that wait.
function methodListsAt(cls, view, now) {
  const arrivals = new Map(), code = new Map();
  for (const event of historyOf(cls, view)) {
    if (event.kind === "attach") arrivals.set(event.category, event.index);
    if (event.kind === "add") arrivals.set(event.selector, event.index);
    if (event.implementation && event.index <= now)
      code.set(event.selector ?? event.subject, event);
  }
  const lists = cls[view.key].lookup.flatMap((layer) => {
    const category = categoriesById.get(layer.category);
    const arrival = arrivals.get(layer.category ?? layer.added) ?? -1;
    if (category ? mappedAt.get(category.image) > now : arrival > now) return [];
    return {place: arrival > now ? "waiting" : layer.place, arrival,
            title: `${cls.name}(${category?.name ?? "added"})`, library: category?.library,
            methods: category ? category[view.methods] : [{selector: layer.added}]};
  });
  const own = {place: "ro", arrival: -1, title: cls.name, isOwn: true,
               methods: cls[view.methods] ?? []};
  const waits = (list) => list.place === "waiting";
  const ordered = [...lists.filter((list) => !waits(list)), own, ...lists.filter(waits)];

  const winners = new Map();
  for (const list of ordered) {
    list.methods = list.methods.map(({selector, encoding}) => {
      // The runtime calls each +load directly, so none hides another.
      if (waits(list) || view.sign + selector === "+load") return {selector, encoding};
      if (!winners.has(selector)) winners.set(selector, list);
      const winner = winners.get(selector);
      const change = code.get(selector);
      return {selector, encoding, hiddenBy: winner !== list && winner.title,
              change: winner === list && change?.index >= list.arrival && change};
    });
  }
  return ordered.filter((list) => list.methods.length);
}

// A table that grows starts afresh, and the changes after it fill in what it carried over.
function cacheAt(cls, view, now) {
  const growths = historyOf(cls, view).filter((event) => event.kind === "cache");
  const table = growths.findLast((event) => event.index <= now);
  const buckets = new Map();
  for (const change of cacheChangesBySide.get(sideKey(cls.id, view === SIDES[1])) ?? [])
    if (change.event >= table?.index && change.event <= now) buckets.set(change.bucket, change);
  return {capacity: growths.length ? table?.capacity ?? 0 : cls[view.key].cacheCapacity, buckets};
}
