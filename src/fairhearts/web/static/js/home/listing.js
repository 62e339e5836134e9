// A table in a list: the lobby's, or the player's unfinished games.

import { describe, FORMS } from "../room/wording.js";
import { el } from "../site/dom.js";
import { TEXT } from "./text.js";

/**
 * @param {import("../room/types.js").Listing} table
 * @param {(described: string) => import("../site/dom.js").Child} actions given the id of the
 *   words that tell this table's buttons from the next one's
 */
export function listing(table, actions) {
  const id = `table-${table.id}`;
  const people = table.seats.filter((seat) => seat.kind === "human").map((seat) => seat.name);
  const bots = table.seats.filter((seat) => seat.kind === "bot").map((seat) => seat.level);

  const free = table.seats.filter((seat) => seat.takeable).length;
  const stage =
    table.phase === "waiting" ? TEXT.waiting : TEXT.progress(table.deal_number, table.totals);
  const options = describe(FORMS.options, table.options).filter(
    ({ name, changed }) => changed && name !== "public",
  );
  const rules = [
    ...table.rules_summary,
    ...options.map(({ title, words }) => `${title}: ${words}`),
  ];
  return el(
    "li",
    {},
    el(
      "div",
      { class: "game-words", id },
      el("strong", {}, TEXT.players(people, bots)),
      el("span", { class: "hint" }, stage, free > 0 && TEXT.seatsFree(free)),
      el(
        "span",
        { class: "row" },
        rules.map((rule) => el("span", { class: "badge" }, rule)),
      ),
    ),
    el("div", { class: "row" }, actions(id)),
  );
}
