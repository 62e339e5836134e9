// Chat: the lines, quick reactions, the count of unread ones, and mute.

import { post } from "../site/api.js";
import { attempt, openDialog } from "../site/dialog.js";
import { el, fill, icon, mark, write } from "../site/dom.js";
import { settings } from "../site/settings.js";
import { recall, remember } from "../site/storage.js";
import { TEXT } from "./text.js";
import { FORMS } from "./wording.js";

/** @typedef {import("./types.js").ChatLine} Line */

const MUTES_KEPT = 100;

export class Chat {
  /** @type {import("./types.js").View | undefined} */
  #view;
  /** @type {Line[] | undefined} */
  #lines;
  #unread = 0;
  /** @type {HTMLElement[]} */
  #buttons = [];
  #log = el("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": TEXT.messages });
  /** @type {Map<Line["id"], HTMLElement>} */
  #drawn = new Map();
  #nothing = el("p", { class: "muted" });
  #turn = el("p", { class: "notice warn", hidden: true }, TEXT.yourTurn);
  #input = el("input", {
    "aria-label": TEXT.message,
    placeholder: TEXT.writeMessage,
    maxlength: FORMS.chat_limit,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  #id;
  #announce;

  /**
   * @param {string} id the table's
   * @param {(line: Line) => void} announce shows a new line while the chat is closed
   */
  constructor(id, announce) {
    this.#id = id;
    this.#announce = announce;
    settings.onChange(() => this.#draw());
  }

  /**
   * A new button that opens the chat.
   * @param {string} [label] without one, the button is an icon
   */
  button(label) {
    const button = el(
      "button",
      {
        class: `button chat-button ${label ? "" : "quiet icon-only"}`,
        type: "button",
        onclick: () => this.open(),
      },
      icon("chat"),
      label,
      el("span", { class: "chat-unread", "aria-hidden": true }),
    );
    this.#buttons.push(button);
    this.#drawButtons();
    return button;
  }

  /** @param {import("./types.js").View} view */
  update(view) {
    this.#view = view;
    this.#turn.hidden = view.decision === null;
    this.#drawButtons();
  }

  /** @param {Line[]} lines */
  receive(lines) {
    // What was said before this page opened is history, not news.
    const known = new Set((this.#lines ?? lines).map((line) => line.id));
    this.#lines = lines;
    for (const line of lines) {
      if (known.has(line.id) || this.#isMuted(line) || this.#log.isConnected) continue;
      if (line.seat !== this.#view?.seat) this.#unread++;
      this.#announce(line);
    }
    this.#draw();
  }

  open() {
    const seated = this.#view?.seat !== null;
    const close = () => dialog.close();
    const dialog = openDialog(
      TEXT.chat,
      el(
        "div",
        { class: "stack" },
        this.#turn,
        this.#log,
        seated ? this.#composer(close) : el("p", { class: "muted" }, TEXT.playersOnly),
        this.#muteSwitches(),
      ),
    );
    this.#unread = 0;
    this.#draw();
    this.#log.scrollTop = this.#log.scrollHeight;
    // On a phone the keyboard would cover the reactions.
    if (seated && matchMedia("(pointer: fine)").matches) this.#input.focus();
  }

  /** @param {() => void} close */
  #composer(close) {
    const alert = el("p", { class: "error", role: "alert" });
    const say = (/** @type {string} */ text) => post(`api/tables/${this.#id}/chat`, { text });
    const send = el("button", { class: "button primary" }, TEXT.send);
    const sendTyped = async () => {
      const text = this.#input.value;
      if (text.trim()) await say(text);
      // Whatever was typed meanwhile stays.
      this.#input.value = this.#input.value.replace(text, "");
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(send, sendTyped, alert);
    };
    const reactions = TEXT.reactions.map((text) => {
      const onclick = () => attempt(button, () => say(text).then(close), alert);
      const button = el("button", { class: "button", type: "button", onclick }, text);
      return button;
    });
    return [
      el("form", { class: "joined", onsubmit }, this.#input, send),
      alert,
      el(
        "div",
        { class: "row reactions", role: "group", "aria-label": TEXT.quickReactions },
        reactions,
      ),
    ];
  }

  #muteSwitches() {
    /** @type {(label: string, on: boolean, set: (on: boolean) => void) => HTMLElement} */
    const toggle = (label, on, set) => {
      const input = el("input", {
        type: "checkbox",
        role: "switch",
        checked: on,
        onchange: () => set(input.checked),
      });
      return el("label", { class: "switch" }, el("span", {}, label), input);
    };
    const people = (this.#view?.seats ?? []).map(({ kind, name }, seat) => {
      if (kind !== "human" || seat === this.#view?.seat) return null;
      const key = `${this.#id}/${seat}`;
      return toggle(TEXT.mutePerson(name), muted().includes(key), (on) => {
        const others = muted().filter((other) => other !== key);
        remember("muted", (on ? [...others, key] : others).slice(-MUTES_KEPT));
        this.#draw();
      });
    });
    const everyone = toggle(TEXT.muteAll, settings.get("muteChat"), (on) =>
      settings.set("muteChat", on),
    );
    return el(
      "details",
      { class: "fold", open: settings.get("muteChat") },
      el("summary", {}, TEXT.mute),
      everyone,
      people,
    );
  }

  /** @param {Line} line */
  #isMuted({ seat }) {
    if (seat === this.#view?.seat) return false;
    return settings.get("muteChat") || muted().includes(`${this.#id}/${seat}`);
  }

  /** Lines keep their elements, so that a screen reader hears only the new ones. */
  #draw() {
    const log = this.#log;
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
    const lines = (this.#lines ?? []).filter((line) => !this.#isMuted(line));
    this.#drawn = new Map(
      lines.map((line) => [line.id, this.#drawn.get(line.id) ?? this.#line(line)]),
    );
    const wanted = lines.length ? [...this.#drawn.values()] : [this.#nothing];
    fill(this.#nothing, settings.get("muteChat") ? TEXT.muted : TEXT.noMessages);
    for (const child of [...log.children])
      if (!wanted.some((node) => node === child)) child.remove();
    for (const [place, node] of wanted.entries()) {
      if (log.children[place] !== node) log.insertBefore(node, log.children[place] ?? null);
    }
    if (atEnd) log.scrollTop = log.scrollHeight;
    this.#drawButtons();
  }

  /** @param {Line} line */
  #line({ seat, name, text }) {
    const own = seat === this.#view?.seat;
    return el(
      "p",
      { class: `chat-line ${own ? "own" : ""}` },
      el("bdi", { class: "hint" }, name),
      " ",
      el("bdi", {}, text),
    );
  }

  #drawButtons() {
    const company = this.#view?.seats.some(
      ({ kind }, seat) => kind === "human" && seat !== this.#view?.seat,
    );
    for (const button of this.#buttons) {
      const badge = /** @type {HTMLElement} */ (button.lastElementChild);
      button.hidden = !(company && this.#view?.seat !== null) && !this.#lines?.length;
      mark(button, "aria-label", this.#unread ? TEXT.unread(this.#unread) : TEXT.chat);
      badge.toggleAttribute("hidden", !this.#unread);
      write(badge, String(this.#unread));
    }
  }
}

const muted = () => recall("muted", /** @type {string[]} */ ([]));
