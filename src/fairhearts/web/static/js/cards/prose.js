/** Cards among words: "Q♠" in a sentence becomes a small card. */

import { el } from "../site/dom.js";
import { cardChip, suitIcon } from "./card.js";
import { SUIT_SYMBOLS } from "./names.js";

const LETTERS = Object.fromEntries(Object.entries(SUIT_SYMBOLS).map(([k, sign]) => [sign, k]));
const MENTION = /((?:10|[2-9JQKA])?[♣♦♥♠][.,:;!?)]*)/;

/** @param {string[]} cards */
export const chips = (cards) => el("span", { class: "chips" }, cards.map(cardChip));

/** @param {string} text */
export const withCards = (text) =>
  text.split(MENTION).map((part, place) => (place % 2 ? mention(part) : part));

/** A line may break after any chip, so its punctuation is tied to it. @param {string} text */
function mention(text) {
  const [rank, symbol, punctuation] = text.replace("10", "T").split(/([♣♦♥♠])/);
  const suit = LETTERS[symbol];
  // A symbol alone follows its suit's name, so a screen reader skips it.
  const chip = rank
    ? cardChip(rank + suit)
    : el("span", { class: "card-chip", "data-suit": suit, "aria-hidden": true }, suitIcon(suit));
  return punctuation ? el("span", { class: "unbroken" }, chip, punctuation) : chip;
}
