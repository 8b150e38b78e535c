"""The shipped alert rules, run by promtool on what a table's own `/metrics` says."""

import shutil
import subprocess
from pathlib import Path

import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.link.floor import eventually
from tests.needs import require
from tests.web.deals import ROYAL, deal

RULES = Path(__file__).parents[2] / "prometheus/alerts.yaml"
TARGET = {"job": "studtable", "instance": "t1"}


def promtool(*words):
    require(shutil.which("promtool") is not None, "promtool is not installed")
    done = subprocess.run(["promtool", *words], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def case(web, **firing):
    """Ten minutes of the table as it is now: these alerts fire, with these labels, and no other."""
    series = [
        {"series": selector(sample.name, sample.labels | TARGET), "values": f"{sample.value}+0x10"}
        for family in text_string_to_metric_families(web.get("/metrics").text)
        for sample in family.samples
        if "process" not in sample.name
    ]
    expected = [
        {"labels": selector("", {"alertname": name, **labels}), "value": 1}
        for name, labels in firing.items()
    ]
    query = 'count by (alertname, device, place) (ALERTS{alertstate="firing"})'
    return {
        "interval": "1m",
        "input_series": series,
        "promql_expr_test": [
            {"expr": query, "eval_time": "0m", "exp_samples": []},
            {"expr": query, "eval_time": "10m", "exp_samples": expected},
        ],
    }


def selector(name, labels):
    return name + "{" + ",".join(f'{key}="{value}"' for key, value in labels.items()) + "}"


def test_each_alert_fires_for_its_own_trouble_alone(host, tmp_path, monkeypatch):
    monkeypatch.setattr("controller.journal.copies.copier.PROBE_S", 0.05)
    mirror = tmp_path / "mirror"
    mirror.mkdir()
    web = host("records: {mirror: mirror}")
    rig, cases = web.rig, [case(web)]

    rig.fault("lcd_dead")
    rig.wait(3000)
    cases.append(case(web, StudtableDeviceDead={"device": "lcd"}))
    rig.heal("lcd_dead")
    deal(rig, ROYAL)
    rig.press("hold")
    cases.append(case(web, StudtableHeld={}))
    rig.press("next")
    rig.press("reveal")
    cases.append(case(web, StudtablePrizeWaiting={}))
    mirror.rename(tmp_path / "unplugged")
    eventually(lambda: rig.wait(10) or not rig.view.copies["mirror"])
    cases.append(case(web, StudtablePrizeWaiting={}, StudtableCopyStale={"place": "mirror"}))
    rig.fault("power_off")
    cases.append(case(web, StudtableDown={}))

    (tmp_path / "cases.yaml").write_text(
        yaml.safe_dump({"rule_files": [str(RULES)], "tests": cases})
    )
    promtool("check", "rules", RULES)
    promtool("test", "rules", tmp_path / "cases.yaml")
