// The lobby: public rooms, kept up to date while the page is in view.

import { get } from "../site/api.js";
import { el, fill, find } from "../site/dom.js";
import { listing } from "./listing.js";
import { TEXT } from "./text.js";
import "./ways-in.js";

/** @typedef {import("../room/types.js").Listing} Listing */

const REFRESH_MS = 2500;
const status = find("#lobby-status");
const rooms = find("#rooms");
/** @type {string[]} */
let order = [];
let drawn = "";

/** @param {Listing} table */
const hasRoom = (table) => table.seats.some((seat) => seat.takeable);

/** @param {Listing[]} tables */
function draw(tables) {
  // Rooms keep their places, so that none slides under a finger. New ones go last.
  const byId = new Map(tables.map((table) => [table.id, table]));
  const openFirst = [...tables].sort((one, other) => Number(hasRoom(other)) - Number(hasRoom(one)));
  order = [...new Set([...order, ...openFirst.map(({ id }) => id)])].filter((id) => byId.has(id));
  const rows = order.map((id) => row(/** @type {Listing} */ (byId.get(id))));
  const signature = rows.map((item) => item.outerHTML).join();
  if (signature !== drawn) fill(rooms, rows);
  drawn = signature;
  rooms.hidden = !tables.length;
  find("#no-rooms").hidden = !rooms.hidden;
  const free = tables.filter(hasRoom).length;
  say(TEXT.rooms(tables.length, free));
}

/** @param {Listing} table */
function row(table) {
  const [label, kind] = hasRoom(table) ? [TEXT.join, "button primary"] : [TEXT.watch, "button"];
  return listing(table, (described) =>
    el(
      "a",
      { class: kind, href: `t/${table.id}`, "aria-describedby": described, "data-key": table.id },
      label,
    ),
  );
}

/** @param {string} message */
function say(message) {
  if (status.textContent !== message) status.textContent = message;
}

async function refresh() {
  try {
    if (!document.hidden) draw((await get("api/lobby")).tables);
  } catch {
    say(TEXT.unreachable);
  }
  setTimeout(refresh, REFRESH_MS);
}

refresh();
