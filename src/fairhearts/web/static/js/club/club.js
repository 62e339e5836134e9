// A club's page: its tables as they fill, and its invitation.

import { listing, showRows } from "../home/listing.js";
import { openLink } from "../room/share.js";
import { get } from "../site/api.js";
import { find, pageData } from "../site/dom.js";
import { TEXT } from "./text.js";

const REFRESH_MS = 4000;
const club = pageData("club");
const section = find("#tables");

async function showTables() {
  // The last list stays up until the server answers again.
  const answer = await get(`api/clubs/${club.id}/tables`).catch(() => null);
  if (!answer) return;
  /** @type {(import("../room/types.js").Listing & {own: boolean})[]} */
  const tables = answer.tables;
  const rows = tables.map((table) => listing(table, table.own));
  showRows(find("ul", section), rows);
  section.hidden = !rows.length;
}

find("#invite").addEventListener("click", () =>
  openLink(TEXT.inviteTitle, TEXT.inviteAdvice, `c/${club.link}`, TEXT.clubLink),
);
showTables();
setInterval(() => document.hidden || showTables(), REFRESH_MS);
