// Dialogs and toasts.

import { el, find, icon } from "./dom.js";

const TOAST_MS = 5000;
let made = 0;

/** Where toasts go. Whatever lies outside an open dialog is dimmed, and silent to a screen reader. */
const shelf = () =>
  [...document.querySelectorAll("dialog[open] > .toasts")].at(-1) ?? find("body > .toasts");

/**
 * Shows a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-title-${++made}`;
  const close = () => dialog.close();
  const remove = () => {
    dialog.remove();
    shelf().append(...dialog.querySelectorAll(".toast"));
  };
  const dialog = el(
    "dialog",
    { "aria-labelledby": id, onclose: remove },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", { id }, title),
      el(
        "button",
        { class: "button quiet icon-only", type: "button", "aria-label": "Close", onclick: close },
        icon("close"),
      ),
    ),
    ...children,
    el("div", { class: "toasts", role: "status" }),
  );
  dialog.setAttribute("closedby", "any");
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} message
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, message, action) {
  /** @type {(label: string, kind: string, answer: string) => HTMLElement} */
  const button = (label, kind, answer) =>
    el("button", { class: kind, type: "button", onclick: () => dialog.close(answer) }, label);
  const dialog = openDialog(
    title,
    el("p", {}, message),
    el(
      "div",
      { class: "dialog-actions" },
      button("Cancel", "button", ""),
      button(action, "button primary", "yes"),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A short message that goes away by itself.
 * @param {string} message
 * @param {"" | "good" | "warn" | "bad"} tone
 */
export function toast(message, tone = "") {
  const note = el("p", { class: `toast ${tone}` }, message);
  shelf().replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS + 30 * message.length);
}

/**
 * Runs what a button does, once at a time, and shows why if it fails. The button is not
 * disabled meanwhile, since that would drop the focus.
 * @param {Element} button
 * @param {() => unknown} action
 * @param {Element} [alert] where the failure is shown, in place of a toast
 */
export async function attempt(button, action, alert) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  alert?.replaceChildren();
  try {
    await action();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (alert) alert.textContent = message;
    else toast(message, "bad");
  } finally {
    button.removeAttribute("aria-busy");
  }
}
