// Sends commands, with a supervisor's name and PIN where the table wants them.

import { get, order, Refused } from "../shared/api.js";
import { choose } from "./dialog.js";
import { askPin } from "./keypads.js";
import { sentence } from "./sentences.js";
import { t } from "../shared/language.js";

const REMEMBER_MS = 60000;

let supervisor = null;
let vouchedAt = 0;

/** The supervisors' names, and a form for each action that applies now. */
export const consoleSetup = () => get("/api/console");

/** The key was turned off, so whoever turns it next must say who they are. */
export function forgetSupervisor() {
  supervisor = null;
}

export const knownSupervisor = () =>
  performance.now() - vouchedAt < REMEMBER_MS ? supervisor : null;

async function post(request) {
  try {
    const receipt = await order("/api/command", request);
    const message = receipt.code && sentence({ ...receipt, key: `notice.${receipt.code}` });
    return { ...receipt, message };
  } catch (error) {
    const mayHaveActed = !request.preview && ["network", "no_answer"].includes(error.code);
    if (mayHaveActed) throw new Refused("no_answer");
    throw error.code === "no_answer" ? new Refused("no_table") : error;
  }
}

async function postAsSupervisor(request) {
  const { supervisors } = await consoleSetup();
  if (!supervisors.length) return post(request);

  let given = knownSupervisor();
  const name =
    given?.name ??
    (await choose(
      t("who"),
      supervisors.map((name) => [name, name]),
    ));
  for (let problem; ; given = null) {
    given ??= { name, pin: await askPin(t("pin_of", { name }), problem) };
    try {
      const receipt = await post({ ...request, supervisor: given });
      if (given !== supervisor) [supervisor, vouchedAt] = [given, performance.now()];
      return { ...receipt, asSupervisor: true };
    } catch (error) {
      if (error.code !== "pin_wrong") throw error;
      problem = error.message;
    }
  }
}

/** Resolves to the receipt of a command that was done, or would be. Otherwise throws Refused. */
export async function send(request, { asSupervisor } = {}) {
  let receipt = await (asSupervisor ? postAsSupervisor : post)(request);
  if (receipt.code === "needs_pin") receipt = await postAsSupervisor(request);
  if (receipt.done) return receipt;
  throw Object.assign(new Refused(receipt.code, receipt.message), { isInView: !request.preview });
}

/** What the table would answer. It does not beep, and its receipt tells `send` who must ask. */
export const preview = (request) => send({ ...request, preview: true });
