/** The strip above the board, which says why the game is held up and offers the way on. */

import { attempt } from "../../site/dialog.js";
import { el, fill } from "../../site/dom.js";
import { nameOf, namesOf } from "../board/text.js";
import { waitingFor } from "../view.js";
import { isStoodIn } from "./session.js";
import { WORDS } from "./text.js";

/** @import { Session } from "./session.js" */

/** @param {HTMLElement} root @param {Session} session @param {() => void} showResult */
export function mountBanner(root, session, showResult) {
  const { connection, presence, room, board } = session;
  const home = () => el("a", { class: "button", href: "./" }, WORDS.home);

  /** @param {string} label @param {object | (() => void)} action a command, or what to do */
  function button(label, action, kind = "gold") {
    const run = () => (typeof action === "function" ? action() : connection.send(action));
    const element = el("button", { class: `button ${kind}`, type: "button" }, label);
    element.onclick = () => attempt(element, run);
    return element;
  }

  /** The most pressing news. @param {boolean} finished @returns {[string, ...HTMLElement[]]} */
  function news(finished) {
    const { view, state } = connection;
    if (state === "gone") return [WORDS.gone, home()];
    if (state === "down") return [WORDS.reconnecting];
    if (!view) return [""];
    if (view.phase === "over")
      return finished ? [WORDS.over, button(WORDS.result, showResult)] : [""];
    if (view.closed) return [WORDS.closed, home()];
    if (view.seat === null) return [view.paused ? WORDS.paused : WORDS.watching, room.takeSeat];
    if (view.undo?.waiting_for.includes(view.seat)) {
      return [
        WORDS.asksUndo(nameOf(view, view.undo.seat)),
        button(WORDS.allow, { type: "answer_undo", agree: true }),
        button(WORDS.refuse, { type: "answer_undo", agree: false }, ""),
      ];
    }
    if (view.undo) return [WORDS.awaitingConsent(namesOf(view, view.undo.waiting_for))];
    if (isStoodIn(view)) return [WORDS.youAreAway, button(WORDS.back, { type: "back" })];
    if (view.paused) return [WORDS.paused, button(WORDS.resume, { type: "resume" })];
    const seat = waitingFor(view).find((s) => presence.isAway(view, s) && !view.seats[s].stand_in);
    if (seat === undefined || view.deadline !== null) return [""];
    return [WORDS.isAway(nameOf(view, seat)), button(WORDS.handOver, { type: "hand_over", seat })];
  }

  let shown = "";
  /** @param {boolean} finished whether the board has shown the last deal's end */
  return (finished) => {
    const [text, ...actions] = news(finished);
    const key = text + actions.length;
    if (key === shown) return;
    shown = key;
    const hadFocus = root.contains(document.activeElement);
    fill(root, text && [el("p", {}, text), ...actions]);
    if (hadFocus) board.focus();
  };
}
