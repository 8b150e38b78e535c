// Sends commands, with a supervisor's name and PIN where the table wants them.

import { get, order } from "../shared/api.js";
import { choose } from "./dialog.js";
import { askPin } from "./keypads.js";
import { t } from "../shared/language.js";

const REMEMBER_MS = 60000;

let setup = null;
let supervisor = null;
let vouchedAt = 0;

/** The supervisors' names, and the table's lists of reasons. */
export const consoleSetup = async () => (setup ??= await get("/api/console"));

/** The key was turned off, so whoever turns it next must say who they are. */
export function forgetSupervisor() {
  supervisor = null;
}

/** The table may come back with another config. */
export function forgetSetup() {
  setup = null;
}

export const send = (command, turn, given) =>
  order("/api/command", { command, turn, supervisor: given });

export async function sendAsSupervisor(command, turn) {
  const { supervisors } = await consoleSetup();
  if (!supervisors.length) return send(command, turn);

  let given = performance.now() - vouchedAt < REMEMBER_MS ? supervisor : null;
  const name =
    given?.name ??
    (await choose(
      t("who"),
      supervisors.map((name) => [name, name]),
    ));
  for (let problem; ; given = null) {
    given ??= { name, pin: await askPin(t("pin_of", { name }), problem) };
    try {
      await send(command, turn, given);
      if (given !== supervisor) [supervisor, vouchedAt] = [given, performance.now()];
      return;
    } catch (error) {
      if (error.code !== "pin_wrong") throw error;
      problem = error.message;
    }
  }
}
