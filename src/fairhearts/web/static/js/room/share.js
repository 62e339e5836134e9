// Invitations to a room, and the private link that carries a seat to another device.

import { post } from "../site/api.js";
import { attempt, openDialog, toast } from "../site/dialog.js";
import { el, fill, find, icon } from "../site/dom.js";

const ONLY_HERE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The site's address as other devices must type it, and whether they can reach it. */
function site() {
  const { lanUrl } = find("#waiting").dataset;
  const local = ONLY_HERE.test(location.hostname);
  const base = local && lanUrl ? lanUrl.replace(/\/?$/, "/") : document.baseURI;
  return { base, reachable: !local || Boolean(lanUrl) };
}

const lanAdvice = () =>
  el(
    "p",
    { class: "notice warn" },
    "This link works only on this computer. To let in phones on your Wi-Fi, stop fairhearts and start it again as ",
    el("code", {}, "fairhearts --lan"),
    ". Your game will be kept.",
  );

/**
 * The link, its QR code and the short code.
 * @param {import("./types.js").View} view
 */
export function invitation({ id, code }) {
  const { base, reachable } = site();
  const link = `${base}t/${id}`;
  const address = base.replace(/^https:\/\/|\/$/g, "");
  return el(
    "div",
    { class: "stack" },
    !reachable && lanAdvice(),
    linkBox(link, "Invitation link"),
    el(
      "div",
      { class: "invite-ways" },
      reachable && qrCode(link, "QR code of the invitation link"),
      el(
        "div",
        {},
        el("span", { class: "hint" }, "Room code"),
        el("strong", { class: "room-code" }, code.replace(/(\d{4})(?=\d)/g, "$1 ")),
        el("p", { class: "hint" }, `Friends can type it in at ${address}`),
      ),
    ),
  );
}

/** @param {import("./types.js").View} view */
export function openShare(view) {
  openDialog(
    "Invite someone",
    invitation(view),
    view.seat !== null && [el("hr"), seatMover(view.id)],
  );
}

/** @param {string} id */
export function seatMover(id) {
  const reveal = async () => {
    const { key } = await post(`api/tables/${id}/seat-links`);
    const { base, reachable } = site();
    const link = `${base}t/${id}#key=${encodeURIComponent(key)}`;
    fill(
      box,
      el(
        "p",
        { class: "notice warn" },
        "Keep this link to yourself. Whoever opens it sees your cards and plays your seat.",
      ),
      linkBox(link, "Private link to your seat"),
      reachable &&
        el("div", { class: "invite-ways" }, qrCode(link, "QR code of your private link")),
    );
  };
  const button = el(
    "button",
    { class: "button", type: "button", onclick: () => attempt(button, reveal) },
    "Move my seat to another device",
  );
  const box = el("div", { class: "stack", tabindex: -1 }, button);
  return box;
}

/**
 * @param {string} link
 * @param {string} label
 */
function linkBox(link, label) {
  const input = el("input", {
    value: link,
    readonly: true,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  // Closing the share sheet counts as a failure, and needs no message.
  const share = () => navigator.share({ title: "A game of Hearts", url: link }).catch(() => {});
  return el(
    "div",
    { class: "joined" },
    input,
    el(
      "button",
      { class: "button primary", type: "button", onclick: () => copy(input) },
      icon("copy"),
      "Copy",
    ),
    "share" in navigator &&
      el(
        "button",
        { class: "button icon-only", type: "button", "aria-label": "Share", onclick: share },
        icon("share"),
      ),
  );
}

/**
 * Copies an input's text, on plain HTTP too, where there is no clipboard API.
 * @param {HTMLInputElement} input
 */
export async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    if (!document.execCommand("copy")) return toast("The link is selected. Copy it from there.");
  }
  toast("Link copied.", "good");
}

/**
 * @param {string} link
 * @param {string} label
 */
function qrCode(link, label) {
  const place = el("div", { class: "qr" });
  // Posted, so that a private link stays out of the server's logs.
  post("api/qr", { text: link }).then(
    ({ image }) => place.replaceWith(el("img", { class: "qr", src: image, alt: label })),
    () => place.remove(),
  );
  return place;
}
