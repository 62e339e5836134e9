// Checks a finished deal by the method of docs/fair-deals.md.

import { sha256 } from "./sha256.js";

const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/**
 * The hands that a secret and the cuts fix.
 * @param {string} secret
 * @param {string[]} cuts
 */
export function shuffled(secret, cuts) {
  const seed = [secret, ...cuts].join(":");
  const deck = DECK.map((card) => ({ card, digest: sha256(`${seed}:${card}`) }))
    .sort((one, other) => (one.digest < other.digest ? -1 : 1))
    .map(({ card }) => card);
  return cuts.map((_, seat) => deck.filter((_, place) => place % cuts.length === seat));
}

/** @type {(one: string[], other?: string[]) => boolean} */
const sameCards = (one, other = []) => String([...one].sort()) === String([...other].sort());

/**
 * Each check's result: null where this browser has nothing to check it against.
 * @param {import("./types.js").Shuffle} shuffle
 * @param {string[][]} dealt
 * @param {import("./cut.js").Note} [note] what this browser saw at the time
 */
export function verify({ commitment, secret, cuts }, dealt, note) {
  const hands = shuffled(secret, cuts);
  return {
    secret: sha256(secret) === commitment,
    promised: note ? note.commitment === commitment : null,
    cut: note && cuts.includes(note.cut) ? true : note?.taken ? false : null,
    // The server relays the cuts, and could steer the shuffle with one of its own.
    bots: note?.bots?.length ? note.bots.every((seat) => !cuts[seat]) : null,
    hands:
      hands.length === dealt.length && hands.every((hand, seat) => sameCards(hand, dealt[seat])),
    own: note?.dealt ? sameCards(note.dealt.cards, dealt[note.dealt.seat]) : null,
  };
}
