// Building blocks. Strings only ever become text nodes or attribute values, never markup.

const PAGE_SIZE = 200;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value) node.setAttribute(name, value);
  for (const child of children.flat(Infinity))
    if (child || child === 0) node.append(child);
  return node;
}

// el("td.number", ...children), or el("a", {href}, ...children). Null and false are left out.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  return fill(document.createElement(tag), {class: classes.join(" "), ...attributes}, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const pill = (tint, text) => el(`span.pill.${tint}`, text);
const heading = (title, note) => el("h2", title, note && el("span.dim", note));
const count = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const hex = (address) => `0x${address.toString(16)}`;
const milliseconds = (nanoseconds) => (nanoseconds / 1e6).toFixed(3);
const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

// Appends the items to `parent` a page at a time, which keeps a huge program's page quick.
// Returns the parent and the button that shows more.
function paged(parent, items, render) {
  let shown = 0;
  const more = el("button");
  more.onclick = () => {
    const end = Math.min(items.length, Math.max(PAGE_SIZE, 2 * shown));
    for (; shown < end; shown++) parent.append(render(items[shown], shown));
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown === items.length;
  };
  more.onclick();
  return [parent, more];
}

const replaceContents = (node, ...children) =>
  node.replaceChildren(...fill(el("div"), {}, children).childNodes);

// Marks the one link in `parent` that leads to `href`.
function markCurrent(parent, href) {
  for (const link of parent.querySelectorAll("a")) {
    if (link.getAttribute("href") === href) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

// What each tint means, from pairs of a tint and its words.
const legend = (entries) =>
  el("p.legend", entries.map(([tint, words]) => el(`span.dot.${tint}`, words)));

// Adds `value` to the list that `map` has for `key`.
function addTo(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}
