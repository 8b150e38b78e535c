// Follows an event stream, and covers the page whenever what it shows could be stale.

import { ornament } from "./cards.js";
import { h, render } from "./dom.js";
import { setLanguage, t } from "./language.js";
import { setCurrency } from "./money.js";
import { setFeltBets } from "./view.js";
import { checkSession, keepSession } from "./session.js";

const SILENCE_MS = 5000; // the server repeats itself every two seconds
const RETRY_MS = 1000;

/**
 * Calls `onMessage` with each event, and with null each time the connection is lost.
 * With `unseenToo`, the tab that was last looked at goes on following while it is hidden.
 */
export function follow(path, onMessage, { unseenToo } = {}) {
  const others = unseenToo ? new BroadcastChannel(path) : null;
  let source;
  let timer;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function lost() {
    stop();
    timer = setTimeout(reopen, RETRY_MS);
    onMessage(null);
  }

  function open() {
    stop();
    timer = setTimeout(lost, SILENCE_MS);
    source = new EventSource(path);
    source.onerror = lost;
    source.onmessage = (event) => {
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE_MS);
      onMessage(JSON.parse(event.data));
    };
  }

  function reopen() {
    checkSession();
    open();
  }

  function rest() {
    stop();
    onMessage(null);
  }

  // A browser allows six connections to one server, so a tab that nobody can see gives its up.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return others || rest();
    others?.postMessage("following");
    reopen();
  });
  others?.addEventListener("message", ({ data }) => {
    if (document.hidden) data === "following" ? rest() : reopen();
  });
  window.addEventListener("pagehide", () => others?.postMessage("gone"));
  others?.postMessage("following");
  keepSession();
  open();
}

/** Take on a view's language, currency and names for the bets. */
export function adopt(view) {
  setLanguage(view.language);
  if (!view.game) return;
  setCurrency(view.game.currency);
  setFeltBets(view.game.felt_bets);
}

/** Calls `onView` with each view of the table, and with a reason instead when there is none. */
export function followTable(path, onView) {
  follow(path, (view) => {
    if (view) adopt(view);
    if (view?.state) onView(view);
    else onView(null, view ? "silent" : "lost");
  });
}

const curtain = (reason) =>
  h(
    "div.curtain",
    { role: "alert", "data-key": "curtain" },
    ornament(),
    h("h1", t(reason)),
    reason !== "connecting" && h("p", t("reconnecting")),
  );

export const showCurtain = (root, reason) => render(root, curtain(reason));
