/** Draws a deal's cards as a table: a row a trick, a column a player. */

import { cardChip } from "../cards/card.js";
import { el } from "../site/dom.js";
import { chips, note, table, toneOf } from "./parts.js";
import { MARKS, TEXT } from "./text.js";
import { PASS } from "./types.js";

/** @import { Play } from "../table/view.js" */
/** @import { Deal, Replay } from "./types.js" */

/**
 * @param {{plays: Play[], trick_winners: number[]}} deal
 * @param {string[]} names
 * @param {(at: number, attributes: Record<string, string>, states: string[]) => Node} cell
 * @param {Node[]} above rows before the first trick
 */
export function tricksTable({ plays, trick_winners }, names, cell, above = []) {
  const size = names.length;
  const rows = Array.from({ length: Math.ceil(plays.length / size) }, (_, trick) => {
    const cells = names.map((_, seat) => {
      const at = trick * size + ((seat - plays[trick * size].seat + size) % size);
      const [led, won] = [at % size === 0, trick_winners[trick] === seat];
      const kind = `trick-card${led ? " led" : ""}${won ? " won" : ""}`;
      const states = [...(led ? [TEXT.led] : []), ...(won ? [TEXT.won] : [])];
      return el("td", {}, at < plays.length && cell(at, { class: kind }, states));
    });
    return el("tr", {}, el("th", { scope: "row" }, trick + 1), cells);
  });
  const headings = [TEXT.trickColumn, ...names.map((name) => el("bdi", {}, name))];
  return [
    table(TEXT.trickColumn, "coach-tricks", headings, el("tbody", {}, above, rows)),
    note(TEXT.trickNote),
  ];
}

/**
 * @param {Deal} deal @param {Replay} replay
 * @param {(at: number, seat: number) => string | undefined} verdictAt
 * @param {(at: number, seat?: number) => void} go
 */
export function replayTricks(deal, { names, verdicts }, verdictAt, go) {
  /** @type {(at: number, seat: number, cards: string[], kind: object, states: string[]) => Node} */
  const button = (at, seat, cards, kind, states) => {
    const verdict = verdictAt(at, seat) ?? "";
    const mark = MARKS[verdict];
    const said = [...states, ...(mark ? [verdicts[verdict]] : [])].join(", ");
    return el(
      "button",
      {
        ...{ ...kind, type: "button", "data-key": `${at}/${seat}` },
        ...{
          "data-at": at,
          "data-seat": seat,
          onclick: () => go(at, at === PASS ? seat : undefined),
        },
      },
      at === PASS ? chips(cards) : cardChip(cards[0]),
      mark && el("b", { class: toneOf(verdict), "aria-hidden": true }, mark),
      el("span", { class: "visually-hidden" }, said),
    );
  };
  const passes = el(
    "tr",
    {},
    el("th", { scope: "row" }, TEXT.passRow),
    deal.passes.map((cards, seat) =>
      el("td", {}, button(PASS, seat, cards, { class: "trick-card" }, [])),
    ),
  );
  return [
    el("h2", {}, TEXT.tricks),
    ...tricksTable(
      deal,
      names,
      (at, kind, states) => button(at, deal.plays[at].seat, [deal.plays[at].card], kind, states),
      deal.pass_offset ? [passes] : [],
    ),
  ];
}
