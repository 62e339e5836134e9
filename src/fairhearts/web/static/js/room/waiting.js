// The room before the game starts: its rules, its seats, the invitation and the host's controls.

import { attempt, openDialog, toast } from "../site/dialog.js";
import { el, fill, find } from "../site/dom.js";
import { fillGroups, readGroup, readRules, watchRules } from "./rules-form.js";
import { actionButton, seatRow } from "./seats.js";
import { invitation, seatMover } from "./share.js";
import { nameForm, offerName, sit } from "./sit.js";
import { counted, describe, FORMS, isolated, levelTitle } from "./wording.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Table} Table */

const OFFER_BOTS_MS = 15_000;

/**
 * Returns the function that draws a view. `present` is unknown until the server has said.
 * @param {HTMLElement} page
 * @param {Table} table
 * @param {HTMLElement} chatButton
 * @returns {(view: View, present?: number[]) => void}
 */
export function mountWaiting(page, table, chatButton) {
  const title = el("h1");
  const status = el("p", { class: "lead", role: "status" });
  const { input, form } = nameForm("Sit down", (name) => sit(table, name));
  const join = el("section", { class: "panel", "aria-label": "Join this game" }, form);
  const seats = el("ol", {
    class: "plain waiting-seats",
    "aria-label": "Seats, in the order of play",
  });
  const start = el("div", { class: "stack" });
  const felt = el(
    "section",
    { class: "waiting-table on-felt stack", "aria-label": "The table" },
    seats,
    start,
  );
  const invite = el("section", { class: "panel" });
  const rules = el("section", { class: "panel stack" });
  const exits = el("div", { class: "row" });
  const [left, right] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  fill(
    page,
    el(
      "div",
      { class: "stack" },
      el("div", { class: "page-head" }, el("div", {}, title, status), chatButton),
    ),
    el("div", { class: "waiting-columns" }, left, right),
  );
  offerName(input);

  const sitAt = (/** @type {number} */ seat) =>
    form.reportValidity() && sit(table, input.value, seat);
  /** @type {Map<Element, string>} */
  const drawn = new Map();
  /**
   * Redraws a part only when what it shows has changed, so that no tap lands on a lost button.
   * @type {(part: Element, facts: unknown[], content: () => import("../site/dom.js").Child) => void}
   */
  const part = (element, facts, content) => {
    const signature = JSON.stringify(facts);
    if (drawn.get(element) !== signature) fill(element, content());
    drawn.set(element, signature);
  };

  /** @type {{view: View, present?: number[]} | undefined} */
  let shown;
  let waitedLong = false;
  setTimeout(() => {
    waitedLong = true;
    if (shown) draw(shown.view, shown.present);
  }, OFFER_BOTS_MS);

  /** @type {(view: View, present?: number[]) => void} */
  function draw(view, present) {
    const before = shown?.view;
    shown = { view, present };
    const seated = view.seat !== null;
    const away = view.seats.map(
      ({ kind }, seat) =>
        kind === "human" && seat !== view.seat && present?.includes(seat) === false,
    );
    const open = view.closed ? 0 : view.seats.filter((seat) => seat.takeable).length;
    const hostAway = view.host !== null && away[view.host];
    const isHost = seated && view.seat === view.host && view.kind !== "quick";
    const [heading, progress] = headline(view, open, waitedLong);
    if (before) noticeChanges(before, view);

    part(title, [heading], () => heading);
    part(status, [progress], () => progress);
    part(seats, [view.seats, view.seat, view.host, view.closed, away], () =>
      view.seats.map((_, seat) => seatRow(table, view, seat, away[seat], sitAt)),
    );
    part(start, [seated, isHost, hostAway, open, waitedLong, view.closed], () => {
      if (!seated || view.closed) return null;
      if (view.kind === "quick" ? waitedLong || !open : isHost) return startButton(table, open);
      if (view.kind === "quick")
        return el("p", {}, el("span", { class: "spinner" }), " Looking for players");
      return (
        hostAway &&
        actionButton("The host is away: take over", () => table.send({ type: "claim_host" }))
      );
    });
    start.hidden = !start.firstChild;
    part(invite, [view.code], () => [el("h2", {}, "Invite your friends"), invitation(view)]);
    part(rules, [view.rules, view.options, isHost], () => [
      el("h2", {}, "Rules"),
      ruleList(view),
      isHost && actionButton("Change the rules", () => openRules(table, view)),
    ]);
    part(
      exits,
      [seated],
      () => seated && [actionButton("Leave the room", () => leave(table)), seatMover(table.id)],
    );

    // A visitor reads the rules before sitting; someone seated needs the link next.
    const inviting = seated && !view.closed;
    part(left, [seated, seated || open > 0], () => (seated ? felt : [rules, open > 0 && join]));
    part(right, [seated, inviting], () => (seated ? [inviting && invite, rules, exits] : felt));
    if (before && seated !== (before.seat !== null)) {
      page.focus({ preventScroll: true });
      page.parentElement?.scrollTo(0, 0);
    }
  }
  return draw;
}

/**
 * @param {View} view
 * @param {number} open
 * @param {boolean} waitedLong
 */
function headline(view, open, waitedLong) {
  const host = view.host === null ? "" : isolated(view.seats[view.host].name);
  const more = `Waiting for ${counted(open, "more player")}.`;
  const hosts = host ? `${host}’s room` : "A game of Hearts";
  const title = view.kind === "quick" ? "Quick match" : hosts;
  if (view.closed) return [title, "This room has closed."];
  if (view.seat === null) {
    return [
      title,
      open
        ? "You are invited to play Hearts."
        : "Every seat is taken. Stay here to watch the game.",
    ];
  }
  if (view.kind === "quick") return [title, waitedLong ? `${more} Or start now, with bots.` : more];
  if (view.seat === view.host)
    return [title, open ? more : "Everyone is seated. Start when you are ready."];
  return [
    title,
    open ? `${more} ${host} will start the game.` : `Waiting for ${host} to start the game.`,
  ];
}

/**
 * @param {View} before
 * @param {View} view
 */
function noticeChanges(before, view) {
  /** @type {(one: unknown, other: unknown) => boolean} */
  const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
  if (differ(before.rules, view.rules))
    toast(`The rules have changed. ${view.rules_summary.join(". ")}.`);
  if (before.seat !== null && view.seat === null) toast("You no longer have a seat here.", "warn");
  // A menu made for an open seat must not turn out whoever has just sat there.
  for (const [seat, now] of view.seats.entries()) {
    if (differ(before.seats[seat], now))
      document.querySelector(`[data-seat-menu="${seat}"]`)?.closest("dialog")?.close();
  }
}

/**
 * @param {Table} table
 * @param {number} open
 */
function startButton(table, open) {
  const send = () => table.send({ type: "start", level: FORMS.level });
  const label = open ? `Start with ${counted(open, "bot")}` : "Start the game";
  return [
    actionButton(label, send, { class: "button gold large", "data-key": "start" }),
    open > 0 && el("p", { class: "small" }, `${levelTitle(FORMS.level)} bots take the open seats.`),
  ];
}

/** @param {View} view */
function ruleList(view) {
  const rows = [...describe(FORMS.rules, view.rules), ...describe(FORMS.options, view.options)];
  return el(
    "dl",
    { class: "rule-list" },
    rows.map(({ title, words }) => el("div", {}, el("dt", {}, title), el("dd", {}, words))),
  );
}

/**
 * @param {Table} table
 * @param {View} view
 */
function openRules(table, { rules, options }) {
  const template = /** @type {HTMLTemplateElement} */ (find("#rules-form"));
  const form = find("form", document.importNode(template.content, true));
  watchRules(form);
  fillGroups(form, { rules, options });
  const dialog = openDialog("Change the rules", form);
  const save = async () => {
    await table.send({
      type: "configure",
      rules: readRules(form),
      options: readGroup(form, "options"),
    });
    dialog.close();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(find("button", form), save, find(".error", form));
  });
}

/** @param {Table} table */
async function leave(table) {
  await table.send({ type: "leave" });
  location.assign("./");
}
