// Where the lessons lead: a short game against beginners, with hints.

import { playBots } from "../room/sit.js";
import { attempt } from "../site/attempt.js";

/** @param {Event} event a button's click */
export const playFirstGame = ({ currentTarget }) =>
  attempt(/** @type {Element} */ (currentTarget), () => playBots("beginner", { target: 50 }));
