// The list of events in view, the search, and what ties the three panes together.

const LISTED_AT_ONCE = 200;
const [CHARACTERS_BEFORE, CHARACTERS_AFTER] = [130, 170];
const rowOf = new Map();

function choose(item, doc = item.doc) {
  state.chosen = item;
  if (doc !== state.doc) showDocument(doc);
  showChosen(item);
  drawChart();
  byId("events").querySelector(".chosen")?.classList.remove("chosen");
  rowOf.get(item)?.classList.add("chosen");
  rowOf.get(item)?.scrollIntoView({ block: "nearest" });
}

// The sentence around an event's word, cut short on both sides if it is long.
function excerpt(item) {
  const word = html("b", item.style, item.words);
  if (item.style === "key") return [word];
  const before = item.doc.slice(item.sentence_start, item.start_char).replace(/\s+/g, " ");
  const after = item.doc.slice(item.end_char, item.sentence_end).replace(/\s+/g, " ");
  return [
    before.length > CHARACTERS_BEFORE ? `…${before.slice(-CHARACTERS_BEFORE).replace(/^\S*/, "")}` : before,
    word,
    after.length > CHARACTERS_AFTER ? `${after.slice(0, CHARACTERS_AFTER).replace(/\S*$/, "")}…` : after,
  ];
}

function drawList(afresh) {
  const shown = state.matching.filter(inView);
  state.listed = (afresh ? 0 : state.listed) + LISTED_AT_ONCE;
  rowOf.clear();
  const rows = shown.slice(0, state.listed).map((item) => {
    const badges = item.badges.map((badge) => html("span", "badge", badge));
    const body = html("span", "", ...badges, ...excerpt(item), html("small", "", `${item.doc.document} · ${item.basis}`));
    const row = html("button", item === state.chosen ? "chosen" : "", html("span", "when", whenText(item)), body);
    row.onclick = () => choose(item);
    rowOf.set(item, row);
    return html("li", "", row);
  });
  byId("events").replaceChildren(...rows);
  byId("more").hidden = shown.length <= state.listed;
  const lanes = new Set(shown.map((item) => item.doc)).size;
  byId("count").textContent =
    `${shown.length.toLocaleString("en")} in view, of ${items.length.toLocaleString("en")} events and dates.` +
    (lanes > MOST_LANES ? ` The chart has the earliest ${MOST_LANES} of their ${lanes} documents.` : "");
}

// A search also finds what has no date. A deadline that waits on its trigger is always listed.
function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const [open, unreal] = [byId("show-open").checked || words.length, byId("show-unreal").checked];
  state.matching = items.filter(
    (item) =>
      (item.closed || open || /^(stated|undated):/.test(item.basis)) &&
      (unreal || item.style !== "unreal") &&
      words.every((word) => item.searched.includes(word)),
  );
  fitAll();
}

function listProblems() {
  const lines = content.problems.map(({ document, cause }) => `${document} ${cause}`);
  const failed = content.problems.filter((problem) => problem.failed).length;
  const counts = { "Not read": failed, Notes: lines.length - failed, "Only in the tables, as this page is full": content.left_out };
  const summary = Object.entries(counts).filter(([, count]) => count).map(([what, count]) => `${what}: ${count}.`);
  byId("problems").hidden = !summary.length;
  byId("problems").querySelector("summary").textContent = summary.join(" ");
  for (const line of lines) byId("problems").querySelector("ul").append(html("li", "", line));
}

content.documents.forEach((doc, index) => byId("choose").add(new Option(doc.title ? `${doc.document}: ${doc.title}` : doc.document, index)));
byId("choose").onchange = (event) => choose(null, content.documents[event.target.value]);
for (const id of ["search", "show-open", "show-unreal"]) byId(id).oninput = filter;
byId("zoom-in").onclick = () => zoom(0.5);
byId("zoom-out").onclick = () => zoom(2);
byId("zoom-fit").onclick = fitAll;
byId("more").onclick = () => drawList(false);
window.onresize = () => {
  drawChart();
  drawArcs();
};
watchChart();
listProblems();
if (content.documents.length) showDocument(content.documents[0]);
filter();
