// One document's text, with its events and dates marked and the chosen one's links drawn.

const LINK_WORDS = { included: "within", overlap: "overlaps", "Depend-on": "depends on" };
const markOf = new Map();

function showDocument(doc) {
  state.doc = doc;
  byId("choose").value = content.documents.indexOf(doc);
  byId("about").textContent = doc.date ? `${doc.date} (${doc.date_basis})` : "No date: relative dates are unresolved.";
  markOf.clear();
  const text = new DocumentFragment();
  let position = 0;
  for (const own of [...doc.nodes.values()].sort((one, other) => one.start_char - other.start_char)) {
    const mark = html("mark", own.style, own.words);
    mark.title = own.style === "timex" ? own.value : whenText(own);
    mark.onclick = () => choose(own);
    markOf.set(own, mark);
    text.append(doc.slice(position, own.start_char), mark);
    position = own.end_char;
  }
  text.append(doc.slice(position));
  byId("text").replaceChildren(text);
  byId("page").scrollTop = 0;
}

function linksOf(item) {
  const ends = ({ child, parent }) => parent >= 0 && (child === item.node || parent === item.node);
  return item.doc.edges.filter(ends).map((edge) => ({
    ...edge,
    from: item.doc.nodes.get(edge.child),
    to: item.doc.nodes.get(edge.parent),
    label: edge.label === "included" && !("modality" in item.doc.nodes.get(edge.child)) ? "depends on" : LINK_WORDS[edge.label] ?? edge.label,
  }));
}

function describe(item) {
  const likelihood = [
    item.likely && `bounds: ${boundsText(item)}`,
    item.confidence && `${item.date} has a confidence of ${item.confidence}`,
  ];
  const facts = item.style === "timex"
    ? [item.value, item.ambiguous && "ambiguous", item.offset && `${item.offset} ${item.trigger}`]
    : [whenText(item), ...likelihood, ...item.badges, item.basis !== "undated" && item.basis];
  const links = linksOf(item).map(({ from, to, label, score }) => {
    const button = html("button", "", `“${from.words}” ${label} ${to ? `“${to.words}”` : "the document's date"} (${score})`);
    button.onclick = () => to && choose(from === item ? to : from);
    return button;
  });
  const heading = html("div", "", html("b", item.style, item.words), ` · ${facts.filter(Boolean).join(" · ")}`);
  return links.length ? [heading, html("small", "", "The parser's links, with their probability: ", ...links)] : [heading];
}

function drawArcs() {
  const sheet = byId("sheet").getBoundingClientRect();
  const place = (own) => {
    const [box] = markOf.get(own).getClientRects();
    return [box.left + box.width / 2 - sheet.left, box.top - sheet.top];
  };
  const links = state.chosen ? linksOf(state.chosen).filter((link) => link.to) : [];
  const parts = links.flatMap(({ from, to, label }) => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const [x, y] = [(x1 + x2) / 2, Math.min(y1, y2) - 14];
    // The label stands at the far end, so that those of several links don't pile up.
    const far = from === state.chosen ? { x: x2, y: y2 - 2 } : { x: x1, y: y1 - 2 };
    return [svg("path", { d: `M${x1},${y1}Q${x},${y} ${x2},${y2}` }), svg("text", far, label)];
  });
  byId("arcs").replaceChildren(...parts);
}

function showChosen(item) {
  byId("details").replaceChildren(...(item ? describe(item) : []));
  byId("text").querySelector(".chosen")?.classList.remove("chosen");
  // A contract's key date points at the time expression that gives it.
  const mark = item && markOf.get(item.node ? item : item.doc.timexes.find((own) => own.start_char === item.start_char));
  mark?.classList.add("chosen");
  mark?.scrollIntoView({ block: "center" });
  drawArcs();
}
