// A teacher's sentences as elements: "Q♠" becomes a small card, and **this** is bold.

import { suitIcon } from "../cards/card.js";
import { SUIT_SYMBOLS, SUITS } from "../cards/names.js";
import { withCards } from "../coach/parts.js";
import { el } from "../site/dom.js";

/** A symbol alone follows its suit's name, so a screen reader skips it. @param {string} text */
const withSuits = (text) =>
  text.split(/([♣♦♥♠])/).map((part) => {
    const suit = SUITS.find((letter) => SUIT_SYMBOLS[letter] === part);
    const looks = { class: "card-chip", "data-suit": suit, "aria-hidden": true };
    return suit ? el("span", looks, suitIcon(suit)) : part;
  });

/** @param {string} text */
export const withChips = (text) =>
  withCards(text).flatMap((part) => (typeof part === "string" ? withSuits(part) : part));

/** @param {string} text */
export const prose = (text) =>
  text
    .split("**")
    .flatMap((part, index) => (index % 2 ? [el("strong", {}, withChips(part))] : withChips(part)));
