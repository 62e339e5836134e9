// Shows what verify.js finds: a button with the verdict, and a dialog with the evidence.

import { openDialog } from "../site/dialog.js";
import { el, icon } from "../site/dom.js";
import { noteOf } from "./cut.js";
import { verify } from "./verify.js";

/** What to say when a check passes, fails, or cannot be made. */
const FINDINGS = {
  secret: ["The server's secret fits its seal.", "The server's secret does not fit its seal."],
  promised: [
    "It is the seal that this browser saw at the time.",
    "It is not the seal that this browser saw at the time.",
    "This browser was not here to see the seal made.",
  ],
  cut: [
    "Your cut went into the shuffle, so the server could not choose the cards.",
    "Your cut was accepted, but left out of the shuffle.",
    "This browser had no cut in this deal. It was away, or the cards were dealt too soon.",
  ],
  bots: ["The bots added no cut.", "A bot added a cut, which only a person may do."],
  hands: [
    "Shuffling again here gives the same hands.",
    "Shuffling again here gives different hands.",
  ],
  own: [
    "Your hand is the one that you were dealt.",
    "Your hand is not the one that you were dealt.",
  ],
};
const METHOD =
  "Before each deal the server seals a secret. Each player's browser then cuts the deck, by adding a random number. The secret and the cuts fix every card. After the deal the secret is shown, and your browser checks it all.";
const SUITS = { C: "♣", D: "♦", S: "♠", H: "♥" };

/**
 * @param {string} table
 * @param {import("./types.js").Deal} deal
 * @param {(string | null)[]} names by seat
 */
export function dealCheck(table, { number, dealt, shuffle }, names) {
  if (!shuffle) return el("span", { class: "small" }, "This deal was prepared, not shuffled.");
  const results = verify(shuffle, dealt, noteOf(table, number));
  const sound = !Object.values(results).includes(false);
  const explain = () =>
    openDialog(
      `The shuffle of deal ${number}`,
      el(
        "p",
        { class: `notice ${sound ? "good" : "bad"}` },
        sound
          ? "This deal checks out."
          : "This deal fails the check. Tell whoever runs this server.",
      ),
      el("p", {}, METHOD),
      el("ul", { class: "plain findings" }, Object.entries(results).map(finding)),
      evidence(shuffle, dealt, names),
    );
  return el(
    "button",
    { class: `button ${sound ? "quiet" : "danger"}`, type: "button", onclick: explain },
    icon(sound ? "shield" : "close"),
    sound ? "Shuffle checked" : "Shuffle check failed",
  );
}

/** @param {[string, boolean | null]} result */
function finding([name, passed]) {
  const [good, bad, unknown] = FINDINGS[/** @type {keyof typeof FINDINGS} */ (name)];
  if (passed === null) return unknown ? el("li", { class: "muted" }, icon("info"), unknown) : null;
  return el(
    "li",
    { class: passed ? "good" : "bad" },
    icon(passed ? "check" : "close"),
    passed ? good : bad,
  );
}

/**
 * @param {import("./types.js").Shuffle} shuffle
 * @param {string[][]} dealt
 * @param {(string | null)[]} names
 */
function evidence({ commitment, secret, cuts }, dealt, names) {
  /** @type {(term: string | null, ...details: import("../site/dom.js").Child[]) => Node[]} */
  const entry = (term, ...details) => [
    el("dt", {}, term),
    ...details.map((detail) => el("dd", {}, detail)),
  ];
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, "The numbers and the hands"),
    el(
      "dl",
      { class: "evidence" },
      entry("Seal (the SHA-256 commitment)", el("code", {}, commitment)),
      entry("Secret", el("code", {}, secret)),
      dealt.map((hand, seat) =>
        entry(
          names[seat],
          bySuit(hand),
          cuts[seat] ? ["Cut: ", el("code", {}, cuts[seat])] : "No cut",
        ),
      ),
    ),
  );
}

/** @param {string[]} hand */
function bySuit(hand) {
  return Object.entries(SUITS).flatMap(([letter, symbol]) => {
    const ranks = hand
      .filter((card) => card[1] === letter)
      .map((card) => card[0].replace("T", "10"));
    return [el("span", {}, `${symbol} ${ranks.join(" ") || "none"}`), " "];
  });
}
