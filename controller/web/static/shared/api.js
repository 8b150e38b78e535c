import { known } from "./language.js";
import { checkSession } from "./session.js";

const TRIES = 3;
const TIMEOUT_MS = 25000;
const READING_MS = 600000; // a long report, on a busy Pi

export class Refused extends Error {
  constructor(code, message) {
    super(known(`error.${code}`) ?? message);
    this.code = code;
  }
}

async function exchange(path, options, timeoutMs = TIMEOUT_MS) {
  let reply, body;
  try {
    reply = await fetch(path, { ...options, signal: AbortSignal.timeout(timeoutMs) });
    body = await reply.json();
  } catch {
    throw new Refused("network");
  }
  if (reply.status === 401 && path !== "/api/session") checkSession();
  if (!reply.ok) throw new Refused(body.error, body.message);
  return body;
}

export const get = (path) => exchange(path, {}, READING_MS);

export const post = (path, body) =>
  exchange(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** Post a command. It may be sent more than once, and its id makes it act once. */
export async function order(path, body) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const started = performance.now();
  for (let tries = 1; ; tries++) {
    try {
      return await post(path, { id, ...body });
    } catch (error) {
      const late = performance.now() - started > 2000; // by now the dealer has moved on
      if (error.code !== "network" || tries === TRIES || late) throw error;
    }
  }
}
