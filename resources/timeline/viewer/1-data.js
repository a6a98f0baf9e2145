"use strict";
// The page's data, and the two ways of making an element. A document's words only ever become text nodes.

const DAY = 86400000;
const byId = (id) => document.getElementById(id);
const content = JSON.parse(byId("data").textContent);
const dayOf = (iso) => (iso ? Date.parse(iso) / DAY : null);
const isoOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Offsets count code points, and a JavaScript string counts an emoji twice.
function slicer(text) {
  const characters = /[\ud800-\udbff]/.test(text) ? Array.from(text) : null;
  return (start, end) => (characters ? characters.slice(start, end).join("") : text.slice(start, end));
}

// The first and last day of "2009", "2009-05", "2009-05-14" or "START/END".
function daysOf(period) {
  const ends = period.split("/");
  const [year, month, day] = ends.at(-1).split("-").map(Number);
  const last = day ? dayOf(ends.at(-1)) : new Date(0).setUTCFullYear(year, month ?? 12, 0) / DAY;
  return [dayOf(`${ends[0]}-01-01`.slice(0, 10)), last];
}

function whenText(item) {
  return item.likely ? `likely ${item.date.replace("/", " to ")}` : boundsText(item);
}

function boundsText({ earliest, latest }) {
  if (!earliest || !latest) {
    return earliest ? `${earliest} or later` : latest ? `${latest} or earlier` : "undated";
  }
  if (earliest === latest) return earliest;
  const wholeMonths = earliest.endsWith("-01") && isoOf(dayOf(latest) + 1).endsWith("-01");
  const wholeYears = earliest.endsWith("-01-01") && latest.endsWith("-12-31");
  const [first, last] = [earliest, latest].map((day) => day.slice(0, wholeYears ? 4 : wholeMonths ? 7 : 10));
  return first === last ? first : `${first} to ${last}`;
}

// Events, and each document's own dates, in the order of time.
const items = [];
for (const doc of content.documents) {
  for (const [table, columns] of Object.entries(content.columns)) {
    doc[table] = doc[table].map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])));
  }
  doc.slice = slicer(doc.text);
  doc.nodes = new Map([...doc.timexes, ...doc.events].map((own) => [own.node, own]));
  for (const own of doc.nodes.values()) {
    Object.assign(own, { doc, words: doc.slice(own.start_char, own.end_char), style: "timex" });
  }
  for (const event of doc.events) {
    event.badges = [event.modality, event.polarity].filter((word) => word !== "actual" && word !== "positive");
    event.style = event.badges.length ? "unreal" : "happened";
    event.sentence = doc.slice(event.sentence_start, event.sentence_end);
  }
  const dates = [...doc.key_dates];
  if (doc.date && !dates.some((own) => own.name === "agreement date" && own.date === doc.date)) {
    dates.push({ name: "document's date", date: doc.date, basis: doc.date_basis });
  }
  for (const own of dates) {
    const words = own.name[0].toUpperCase() + own.name.slice(1);
    Object.assign(own, { doc, words, sentence: words, earliest: own.date, latest: own.date, style: "key", badges: [] });
  }
  for (const item of [...dates, ...doc.events]) {
    Object.assign(item, { first: dayOf(item.earliest), last: dayOf(item.latest) });
    // An event stands at a date that is more likely than not, and is marked if its bounds allow more.
    const [first, last] = item.confidence >= 0.5 ? daysOf(item.date) : [item.first, item.last];
    Object.assign(item, { likely: first !== item.first || last !== item.last, first, last });
    item.closed = item.first !== null && item.last !== null;
    item.searched = `${item.sentence} ${doc.document}`.toLowerCase();
    items.push(item);
  }
}
const orderOf = (item) => item.first ?? item.last ?? Number.MAX_SAFE_INTEGER;
items.sort((one, other) => orderOf(one) - orderOf(other));

// `from` and `to` are the days at the chart's edges.
const state = { from: 0, to: 1, matching: [], chosen: null, doc: null, listed: 0 };
