"""Who is let in. Every server here listens on loopback."""

import logging
import socket
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from controller.errors import StudtableError
from controller.settings.token import TOKEN_VARIABLE, read_token
from controller.table.actions import ChangeDealer
from controller.web.guard import OPEN_PATHS
from controller.web.sessions import SESSIONS_FILE
from tests.web.client import PATIENCE_S, settings_from
from tests.web.deals import TWO_PAIR, deal
from tests.web.hosted import Served, build_site, routes_of

TOKEN = "a-token-for-the-tests"
HOLD = {"id": "1", "turn": 0, "command": {"action": "press", "button": "hold"}}


def test_the_default_is_loopback_with_no_token(tmp_path):
    web = settings_from(tmp_path).web
    assert (web.host, read_token(web)) == ("127.0.0.1", None)


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.7", "table.example"])
def test_any_other_address_needs_a_token(tmp_path, monkeypatch, address):
    web = settings_from(tmp_path, f"web: {{host: '{address}'}}").web
    with pytest.raises(StudtableError, match="no token is set"):
        read_token(web)
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    assert read_token(web) == TOKEN


def test_a_token_file_must_exist_and_hold_a_long_token(tmp_path):
    web = settings_from(tmp_path, "web: {token_file: token}").web
    with pytest.raises(StudtableError, match="Cannot read"):
        read_token(web)
    (tmp_path / "token").write_text("hunter2")
    with pytest.raises(StudtableError, match="16 to 256") as refused:
        read_token(web)
    assert "hunter2" not in str(refused.value)
    (tmp_path / "token").write_text(f"\ufeff{TOKEN}\r\n", encoding="utf-8")
    assert read_token(web) == TOKEN


def test_the_token_guards_every_route_but_the_public_display(host):
    web = host(token=TOKEN)
    json = {"Content-Type": "application/json"}
    let_in = set()
    for method, path in routes_of(web.site):
        if web.request(method, path, "{}", json).status != 401:
            let_in.add(path)
        bearer = {**json, "Authorization": f"Bearer {TOKEN}"}
        assert web.request(method, path, "{}", bearer).status != 401, path
    assert let_in == {*OPEN_PATHS, "/static/shared/dom.js"}
    assert web.get("/static/../api/figures").status in (401, 403, 404)
    for wrong in ("Bearer", "Bearer é", f"Bearer {TOKEN}x", TOKEN):
        assert web.get("/pit", Authorization=wrong).status == 401


def test_a_browser_trades_the_token_for_a_cookie_that_does_not_hold_it(host):
    web = host(token=TOKEN)
    assert web.post("/api/session", {"token": "a guess"}).refusal == (401, "token")
    cookie = web.post("/api/session", {"token": TOKEN}).headers["Set-Cookie"]
    assert TOKEN not in cookie
    assert {"HttpOnly", "SameSite=Strict"} <= set(cookie.split("; "))
    assert web.get("/pit", Cookie=cookie.split(";")[0]).status == 200
    assert web.get("/pit", Cookie=cookie.split(";")[0] + "0").status == 401


def sign_in(web, token=TOKEN):
    return web.post("/api/session", {"token": token}).headers["Set-Cookie"].split(";")[0]


def test_a_cookie_lasts_a_week_from_its_last_use_or_until_it_signs_out(host, monkeypatch):
    web = host(token=TOKEN)
    idle, used, leaving = (sign_in(web) for _ in range(3))
    assert "Max-Age=0" in sign_out(web, leaving).headers["Set-Cookie"]
    assert web.get("/pit", Cookie=leaving).status == 401

    def days_later(days):
        clock = SimpleNamespace(time=lambda: time.time() + days * 86_400)
        monkeypatch.setattr("controller.web.sessions.time", clock)

    days_later(6)
    used = web.get("/pit", Cookie=used).headers["Set-Cookie"].split(";")[0]
    days_later(8)
    assert [web.get("/pit", Cookie=cookie).status for cookie in (idle, used)] == [401, 200]


def restart(web, stack):
    return stack.enter_context(closing(Served(build_site(web.rig, token=TOKEN))))


def sign_out(web, cookie):
    headers = {"Cookie": cookie, "Content-Type": "application/json"}
    return web.request("DELETE", "/api/session", "", headers)


def test_a_restart_keeps_who_is_signed_in_and_who_has_signed_out(host, stack):
    web = host(token=TOKEN)
    staying, leaving = sign_in(web), sign_in(web)
    sign_out(web, leaving)
    again = restart(web, stack)
    assert [again.get("/pit", Cookie=each).status for each in (staying, leaving)] == [200, 401]

    file = web.rig.data / SESSIONS_FILE
    assert staying.partition("=")[2] not in file.read_text()
    file.write_bytes(b"{\xff")
    assert restart(web, stack).get("/pit", Cookie=staying).status == 401


def test_signing_out_lasts_though_the_list_cannot_be_saved(host, stack):
    web = host(token=TOKEN)
    cookie = sign_in(web)
    (web.rig.data / f".{SESSIONS_FILE}.new").mkdir()
    assert sign_out(web, cookie).status == 200
    assert restart(web, stack).get("/pit", Cookie=cookie).status == 401


def test_without_the_token_the_view_is_only_what_the_sign_shows(host):
    web = host(token=TOKEN)
    web.rig.supervise(ChangeDealer("Rui Costa"))
    web.rig.enter(2, 77_00)
    web.rig.place(1, "ante", 25_00)
    assert [seat["ante"] for seat in web.get("/api/state").json["seats"][:2]] == ["25.00", None]
    deal(web.rig, TWO_PAIR, ante=25_00)
    web.rig.press("reveal")
    private = ("Rui Costa", '"25.00"', '"125.00"', "key_on", "alarms", "prompt", "meter_rate_ppm")
    for path in ("/api/state", "/api/events"):
        public, staff = web.get(path), web.get(path, Authorization=f"Bearer {TOKEN}")
        assert (public.json["meter"], public.json["up_card"]) == ("10000.35", "Kd")
        assert [text for text in private if text in staff.text] == list(private)
        assert [text for text in private if text in public.text] == []
    web.rig.fault("power_off")
    assert (web.get("/api/state").status, web.get("/api/events").json["state"]) == (503, None)


def test_a_token_file_is_followed_and_a_broken_one_lets_nobody_in(host, tmp_path, caplog):
    file = tmp_path / "token"
    file.write_text(TOKEN)
    web = host("web: {token_file: token}", token=TOKEN)
    cookie = sign_in(web)
    file.write_text("")
    assert web.get("/pit", Cookie=cookie).status == 401
    for guess in ("", TOKEN):
        assert web.get("/pit", Authorization=f"Bearer {guess}").status == 401
        assert web.post("/api/session", {"token": guess}).refusal == (503, "no_token")
    assert web.get("/api/state").status == 200
    assert caplog.text.count("Nobody can sign in") == 1

    file.write_text(TOKEN + "-2")
    assert web.get("/pit", Cookie=cookie).status == 401
    assert web.get("/pit", Cookie=sign_in(web, TOKEN + "-2")).status == 200


def test_the_token_is_never_logged(host, caplog):
    caplog.set_level(logging.DEBUG)
    web = host(token=TOKEN)
    web.get(f"/pit?token={TOKEN}", Authorization=f"Bearer {TOKEN}")
    with socket.create_connection(("127.0.0.1", web.port), PATIENCE_S) as line:
        line.sendall(f"GET /pit HTTP/1.1\r\nAuthorization Bearer {TOKEN}\r\n\r\n".encode())
        assert b" 400 " in line.recv(4096)
    assert TOKEN not in caplog.text


def test_an_unknown_host_is_refused_on_every_route(host):
    web = host("web: {allowed_hosts: [Table12.example]}")
    for method, path in routes_of(web.site):
        assert web.request(method, path, headers={"Host": "elsewhere.example"}).status == 403, path
    for name in ("localhost.elsewhere.example", "localhost@elsewhere.example", ""):
        assert web.get("/api/state", Host=name).status in (400, 403)
    for name in ("localhost:8080", "[::1]:8080", "TABLE12.example", "127.0.0.1"):
        assert web.get("/api/state", Host=name).status == 200


def test_a_command_from_another_origin_is_refused(web):
    for headers in (
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{web.port + 1}"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert web.post("/api/command", HOLD, **headers).refusal == (403, "origin")
    assert web.post("/api/command", HOLD, **{"Content-Type": "text/plain"}).status == 415
    assert web.orders == []
    assert web.post("/api/command", HOLD, Origin=f"http://127.0.0.1:{web.port}").status == 202


def test_every_reply_carries_the_content_security_policy(web):
    for method, path in [*routes_of(web.site), ("GET", "/nowhere")]:
        headers = web.request(method, path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy, path
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert "Access-Control-Allow-Origin" not in headers


def test_nothing_outside_the_static_folder_is_served(web):
    for path in ("/static/../guard.py", "/static/%2e%2e/guard.py", "/static/", "/static/shared"):
        assert web.get(path).status in (403, 404), path
