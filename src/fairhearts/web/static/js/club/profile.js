// The profile's unfinished games, and its button for a game at the suggested level.

import { listing } from "../home/listing.js";
import { openTable } from "../room/sit.js";
import { FORMS } from "../room/wording.js";
import { attempt } from "../site/dialog.js";
import { el, fill, pageData } from "../site/dom.js";
import { settings } from "../site/settings.js";
import { TEXT } from "./text.js";

const GAMES_SHOWN = 3;
const list = document.querySelector("#unfinished-list");
const play = document.querySelector("[data-level]");

/** @param {Element} list @param {number} limit */
function showUnfinished(list, limit) {
  /** @type {import("../room/types.js").Listing[]} */
  const tables = pageData("unfinished");
  const more = el(
    "button",
    { class: "button quiet", type: "button", onclick: () => showUnfinished(list, Infinity) },
    TEXT.showMore(tables.length - limit),
  );
  const rows = tables
    .slice(0, limit)
    .map((table) =>
      listing(table, (described) =>
        el(
          "a",
          { class: "button", href: `t/${table.id}`, "aria-describedby": described },
          TEXT.resume,
        ),
      ),
    );
  fill(list, rows, tables.length > limit && el("li", {}, more));
}

if (list) showUnfinished(list, GAMES_SHOWN);

play?.addEventListener("click", () =>
  attempt(play, () =>
    openTable({
      seats: ["human", ...Array(FORMS.players - 1).fill(play.getAttribute("data-level"))],
      pace: settings.get("speed"),
      finish_settled: settings.get("finishSettled"),
    }),
  ),
);
