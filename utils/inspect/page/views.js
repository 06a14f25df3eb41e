// The views of objects, conflicts and images.

function objectCard(object) {
  return el(`details.card.tinted.${object.alive ? "rw_ext" : "rw"}`,
      {open: report.objects.length <= 3 && "open"},
      el("summary", el("b.mono", `${object.class} #${object.number}`),
         el("code.dim", ` ${object.pointer} `),
         object.alive ? pill("rw_ext", "alive at exit") : pill("rw", "freed")),
      eventList(object.events.map((index) => events[index])));
}

function objectsView() {
  const objects = [...report.objects].sort((a, b) => b.alive - a.alive);
  const made = report.run.objectsMade ?? objects.length;
  const alive = report.run.objectsAlive ?? objects.filter((object) => object.alive).length;
  return [el("h1", "Objects"),
          el("p.dim", `${alive.toLocaleString("en")} of ${count(made, "object")} alive at exit.`,
             made > objects.length && ` Only the first ${objects.length} have a history.`),
          paged(el("div.stack"), objects, objectCard)];
}

function conflictCard(conflict) {
  const title = `${conflict.classMethod ? "+" : "-"}[${conflict.class} ${conflict.selector}]`;
  const row = (definition, i) => el(i ? "tr.hidden" : "tr",
      el("td", i ? pill("plain", "hidden") : pill("rw", "wins")),
      el("td", el("code", conflict.class, definition.category !== null && `(${definition.category})`)),
      el("td.mono", {title: report.encodings[definition.encoding].words}, definition.encoding),
      el("td.dim", fileName(definition.image)));
  return el(`div.card.tinted.${conflict.collision ? "bad" : "rw_ext"}`,
      el("h3", linkToClass(conflict.classId, title),
         el("span", conflict.typesDiffer && pill("bad", "the types differ"), " ",
            conflict.collision ? pill("bad", "collision") : pill("rw_ext", "override"))),
      paged(el("table"), conflict.definitions, row));
}

function conflictsView() {
  return [el("h1", "Selectors defined more than once"),
          el("p.dim", "When two categories collide, the link order decides which one wins."),
          paged(el("div.row"), report.conflicts, conflictCard)];
}

function imageSection(image) {
  const bytesRow = (name, bytes) => el("tr", el("td", name),
      [bytes.clean, bytes.dirty].map((n) => el("td.number.mono", n.toLocaleString("en"))));
  const inImage = (item) => item.image === image.path;
  const listCard = (title, items) => items.length > 0 &&
      el("div.card", el("h3", title), paged(el("div.mono"), items, (item) => el("div", item)));
  return [
    heading(image.path, `${image.architecture} ${image.kind}`),
    el("div.row",
       el("div.card", el("h3", "Bytes of metadata"),
          el("table", el("tr", el("th"), el("th.number", "clean"), el("th.number", "dirty")),
             Object.entries(image.bytes.byKind).map(([name, bytes]) => bytesRow(name, bytes)),
             bytesRow(el("b", "total"), image.bytes))),
       listCard("+load order", image.loadOrder.map((title, i) => `${i + 1}. ${title}`)),
       listCard("Merged at link time", report.categories.filter((c) => c.merged && inImage(c))
                                           .map((c) => `${c.class}(${c.name})`)),
       listCard("Protocols", report.protocols.filter(inImage).map((protocol) => protocol.name))),
  ];
}

const imagesView = () => [el("h1", "Images"), report.images.map(imageSection)];
