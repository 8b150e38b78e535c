import { known } from "./language.js";

const TRIES = 3;
const TIMEOUT_MS = 25000;

export class Refused extends Error {
  constructor(code, message) {
    super(known(`error.${code}`) ?? message);
    this.code = code;
  }
}

async function exchange(path, options) {
  let reply, body;
  try {
    reply = await fetch(path, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    body = await reply.json();
  } catch {
    throw new Refused("network");
  }
  if (!reply.ok) throw new Refused(body.error, body.message);
  return body;
}

export const get = (path) => exchange(path);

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
