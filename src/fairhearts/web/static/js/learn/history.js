// The deal so far, as the player saw it: the pass, then a row for each trick.

import { cardChip } from "../cards/card.js";
import { cardLabel } from "../cards/names.js";
import { el } from "../site/dom.js";
import { nameOf } from "../table/board/text.js";
import { seatAt, trickOf } from "../table/view.js";
import { withChips } from "./prose.js";
import { TEXT } from "./text.js";

/** @import { View } from "../table/view.js" */

/** @param {View} view */
export function history(view) {
  const count = Math.ceil(view.plays.length / view.seats.length);
  if (!count) return [...passes(view), el("p", { class: "muted" }, TEXT.noTricks)];
  const seats = view.seats.map((_, place) => seatAt(view, place));
  const heads = [TEXT.trick, ...seats.map((seat) => nameOf(view, seat))];
  return [
    ...passes(view),
    el(
      "table",
      { class: "data-table history", "aria-label": TEXT.history },
      el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, ...Array.from({ length: count }, (_, number) => row(view, number, seats))),
    ),
    el("p", { class: "hint", "aria-hidden": true }, TEXT.historyKey),
  ];
}

/** @param {View} view */
function passes(view) {
  if (!view.received.length) return [];
  const labels = (/** @type {string[]} */ cards) => cards.map(cardLabel).join(" ");
  const beside = (/** @type {number} */ way) => nameOf(view, seatAt(view, way * view.pass_offset));
  return [
    TEXT.youPassed(labels(view.passed), beside(1)),
    TEXT.youReceived(labels(view.received), beside(-1)),
  ].map((line) => el("p", { class: "passed" }, withChips(line)));
}

/** @param {View} view @param {number} number @param {number[]} seats */
function row(view, number, seats) {
  const plays = trickOf(view, number);
  const cells = seats.map((seat) => {
    const play = plays.find((each) => each.seat === seat);
    const [led, took] = [play === plays[0], view.trick_winners[number] === seat];
    const said = [led && TEXT.led, took && TEXT.took].filter(Boolean).join(", ");
    return el(
      "td",
      { class: `${led ? "led" : ""} ${took ? "took" : ""}` },
      play && cardChip(play.card),
      said && el("span", { class: "visually-hidden" }, said),
    );
  });
  return el("tr", {}, el("th", { scope: "row" }, number + 1), cells);
}
