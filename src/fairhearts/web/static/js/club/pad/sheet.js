// The totals, and the deals one by one.

import { button } from "../../site/controls.js";
import { el, icon } from "../../site/dom.js";
import { number } from "../../site/words.js";
import { TEXT } from "./text.js";

/** @import { Line, Pad } from "./types.js" */

/** @param {Pad} pad */
export function totals({ players, totals, winners, lines }) {
  const best = Math.min(...totals);
  return players.map(({ name }, seat) => {
    const ahead = lines.length > 0 && totals[seat] === best;
    return el(
      "li",
      { class: ahead ? "ahead" : null },
      el("bdi", {}, name),
      el("strong", {}, number(totals[seat])),
      el("span", { class: "hint" }, ahead && (winners.length ? TEXT.winner : TEXT.ahead)),
    );
  });
}

/** @param {Pad} pad @param {(line: Line) => void} correct */
export function sheet(pad, correct) {
  if (!pad.lines.length) return el("p", { class: "muted" }, TEXT.noDeals);
  const names = pad.players.map(({ name }) => el("th", { scope: "col" }, el("bdi", {}, name)));
  const sums = pad.totals.map((total) => el("td", {}, number(total)));
  return el(
    "table",
    { class: "data-table pad-sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, TEXT.deal), names)),
    el(
      "tbody",
      {},
      pad.lines.map((line) => row(line, correct)),
    ),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, TEXT.total), sums)),
  );
}

/** @param {Line} line @param {(line: Line) => void} correct */
function row(line, correct) {
  const edit = button([line.number, icon("pencil")], () => correct(line), "quiet", {
    "aria-label": TEXT.correctDeal(line.number),
    "data-key": `deal-${line.number}`,
  });
  const cells = line.scores?.map((score, seat) => {
    const marks = [line.shooter === seat && TEXT.moon, line.jack === seat && TEXT.jack];
    return el(
      "td",
      {},
      number(score),
      el("span", { class: "hint" }, marks.filter(Boolean).join(" ")),
    );
  });
  const uncounted = el("td", { class: "muted", colspan: line.points.length }, TEXT.afterTheEnd);
  return el("tr", {}, el("th", { scope: "row" }, edit), cells ?? uncounted);
}
