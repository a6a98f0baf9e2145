// The zoomable chart: a lane for each document.

const LANE = 24;
const MOST_LANES = 300;
const [SHORTEST_VIEW, EARLIEST, LATEST] = [5, dayOf("0001-01-01"), dayOf("9999-12-31")];
const chartWidth = () => byId("lanes").clientWidth;
const namesWidth = () => Math.min(220, chartWidth() * 0.3);
const inView = (item) => (item.first ?? -Infinity) < state.to && (item.last ?? Infinity) + 1 > state.from;

function setView(from, to) {
  const span = Math.min(Math.max(to - from, SHORTEST_VIEW), LATEST - EARLIEST);
  state.from = Math.min(Math.max((from + to - span) / 2, EARLIEST), LATEST - span);
  state.to = state.from + span;
  drawChart();
  drawList(true);
}

function fitAll() {
  const days = state.matching.flatMap((item) => [item.first, item.last]).filter((day) => day !== null);
  const from = days.reduce((a, b) => Math.min(a, b), days[0] ?? state.from);
  const to = days.reduce((a, b) => Math.max(a, b), days[0] ?? state.to) + 1;
  setView(from - (to - from) / 25, to + (to - from) / 25);
}

function zoom(factor, share = 0.5) {
  const centre = state.from + share * (state.to - state.from);
  const by = Math.max(factor, SHORTEST_VIEW / (state.to - state.from));
  setView(centre - (centre - state.from) * by, centre + (state.to - centre) * by);
}

function* ticks() {
  const days = ((state.to - state.from) * 95) / (chartWidth() - namesWidth());
  if (days <= 14) {
    const step = [1, 2, 7, 14].find((size) => size >= days);
    for (let day = Math.ceil(state.from / step) * step; day < state.to; day += step) yield [day, isoOf(day)];
    return;
  }
  const years = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map((count) => 12 * count);
  const step = [1, 2, 3, 6, ...years].find((months) => months * 30.4 >= days) ?? 60000;
  const start = new Date(state.from * DAY);
  for (let month = Math.ceil((start.getUTCFullYear() * 12 + start.getUTCMonth()) / step) * step; ; month += step) {
    const day = new Date(0).setUTCFullYear(0, month, 1) / DAY;
    if (day >= state.to) return;
    if (day >= state.from) yield [day, isoOf(day).slice(0, step < 12 ? 7 : 4)];
  }
}

// `x` gives a day its place across the chart.
function shapeOf(item, y, x) {
  if (!item.closed) {
    const [edge, way] = item.first === null ? [x(item.last + 1), -1] : [x(item.first), 1];
    return { d: `M${edge},${y - 5}v10l${9 * way},-5z`, width: 9 };
  }
  const [left, right] = [x(item.first), x(item.last + 1)];
  const middle = (left + right) / 2;
  if (item.style === "key") return { d: `M${middle},${y - 9}l5,5l-5,5l-5,-5z`, width: 0 };
  const width = Math.max(right - left - 8, 0);
  return { d: `M${middle - width / 2},${y}h${width}a4,4 0 0 1 0,8h${-width}a4,4 0 0 1 0,-8z`, width };
}

function drawChart() {
  const [names, width] = [namesWidth(), chartWidth()];
  const scale = (width - names) / (state.to - state.from);
  const x = (day) => Math.round(Math.min(Math.max(names + (day - state.from) * scale, -50), width + 50));
  const shown = state.matching.filter((item) => (item.first ?? item.last) !== null && inView(item));
  const lanes = [...Map.groupBy(shown, (item) => item.doc)].slice(0, MOST_LANES);
  const height = Math.max(lanes.length, 1) * LANE + 4;
  const marks = [...ticks()];
  byId("axis").replaceChildren(...marks.map(([day, label]) => svg("text", { x: x(day) + 3, y: 18 }, label)));
  const parts = marks.map(([day]) => svg("path", { class: "grid", d: `M${x(day)},0V${height}` }));
  lanes.forEach(([doc, own], lane) => {
    const y = lane * LANE + LANE / 2;
    const shapes = own.map((item) => ({ item, ...shapeOf(item, y, x) }));
    // Marks that coincide are drawn once, and long ones first, so that every mark can be clicked.
    const groups = [...Map.groupBy(shapes, ({ item, d }) => item.style + item.likely + d).values()];
    for (const group of groups.sort((one, other) => other[0].width - one[0].width)) {
      const [{ item, d, width: length }] = group;
      const chosen = group.findIndex((shape) => shape.item === state.chosen);
      const words = group.slice(0, 8).map((shape) => `${whenText(shape.item)}: ${shape.item.words}`);
      const style = `mark ${item.style}${length > 9 ? " long" : ""}${item.likely ? " likely" : ""}${chosen < 0 ? "" : " chosen"}`;
      const mark = svg("path", { class: style, d }, svg("title", {}, words.join("\n")));
      mark.onclick = () => choose(group[(chosen + 1) % group.length].item);
      parts.push(mark);
    }
    const room = Math.floor((names - 24) / 7.5);
    const short = doc.document.length > room ? `${doc.document.slice(0, room - 1)}…` : doc.document;
    const name = svg("text", { class: "name", x: 16, y: y + 6 }, short, svg("title", {}, doc.document));
    name.onclick = () => choose(null, doc);
    parts.push(svg("rect", { class: "cover", x: 0, y: y - LANE / 2, width: names, height: LANE }), name);
  });
  byId("lanes").setAttribute("height", height);
  byId("lanes").replaceChildren(svg("g", {}));
  for (const part of parts) byId("lanes").firstChild.append(part);
}

function watchChart() {
  const chart = byId("chart");
  const share = (event) => (event.clientX - namesWidth()) / (chartWidth() - namesWidth());
  const onWheel = (event) => {
    const frame = byId("lanes-frame");
    if (event.ctrlKey || !frame.contains(event.target) || frame.scrollHeight <= frame.clientHeight) {
      event.preventDefault();
      zoom(event.deltaY > 0 ? 1.25 : 0.8, Math.max(share(event), 0));
    }
  };
  chart.addEventListener("wheel", onWheel, { passive: false });
  chart.onpointerdown = (down) => {
    const { from, to } = state;
    window.onpointermove = (move) => {
      const days = (share(down) - share(move)) * (to - from);
      if (Math.abs(move.clientX - down.clientX) > 3) setView(from + days, to + days);
    };
    window.onpointerup = window.onpointercancel = () => (window.onpointermove = null);
  };
}
