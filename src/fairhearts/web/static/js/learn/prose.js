// A teacher's sentences as elements: "Q♠" becomes a small card, and **this** is bold.

import { cardChip, suitIcon } from "../cards/card.js";
import { SUIT_SYMBOLS, SUITS } from "../cards/names.js";
import { el } from "../site/dom.js";

const CARD_OR_SUIT = /((?:\b(?:10|[2-9JQKA]))?[♣♦♥♠])/;

/** @param {string} label such as "10♥", or a suit's symbol alone */
function picture(label) {
  const suit = SUITS.find((letter) => label.endsWith(SUIT_SYMBOLS[letter])) ?? "";
  const rank = label.slice(0, -1).replace("10", "T");
  if (rank) return cardChip(rank + suit);
  // The suit has just been named in words.
  return el("span", { class: "card-chip", "aria-hidden": true }, suitIcon(suit));
}

/** @param {string} text */
export const withChips = (text) =>
  text.split(CARD_OR_SUIT).map((part, index) => (index % 2 ? picture(part) : part));

/** @param {string} text */
export const prose = (text) =>
  text
    .split("**")
    .flatMap((part, index) => (index % 2 ? [el("strong", {}, withChips(part))] : withChips(part)));
