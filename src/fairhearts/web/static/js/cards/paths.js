/**
 * Moves SVG path data by arithmetic. A `transform` attribute would do the same, but the browser
 * keeps books on each one in every frame, and a hand of cards would have hundreds.
 */

/** What each number of a command is: a place on an axis, a radius, or neither. @type {Record<string, string>} */
const NUMBERS = { H: "x", V: "y", A: "rr...xy" };

/**
 * `outline` scaled about the origin, then shifted. A negative scale turns it upside down.
 * @param {string} outline @param {number} x @param {number} y @param {number} [scale]
 */
export function moved(outline, x, y, scale = 1) {
  return outline.replace(/([a-z])([^a-z]*)/gi, (_, command, numbers) => {
    const kinds = NUMBERS[command.toUpperCase()] ?? "xy";
    const [dx, dy] = command === command.toUpperCase() ? [x, y] : [0, 0];
    /** @param {string} text @param {number} index */
    const move = (text, index) => {
      const kind = kinds[index % kinds.length];
      if (kind === ".") return text;
      const value = Number(text) * scale;
      const place = kind === "r" ? Math.abs(value) : value + (kind === "x" ? dx : dy);
      return Math.round(place * 1000) / 1000;
    };
    return command + (numbers.match(/-?\d*\.?\d+/g) ?? []).map(move).join(" ");
  });
}

/** `outline` and its copy turned about the middle of the card. @param {string} outline */
export const bothWays = (outline) => outline + moved(outline, 100, 140, -1);

/** @param {string} paint a class of cards.css @param {string} outline */
export const path = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;
