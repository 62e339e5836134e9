// The score pad's page. The server does the scoring; this keeps every entry until it has it.

import { openLink } from "../../room/share.js";
import { newId } from "../../site/api.js";
import { actionButton } from "../../site/attempt.js";
import { button } from "../../site/controls.js";
import { confirmDialog, openDialog, toast } from "../../site/dialog.js";
import { el, fill, find, icon, pageData, redraw } from "../../site/dom.js";
import { recall, remember } from "../../site/storage.js";
import { dealForm } from "./form.js";
import { Outbox } from "./outbox.js";
import { sheet, totals } from "./sheet.js";
import { startPad } from "./start.js";
import { TEXT } from "./text.js";

/** @import { Entry, Line, Pad } from "./types.js" */
/** @typedef {import("./form.js").Draft & {number: number}} NumberedDraft */

const REFRESH_MS = 4000;
/** @type {Pad} */
let pad = pageData("pad");
const DRAFT = `pad-draft.${pad.id}`;
const names = pad.players.map(({ name }) => name);
/** Each deal saved here calls for an empty form, even under the same number. */
let saves = 0;

const outbox = new Outbox(pad.id, (latest, sent) => {
  if (latest && sent && !sent.replaces && !latest.lines.some(({ entry }) => entry === sent.id)) {
    toast(TEXT.writtenTwice(sent.number));
  }
  if (latest && latest.version > pad.version) {
    pad = latest;
    fill(find("#news"), pad.winners.length ? victory() : TEXT.points(names, pad.totals));
  }
  draw();
});

const victory = () => TEXT.wins(pad.winners.map((seat) => names[seat]));

function draw() {
  const waiting = outbox.entries.filter(({ id }) => !pad.lines.some(({ entry }) => entry === id));
  // A deal keeps the number that it was begun under, so the server can tell if it is a repeat.
  const draft = recall(DRAFT, /** @type {NumberedDraft | null} */ (null));
  const unsent = waiting.filter(({ replaces }) => !replaces).length;
  const number = draft?.number ?? pad.lines.length + unsent + 1;
  const over = pad.winners.length > 0 && !draft;
  const stuck = outbox.offline || waiting[0]?.refused ? waiting : [];

  redraw(find("#totals"), [pad.version], () => totals(pad));
  redraw(find("#sheet"), [pad.version], () => sheet(pad, correct));
  redraw(find("#outbox"), [stuck, pad.version], () => stuck.map(notice));
  redraw(find("#next"), [over ? pad.winners : number, saves], () =>
    over ? ending() : nextDeal(number, draft),
  );
}

/** @param {number} number @param {NumberedDraft | null} draft */
function nextDeal(number, draft) {
  const form = dealForm(
    pad,
    draft ?? { typed: [], jack: null },
    TEXT.save,
    (points, jack) => {
      remember(DRAFT, null);
      saves++;
      outbox.add({ id: newId(), number, points, jack, replaces: null });
      find("#totals").scrollIntoView({ block: "nearest" });
    },
    (now) => remember(DRAFT, now.typed.some(Boolean) ? { ...now, number } : null),
  );
  const direction = pad.passes[(number - 1) % pad.passes.length];
  const title = el("h2", { id: "next-title" }, TEXT.dealNumber(number));
  const pass = el("span", { class: "badge" }, TEXT.pass(direction));
  return [el("div", { class: "row spread" }, title, pass), form];
}

function ending() {
  const players = pad.players.map(({ name, member }) => (member ? { member } : { name }));
  const again = actionButton(
    TEXT.playAgain,
    () => startPad(players, pad.rules, pad.club),
    "primary large",
  );
  return el(
    "div",
    { class: "stack pad-winner" },
    icon("trophy"),
    el("h2", { id: "next-title" }, victory()),
    pad.club && el("p", {}, TEXT.counts),
    again,
  );
}

/** @param {Line} line */
function correct({ entry, number, points: before, jack: jackBefore }) {
  /** @type {(points: number[] | null, jack: number | null) => void} */
  const save = (points, jack) => {
    dialog.close();
    // An earlier correction of this deal may still be waiting; this one follows on from it.
    const replaces = outbox.entries.reduce(
      (id, sent) => (sent.replaces === id ? sent.id : id),
      entry,
    );
    outbox.add({ id: newId(), number, points, jack, replaces });
  };
  const form = dealForm(
    pad,
    { typed: before.map(String), jack: jackBefore },
    TEXT.saveCorrection,
    save,
  );
  const strike = async () => {
    const words = TEXT.strikeWarning(TEXT.points(names, before));
    if (await confirmDialog(`${TEXT.strike}?`, words, TEXT.strike)) save(null, null);
  };
  form.append(button(TEXT.strike, strike, "danger"));
  const dialog = openDialog(TEXT.correctDeal(number), form);
}

/** An entry that the server does not have yet. @param {Entry} entry */
function notice({ refused, ...entry }) {
  const words = `${TEXT.dealNumber(entry.number)}: ${TEXT.points(names, entry.points)}`;
  const theirs = pad.lines[entry.number - 1];
  /** @type {(label: string, changes: Partial<Entry> | null) => HTMLElement} */
  const choice = (label, changes) =>
    button(label, () => outbox.replace(entry.id, changes && { ...entry, ...changes }));
  const asNext = { number: pad.lines.length + 1, replaces: null };
  return el(
    "div",
    { class: "notice warn stack" },
    el("p", {}, el("strong", {}, words), el("span", { class: "hint" }, refused ?? TEXT.waiting)),
    refused &&
      el(
        "div",
        { class: "row" },
        theirs && choice(TEXT.useMine, { replaces: theirs.entry }),
        entry.points && choice(theirs ? TEXT.addAsNext : TEXT.tryAgain, asNext),
        choice(TEXT.discard, null),
      ),
  );
}

find("#share").addEventListener("click", () => {
  const advice = pad.club ? TEXT.shareAdviceInClub : TEXT.shareAdvice;
  openLink(TEXT.shareTitle, advice, `score-pad/${pad.id}`, TEXT.link);
});
const refresh = () => document.hidden || outbox.send();
addEventListener("online", refresh);
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MS);
draw();
outbox.send();
