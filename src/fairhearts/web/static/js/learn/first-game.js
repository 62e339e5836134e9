// Where the lessons lead: a short game against beginners, with hints.

import { openTable } from "../room/sit.js";
import { FORMS } from "../room/wording.js";
import { attempt } from "../site/dialog.js";
import { settings } from "../site/settings.js";

/** @param {Event} event a button's click */
export const playFirstGame = ({ currentTarget }) =>
  attempt(/** @type {Element} */ (currentTarget), () =>
    openTable({
      rules: { target: 50 },
      seats: ["human", ...Array(FORMS.players - 1).fill("beginner")],
      hints: true,
      pace: settings.get("speed"),
    }),
  );
