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

async function exchange(path, options, timeoutMs = TIMEOUT_MS, read = (reply) => reply.json()) {
  let reply, body;
  try {
    reply = await fetch(path, { ...options, signal: AbortSignal.timeout(timeoutMs) });
    body = await (reply.ok ? read(reply) : reply.json());
  } catch {
    throw new Refused("network");
  }
  if (reply.status === 401 && path !== "/api/session") checkSession();
  if (!reply.ok) throw new Refused(body.error, body.message);
  return body;
}

export const get = (path) => exchange(path, {}, READING_MS);

/** Save a file under the name that the server gives it. A refusal is thrown, not saved. */
export const download = (path) =>
  exchange(path, {}, READING_MS, async (reply) => {
    const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
  });

export const post = (path, body) =>
  exchange(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Post a command. It may be sent more than once, and its id makes it act once. */
export async function order(path, body) {
  const id = randomId();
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
