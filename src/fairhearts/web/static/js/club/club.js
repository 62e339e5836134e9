// A club's page: its tables as they fill, and its invitation.

import { listing } from "../home/listing.js";
import { openLink } from "../room/share.js";
import { get } from "../site/api.js";
import { el, fill, find, pageData } from "../site/dom.js";
import { TEXT } from "./text.js";

const REFRESH_MS = 4000;
const club = pageData("club");
const section = find("#tables");
let shown = "";

async function showTables() {
  // The last list stays up until the server answers again.
  const answer = await get(`api/clubs/${club.id}/tables`).catch(() => null);
  if (!answer) return;
  const rows = answer.tables.map(row);
  const now = rows.map((/** @type {Element} */ item) => item.outerHTML).join();
  if (now !== shown) fill(find("ul", section), rows);
  shown = now;
  section.hidden = !rows.length;
}

/** @param {import("../room/types.js").Listing & {own: boolean}} table */
function row(table) {
  const hasRoom = table.seats.some((seat) => seat.takeable);
  const link = { class: "button", href: `t/${table.id}`, "data-key": table.id };
  return listing(table, (described) =>
    el(
      "a",
      { ...link, "aria-describedby": described },
      table.own ? TEXT.resume : hasRoom ? TEXT.sit : TEXT.watch,
    ),
  );
}

find("#invite").addEventListener("click", () =>
  openLink(TEXT.inviteTitle, TEXT.inviteAdvice, `c/${club.link}`, TEXT.clubLink),
);
showTables();
setInterval(() => document.hidden || showTables(), REFRESH_MS);
