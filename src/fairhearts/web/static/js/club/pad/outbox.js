// Entries on their way to the server. Each is stored on this device first, and leaves only when
// the server has it or the player discards it.

import { ApiError, get, post } from "../../site/api.js";
import { recall, remember } from "../../site/storage.js";

/** @import { Entry, Pad } from "./types.js" */

// The server has looked at the entry and said no. Any other failure is worth another try.
const REFUSALS = [401, 403, 404, 409, 422];

export class Outbox {
  #path;
  #key;
  #onChange;
  #busy = false;
  /** Whether the last try got no answer. */
  offline = false;

  /**
   * @param {string} id
   * @param {(pad: Pad | null, sent?: Entry) => void} onChange
   */
  constructor(id, onChange) {
    this.#path = `api/pads/${id}`;
    this.#key = `pad-outbox.${id}`;
    this.#onChange = onChange;
  }

  /** Read afresh each time, since another tab may have the same pad open. @returns {Entry[]} */
  get entries() {
    return recall(this.#key, []);
  }

  /** @param {Entry} entry */
  add(entry) {
    remember(this.#key, [...this.entries, entry]);
    this.#onChange(null);
    this.send();
  }

  /** @param {string} id @param {Entry | null} by */
  replace(id, by) {
    this.#store(id, by);
    this.#onChange(null);
    this.send();
  }

  /** Sends what is waiting, in order. With nothing to send, fetches what others have entered. */
  async send() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (!this.#next()) this.#onChange(await get(this.#path));
      for (let entry = this.#next(); entry; entry = this.#next()) await this.#deliver(entry);
      this.offline = false;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.offline = true;
    } finally {
      this.#busy = false;
      this.#onChange(null);
    }
  }

  #next() {
    const [first] = this.entries;
    return first && !first.refused ? first : null;
  }

  /** @param {Entry} entry */
  async #deliver(entry) {
    try {
      const pad = await post(`${this.#path}/entries`, entry);
      this.#store(entry.id, null);
      this.#onChange(pad, entry);
    } catch (error) {
      if (!(error instanceof ApiError && REFUSALS.includes(error.status))) throw error;
      this.#store(entry.id, { ...entry, refused: error.message });
      this.#onChange(await get(this.#path));
    }
  }

  /** @param {string} id @param {Entry | null} by */
  #store(id, by) {
    remember(
      this.#key,
      this.entries.flatMap((entry) => (entry.id === id ? (by ?? []) : entry)),
    );
  }
}
