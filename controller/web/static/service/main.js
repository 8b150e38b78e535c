// The technician's page. It asks for its readings, so a table does no work for it while it is shut.

import { download, get, post, Refused } from "../shared/api.js";
import { showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { place, t } from "../shared/language.js";
import { keepSession } from "../shared/session.js";
import { checkBanner, followInputs, inputGroups, wireName } from "./inputs.js";
import { statusList } from "./status.js";

const READINGS_MS = 200;
const MACHINE_MS = 2000;
const STALE_MS = 3000;
const LIT_MS = 2000;

const page = document.getElementById("page");
let readings = null;
let machine = {};
let staleTimer;
let lit = { name: null, until: 0 };
let isCollecting = false;
let problem = null;

async function attempt(action) {
  problem = null;
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    problem = error.message;
  }
  draw();
}

const light = (lamp) =>
  attempt(async () => {
    await post("/api/service/lamp", { lamp });
    lit = { name: lamp, until: performance.now() + LIT_MS };
  });

const saveBundle = () =>
  attempt(async () => {
    isCollecting = true;
    draw();
    await download("/api/service/bundle").finally(() => (isCollecting = false));
  });

function lampButton([name, pin]) {
  const on = name === lit.name && performance.now() < lit.until;
  const attributes = { disabled: !readings.may_light, onclick: () => light(name), class: { on } };
  return h("button.lamp", attributes, h("b", wireName(name)), h("small", pin));
}

function draw() {
  if (!readings) return showCurtain(page, "silent");
  render(
    page,
    h(
      "main",
      h("h1", t("title.service"), h("small", place())),
      statusList(readings, machine),
      h("h2", t("inputs")),
      h("p.hint", t("inputs_hint")),
      inputGroups(readings.inputs),
      h("h2", t("lamps")),
      h("p.hint", t(readings.may_light ? "lamps_hint" : "lamps_need_key")),
      h("div.lamps", Object.entries(readings.lamps).map(lampButton)),
      h("h2", t("bundle")),
      h("p.hint", t("bundle_hint")),
      h(
        "button.primary",
        { onclick: saveBundle, disabled: isCollecting },
        t(isCollecting ? "collecting" : "save_bundle"),
      ),
    ),
    h("footer", { role: "status" }, checkBanner() ?? (problem && h("p.bad", problem))),
  );
}

function showReadings(latest) {
  readings = latest;
  clearTimeout(staleTimer);
  if (latest) {
    followInputs(latest.inputs);
    staleTimer = setTimeout(showReadings, STALE_MS, null);
  }
  draw();
}

async function poll(path, pauseMs, show) {
  for (;;) {
    if (!document.hidden) show(await get(path).catch(() => null));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

showCurtain(page, "connecting");
keepSession();
poll("/api/service", READINGS_MS, showReadings);
poll("/api/service/machine", MACHINE_MS, (latest) => (machine = latest ?? {}));
