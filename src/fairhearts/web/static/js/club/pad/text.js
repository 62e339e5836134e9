// What the score pad says.

import { counted, does, isolated, listed, number } from "../../site/words.js";

/** @type {Record<string, string>} */
const PASSES = { left: "Pass left", right: "Pass right", across: "Pass across", hold: "No pass" };

export const TEXT = {
  save: "Save the deal",
  saveCorrection: "Save the correction",
  strike: "Strike this deal out",
  whoTookJack: "Who took the J♦?",
  noJack: "Say who took the J♦.",
  noQueen: "Someone took the Q♠, so one player must have at least 13.",
  notWhole: "Points are whole numbers.",
  moon: "Moon",
  jack: "J♦",
  deal: "Deal",
  total: "Total",
  ahead: "Ahead",
  winner: "Winner",
  afterTheEnd: "After the end",
  noDeals: "The deals will be listed here. Any of them can be corrected later.",
  playAgain: "Play again",
  counts: "The game counts in the club's standings.",
  waiting: "Kept on this device. It is sent, and added up, once the server can be reached.",
  useMine: "Use mine instead",
  addAsNext: "Add it as a new deal",
  tryAgain: "Try again",
  discard: "Discard mine",
  shareTitle: "Open on another phone",
  shareAdvice: "Whoever opens this link can see the scores and enter deals.",
  shareAdviceInClub:
    "Any member of the club who opens this link can see the scores and enter deals.",
  link: "The score pad's link",
  /** @param {number} deal */
  dealNumber: (deal) => `Deal ${deal}`,
  /** @param {string} points */
  strikeWarning: (points) => `Its points leave the sheet: ${points}.`,
  /** @param {string} direction */
  pass: (direction) => PASSES[direction],
  /** @param {number} deal */
  correctDeal: (deal) => `Correct deal ${deal}`,
  /** @param {number} deal */
  writtenTwice: (deal) => `Someone else had entered the same deal ${deal}. It counts once.`,
  /** @type {(points: number, name: string) => string} */
  giveRest: (points, name) => `+${points} to ${name}: the rest`,
  /** @type {(name: string) => string} */
  giveMoon: (name) => `Moon: ${name} took everything`,
  /** @type {(sum: number, whole: number) => string} */
  sum: (sum, whole) =>
    sum === whole
      ? `All ${whole} points are in.`
      : sum < whole
        ? `${counted(whole - sum, "point")} still to give.`
        : `${counted(sum - whole, "point")} too many.`,
  /** @type {(sum: number, whole: number) => string} */
  wrongSum: (sum, whole) => `The points add up to ${sum}. A deal has ${whole}.`,
  /** @param {string} name */
  shoots: (name) => `${isolated(name)} shoots the moon.`,
  /** @param {string[]} names */
  wins: (names) =>
    names.length > 1
      ? `${listed(names.map(isolated))} share the win`
      : does(isolated(names[0]), "win"),
  /** @type {(names: string[], points: number[] | null) => string} */
  points: (names, points) =>
    points?.map((own, seat) => `${isolated(names[seat])} ${number(own)}`).join(", ") ??
    "struck out",
};
