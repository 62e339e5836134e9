// A table in a list: the lobby's, or the player's unfinished games.

import { counted, describe, FORMS, isolated, levelTitle } from "../room/wording.js";
import { el } from "../site/dom.js";

/**
 * @param {import("../room/types.js").Listing} table
 * @param {(described: string) => import("../site/dom.js").Child} actions given the id of the
 *   words that tell this table's buttons from the next one's
 */
export function listing(table, actions) {
  const id = `table-${table.id}`;
  const people = table.seats
    .filter((seat) => seat.kind === "human")
    .map((seat) => isolated(seat.name));
  const bots = table.seats.filter((seat) => seat.kind === "bot");
  const levels = new Set(bots.map((seat) => levelTitle(seat.level).toLowerCase()));
  const botWords = counted(bots.length, levels.size === 1 ? `${[...levels][0]} bot` : "bot");
  const who = new Intl.ListFormat("en-GB").format(bots.length ? [...people, botWords] : people);

  const free = table.seats.filter((seat) => seat.takeable).length;
  const stage =
    table.phase === "waiting"
      ? "Waiting to start"
      : `Deal ${table.deal_number}, totals ${table.totals.join(", ")}`;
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
      el("strong", {}, who),
      el("span", { class: "hint" }, stage, free > 0 && ` · ${counted(free, "seat")} free`),
      el(
        "span",
        { class: "row" },
        rules.map((rule) => el("span", { class: "badge" }, rule)),
      ),
    ),
    el("div", { class: "row" }, actions(id)),
  );
}
