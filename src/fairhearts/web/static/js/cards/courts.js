/** The jack, queen and king. Each is drawn from the waist up, about x = 0, then mirrored. */

import { bothWays, moved, path } from "./paths.js";

/** @param {string} paint a class of cards.css @param {string} outline */
const shape = (paint, outline) => ({ paint: `court-${paint}`, outline });

/** @param {string} paint @param {number} radius @param {...[number, number]} points */
const beads = (paint, radius, ...points) => {
  const half = `a${radius} ${radius} 0 0 0`;
  const ring = `m${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
  return shape(paint, points.map(([x, y]) => `M${x} ${y}${ring}`).join(""));
};

const PANEL = shape(
  "panel",
  "M33 6H90q4 0 4 4V77q0 4-4 4H71v49q0 4-4 4H10q-4 0-4-4V63q0-4 4-4H29V10q0-4 4-4Z",
);
const SASH = [
  shape("gold", "M29 59 33 57.5 75 79.5 71 81 67 82.5 25 60.5Z"),
  beads("ink", 0.8, [36, 62.7], [43, 66.3], [50, 70], [57, 73.7], [64, 77.3]),
];

const ROBE = [
  shape("robe", "M-28 59Q-20 52-8 49H8Q24 52 29 61T33 81H14Z"),
  shape("trim", "M19 53.5Q26 56 29 61T33 81H20Q22 66 19 53.5Z"),
  shape("braid", "M21.5 62 28.5 61M22 68 31 67M21.5 74.5 32 73.5"),
];

const FACE = [
  shape("skin", "M-4 43V51Q0 55 4 51V43Z"),
  shape("skin", "M-9.5 26V35C-9.5 42-4 46.5 0 46.5S9.5 42 9.5 35V26Z"),
  shape("line", "M-7 31Q-4.5 29.5-2.2 31M7 31Q4.5 29.5 2.2 31M.3 33.5-1 38H1"),
  beads("ink", 1.1, [-4.4, 33.6], [4.4, 33.6]),
];

const KING = [
  ROBE,
  shape("trim", "M-7 52H7V77L-7 70Z"),
  shape("white", "M-8 48-21 53.5Q-17 62-7 63L0 56 7 63Q17 62 21 53.5L8 48Z"),
  shape("line", "M-15 55v2M-10 57.5v2M15 55v2M10 57.5v2"),
  shape("silver", "M-11 25C-15 32-12 37-15 43q0 5 6 4H9q6 1 6-4C12 37 15 32 11 25Z"),
  FACE,
  shape("silver", "M-9.5 36C-11 47-5 54 0 58 5 54 11 47 9.5 36Q7 42 0 40-7 42-9.5 36Z"),
  shape("white", "M0 39.3Q-5 38.5-7.5 44-2.5 44 0 41.3 2.5 44 7.5 44 5 38.5 0 39.3Z"),
  shape("line", "M-1.5 45h3M-3.5 47.5l1 4M3.5 47.5l-1 4"),
  shape("robe", "M-10 22C-11 10 11 10 10 22Z"),
  shape("gold", "M-11 27-14.5 13-6.5 20 0 11 6.5 20 14.5 13 11 27Q0 24.5-11 27Z"),
  beads("gold", 1.7, [-14.5, 12.5], [0, 10.5], [14.5, 12.5]),
  beads("robe", 1.3, [-6.5, 23.3], [0, 22], [6.5, 23.3]),
  shape("silver", "M24 56V19l2.5-7L29 19V56Z"),
  shape("line", "M26.5 21V53"),
  shape("gold", "M19.5 55h14v3H28V69H25V58H19.5Z"),
  shape("skin", "M24 60h5q3.5 3.5 0 7H24q-3.5-3.5 0-7Z"),
  beads("gold", 2.2, [26.5, 70.5]),
].flat();

const QUEEN = [
  ROBE,
  shape("hair", "M-10 23C-18 30-12 38-17 47q-2 8 7 8H10q9 0 7-8C12 38 18 30 10 23Z"),
  shape("trim", "M-10 54H10L6 76.5-6 70.5Z"),
  shape("braid", "M-5 63 5 68M5 63-5 68"),
  shape("white", "M-7 49-15 52Q-11 62 0 63 11 62 15 52L7 49Z"),
  shape("skin", "M-4 48-9 51Q-6 58.5 0 58.5T9 51L4 48Z"),
  FACE,
  beads("white", 1.1, [-4.6, 51], [-2.5, 53], [2.5, 53], [4.6, 51]),
  beads("robe", 1.5, [0, 54.2]),
  beads("blush", 1.9, [-6, 38], [6, 38]),
  shape("lips", "M-2.8 41.3Q-1 40 0 40.7 1 40 2.8 41.3 0 44.3-2.8 41.3Z"),
  shape("hair", "M0 25Q-3 29.5-10 31L-11 23H11L10 31Q3 29.5 0 25Z"),
  shape(
    "gold",
    "M-10.5 24.5-13 15Q-8 21-6 14-3 20 0 12 3 20 6 14 8 21 13 15L10.5 24.5Q0 21.5-10.5 24.5Z",
  ),
  beads("white", 1.5, [-13, 14.5], [-6, 13.3], [0, 11], [6, 13.3], [13, 14.5]),
  shape("line", "M26 35Q24.5 50 26 69"),
  shape("leaf", "M25.5 51Q25.5 43 33 42 33 50 25.5 51ZM25.3 47Q19 46 19 40 25 41 25.3 47Z"),
  beads("rose", 3.1, [26, 26], [29.9, 28.8], [28.4, 33.3], [23.6, 33.3], [22.1, 28.8]),
  beads("gold", 2.2, [26, 30]),
  shape("skin", "M23.5 59h4.5q3.2 3.2 0 6.5H23.5q-3.2-3.3 0-6.5Z"),
].flat();

const JACK = [
  ROBE,
  shape("trim", "M-9 51H9V78L-9 69Z"),
  beads("gold", 1.3, [0, 60], [0, 64.5], [0, 69]),
  shape("hair", "M-11 25Q-14 34-14 41q0 5 6 4H8q6 1 6-4Q14 34 11 25Z"),
  FACE,
  shape("white", "M-5 47.5-13 51-7 58 0 53 7 58 13 51 5 47.5 0 53Z"),
  shape("line", "M-2.7 41.2Q0 43 2.7 41.2"),
  shape("white", "M4 20C3 11 11 7.5 20 9 17 11 18 13 15 14 14 18 9 20 4 20Z"),
  shape("robe", "M-11 25C-20 22-15 14-3 14.5 7 14.5 17 20 11 25Z"),
  shape("gold", "M-11.5 23.5Q0 21 11.5 23.5L11 28Q0 25.5-11 28Z"),
  beads("trim", 2, [6, 24.3]),
  shape("gold", "M25 27h2.4V81H25Z"),
  shape(
    "silver",
    "M26.2 12 29 22 27.4 27Q31 27 33 24 36 32 33 39 31 35 27.4 35H25L19.5 31 25 27 23.4 22Z",
  ),
  shape("skin", "M23.7 60h5q3.5 3.5 0 7h-5q-3.5-3.5 0-7Z"),
].flat();

/** @param {ReturnType<typeof shape>[]} figure */
function picture(figure) {
  const twins = figure.map((part) => ({ ...part, outline: bothWays(moved(part.outline, 57, 0)) }));
  const paths = [PANEL, ...twins, ...SASH].map(({ paint, outline }) => path(paint, outline));
  return `<g class="court">${paths.join("")}</g>`;
}

/** @type {Record<string, string>} */
const PICTURES = { J: picture(JACK), Q: picture(QUEEN), K: picture(KING) };

/** The picture on a court card, or "" for any other. @param {string} rank */
export const court = (rank) => PICTURES[rank] ?? "";
