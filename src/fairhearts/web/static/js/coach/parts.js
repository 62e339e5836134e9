/** Small pieces that the coach's panels share. */

import { cardChip } from "../cards/card.js";
import { SUIT_SYMBOLS } from "../cards/names.js";
import { el } from "../site/dom.js";

/** @import { Child } from "../site/dom.js" */

/** @type {Record<string, string>} */
const TONES = { best: "good", fine: "good", inaccuracy: "warn", mistake: "bad", blunder: "bad" };
const LETTERS = Object.fromEntries(Object.entries(SUIT_SYMBOLS).map(([k, sign]) => [sign, k]));

/** @param {string[]} cards */
export const chips = (cards) => el("span", { class: "chips" }, cards.map(cardChip));

/** A sentence, with each "Q♠" in it drawn as a card. @param {string} text */
export const withCards = (text) =>
  text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/).map((part, place) => {
    const card = part.replace("10", "T");
    return place % 2 ? cardChip(card[0] + LETTERS[card[1]]) : part;
  });

/** @param {string} verdict */
export const toneOf = (verdict) => TONES[verdict] ?? "";

/** @param {string} text */
export const note = (text) => el("p", { class: "muted small" }, text);

/**
 * A table that scrolls by itself where it must.
 * @param {string} label @param {string} kind @param {Child[]} headings @param {Child[]} parts
 */
export const table = (label, kind, headings, ...parts) =>
  el(
    "div",
    { class: "table-scroll", tabindex: 0, role: "region", "aria-label": label },
    el(
      "table",
      { class: `data-table ${kind}` },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          headings.map((heading) => el("th", { scope: "col" }, heading)),
        ),
      ),
      ...parts,
    ),
  );
