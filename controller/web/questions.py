"""The table's forms as the console asks them: worded, and with amounts as text."""

from typing import Any

from controller.locales import Translator
from controller.names import MAIN
from controller.table import forms
from controller.table.actions import ACTIONS, AmendLastRound
from controller.table.view import View
from controller.web.public import to_json


def offered_json(view: View, say: Translator) -> list[dict[str, Any]]:
    return [_form_json(form, view, say) for form in forms.offered(view)]


def _form_json(form: forms.Form, view: View, say: Translator) -> dict[str, Any]:
    kind = ACTIONS[form.action]
    return {
        **to_json(form, say.currency),
        "title": say(f"page.dealer.action.{form.name}"),
        "needs_key": kind.needs_key,
        "asks_again": kind.asks_again,
        "round": view.last.number if kind is AmendLastRound and view.last else view.round,
    }


def question_json(question: forms.Question, say: Translator) -> dict[str, Any]:
    kind = question.__struct_config__.tag
    if isinstance(question, forms.Choice):
        options = [_option_json(option, say) for option in question.options]
        return {"kind": kind, "title": say(f"page.dealer.ask.{question.title}"), "options": options}
    title = say(f"page.dealer.enter.{question.field}")
    return {**to_json(question, say.currency), "kind": kind, "title": title}


def _option_json(option: forms.Option, say: Translator) -> dict[str, Any]:
    """Where the console has no words of its own for an answer, it takes the 20x4 menu's."""
    label = say.get(f"page.dealer.option.{option.label}", say(f"menu.{option.label}"))
    if "reason" in option.fields:
        label = say.reason(option.fields["reason"]).capitalize()
    meters = {
        name: _meter_name(value, say)
        for name, value in option.fields.items()
        if name in ("level", "into", "source")
    }
    return {
        "fields": option.fields,
        "label": label.format_map({**option.fields, **meters}),
        "typed": "reason" if option.fields.get("reason") == "other" else None,
    }


def _meter_name(name: str, say: Translator) -> str:
    return say("page.shared.main_meter") if name == MAIN else name.replace("_", " ").capitalize()
