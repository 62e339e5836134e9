import { ensureGuest, post } from "../../site/api.js";

/**
 * Makes a score pad, and goes there.
 * @param {import("./types.js").Sitter[]} players
 * @param {Record<string, unknown>} rules
 * @param {string | null} club
 */
export async function startPad(players, rules, club) {
  await ensureGuest();
  const { id } = await post("api/pads", { players, rules, club });
  location.assign(`score-pad/${id}`);
}
