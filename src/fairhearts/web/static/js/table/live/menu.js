/** The table's menu, and its list of keys. */

import { attempt, confirmDialog, openDialog } from "../../site/dialog.js";
import { el, icon } from "../../site/dom.js";
import { hasCompany, order } from "./session.js";
import { KEYS, WORDS } from "./text.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openMenu(session) {
  const { connection, presence, room } = session;
  const { view } = connection;
  if (!view) return;
  const playing = view.seat !== null && view.phase !== "over" && !view.closed;
  const mayPause = playing && !view.paused && !(view.options.public && hasCompany(view));
  const hostAway = playing && view.host !== null && presence.isAway(view, view.host);

  /** @param {string} symbol @param {string} label @param {() => unknown} action */
  function item(symbol, label, action) {
    const button = el("button", { class: "button quiet", type: "button" }, icon(symbol), label);
    button.onclick = () => {
      dialog.close();
      attempt(button, action);
    };
    return button;
  }

  const rules =
    view.rules_summary.length > 1
      ? view.rules_summary
      : [...view.rules_summary, WORDS.standardRules];
  const dialog = openDialog(
    WORDS.menu,
    el(
      "div",
      { class: "row table-rules", role: "group", "aria-label": WORDS.rules },
      rules.map((rule) => el("span", { class: "badge" }, rule)),
    ),
    el(
      "div",
      { class: "table-menu" },
      item("settings", WORDS.settings, async () =>
        (await import("../../site/settings-dialog.js")).openSettings(),
      ),
      mayPause && item("pause", WORDS.pause, () => order(session, { type: "pause" })),
      hostAway && item("person", WORDS.becomeHost, () => order(session, { type: "claim_host" })),
      item("share", WORDS.share, room.openShare),
      el(
        "a",
        { class: "button quiet", href: `how-to-play?table=${session.id}`, target: "_blank" },
        icon("book"),
        WORDS.howToPlay,
      ),
      item("keys", WORDS.keys, openKeys),
      el(
        "a",
        { class: "button quiet", href: "./" },
        icon("house"),
        playing ? WORDS.saveAndExit : WORDS.home,
      ),
      playing && item("leave", WORDS.leave, () => leave(session)),
    ),
  );
  dialog.classList.add("menu-dialog");
}

export function openKeys() {
  const rows = KEYS.map(([keys, meaning]) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        keys.split(" ").map((key) => el("kbd", {}, key)),
      ),
      el("td", {}, meaning),
    ),
  );
  openDialog(WORDS.keys, el("table", { class: "data-table table-keys" }, el("tbody", {}, rows)));
}

/** @param {Session} session */
async function leave({ connection }) {
  if (!(await confirmDialog(WORDS.leaveTitle, WORDS.leaveWarning, WORDS.leaveAction))) return;
  await connection.send({ type: "leave" });
  location.assign(document.baseURI);
}
