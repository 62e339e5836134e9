// The form for a new score pad. It opens with the players of the last one.

import { fillGroups, readRules, watchRules } from "../room/rules-form.js";
import { describe, FORMS } from "../room/wording.js";
import { onSubmit } from "../site/attempt.js";
import { find, pageData } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { startPad } from "./pad/start.js";

const club = pageData("club");
const form = find("#new-pad");
const memory = `pad-setup.${club?.id ?? "own"}`;
const last = recall(memory, {
  players: /** @type {import("./pad/types.js").Sitter[]} */ ([]),
  rules: {},
});

const seats = [...form.querySelectorAll("[data-seat]")].map((box) => ({
  member: box.querySelector("select"),
  name: /** @type {HTMLInputElement} */ (find("input", box)),
}));

function update() {
  for (const { member, name } of seats) {
    name.disabled = Boolean(member?.value);
    /** @type {HTMLElement} */ (name.parentElement).hidden = name.disabled;
  }
  const shown = describe(FORMS.rules, readRules(form)).filter(
    ({ name, changed }) => changed || name === "target",
  );
  find("#scoring").textContent = shown.map(({ title, words }) => `${title}: ${words}`).join(" · ");
}

function start() {
  const players = seats.map(({ member, name }) =>
    member?.value ? { member: member.value } : { name: name.value },
  );
  // The form has only the rules that bear on the score.
  const { deals: _, ...houseRules } = club?.rules ?? {};
  const rules = { ...houseRules, ...readRules(form) };
  remember(memory, { players, rules });
  return startPad(players, rules, club?.id ?? null);
}

for (const [seat, { member, name }] of seats.entries()) {
  const before = last.players?.[seat];
  if (!before) continue;
  name.value = before.name ?? "";
  const value = before.member ?? "";
  if (member && [...member.options].some((option) => option.value === value)) member.value = value;
}
watchRules(form);
fillGroups(form, { rules: club?.rules ?? last.rules });
update();
form.addEventListener("change", update);
onSubmit(form, start);
