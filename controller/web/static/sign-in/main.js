// Served in place of any page that needs the token.

import { post } from "../shared/api.js";
import { h, render } from "../shared/dom.js";
import { isFloor, place, t } from "../shared/language.js";

async function signIn(event) {
  event.preventDefault();
  try {
    await post("/api/session", { token: event.target.token.value });
    location.reload();
  } catch (error) {
    show(error.message);
  }
}

function show(problem) {
  render(
    document.getElementById("page"),
    h(
      "form.curtain",
      { onsubmit: signIn },
      h("h1", place()),
      h("p", t("title")),
      h("label", { for: "token" }, t(isFloor ? "floor_token" : "token")),
      h("input", {
        id: "token",
        type: "password",
        autocomplete: "off",
        required: true,
        autofocus: true,
      }),
      h("button.primary", t("enter")),
      h("p", { role: "alert" }, problem),
    ),
  );
}

show();
