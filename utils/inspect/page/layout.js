// The bytes of an instance, with the ivars of each class that it inherits from.

const LAYOUT_TINTS = ["ro", "rw", "meta"];

const wholeWords = (bytes) => Math.ceil(bytes / 8) * 8;

// From the root down, each piece with its offset at that moment.
function layoutPieces(cls, now) {
  const pieces = [];
  let end = 0, willSlide = false;
  const add = (kind, offset, size, text, more) => {
    if (size > 0 || more) pieces.push({kind, offset, size, text, ...more});
    end = Math.max(end, offset + size);
  };
  const chain = lineage(cls, now).reverse();
  chain.forEach((owner, i) => {
    if (owner.origin) return;
    const slide = slideOf(owner, now), start = owner.instanceStart + slide;
    const above = chain[i - 1];
    if (above && !above.origin && above.instanceSize + slideOf(above, now) > start) {
      // The compiler saw less of the superclass than there is, so the two cannot be drawn together.
      [pieces.length, end, willSlide] = [0, 0, true];
      add("plain", 0, start, `as much of ${above.name} as the compiler saw`);
    } else if (above?.origin) {
      const root = KNOWN_ROOTS.includes(above.name) && above.name;
      if (end === 0) add("plain", 0, 8, "Class isa", {owner: root});
      add("plain", end, start - end, `ivars of ${above.name} and above, from another image`);
    }
    const kind = LAYOUT_TINTS[(chain.length - 1 - i) % LAYOUT_TINTS.length];
    for (const ivar of owner.ivars) {
      const offset = ivar.offset + slide, isBits = ivar.encoding.startsWith("b");
      const gap = ivar === owner.ivars[0] ? offset - end : ivar.paddingBefore ?? 0;
      add("padding", offset - gap, gap, "padding");
      add(kind, offset, ivar.size, ivar.declaration, {isBits, owner: owner !== cls && owner.name});
    }
    // A bit-field's size is that of its type, so it does not say where the ivars end.
    if (owner.ivars.length) end = wholeWords(owner.instanceSize) - owner.tailPadding + slide;
  });
  const size = wholeWords(cls.instanceSize + slideOf(cls, now));
  add("padding", end, size - end, "padding");
  return {pieces, size, willSlide};
}

function layoutCard(cls, now) {
  const {pieces, size, willSlide} = layoutPieces(cls, now);
  const bar = pieces.slice(0, PAGE_SIZE).map((piece, i) => {
    const bytes = (pieces[i + 1]?.offset ?? size) - piece.offset;
    return el(`span.${piece.kind}`, {style: `flex-grow:${bytes}`, title: piece.text});
  });
  const table = el("table.mono.ivars",
                   el("tr", el("th.number", "offset"), el("th.number", "size"), el("th")));
  const slide = slideOf(cls, now);
  return el("div.card.layout", el("h3", "An instance", pill("plain", count(size, "byte"))),
      el("div.bytes", bar),
      paged(table, pieces, (piece) => el(`tr.${piece.kind}`,
          el("td.number", piece.offset), el("td.number", piece.isBits ? "bits" : piece.size),
          el("td", el(piece.kind === "padding" ? "span" : "span.dot", piece.text),
             piece.owner && el("span.aside", ` from ${piece.owner}`)))),
      slide > 0 && el("p.dim", `Its own ivars slid by ${count(slide, "byte")} when it was realized.`),
      willSlide &&
          el("p.dim", "These are the compiler's offsets. They slide when the class is realized."));
}
