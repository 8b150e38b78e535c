"""A side bet that is added as one module is played, recorded and verified with no other change."""

import json


def test_it_is_locked_shown_paid_voided_and_verified(played):
    lines = played.run("history", "--json", "--data", played.data).splitlines()
    rounds = {each["round"]: each["seats"] for each in map(json.loads, lines)}
    assert [seat["pairs"] for seat in rounds[1]] == [
        {"bet": "5.00", "hand": "two_pair", "net": "30.00"},
        {"bet": "3.00", "hand": "high_card", "net": "-3.00"},
    ]
    assert rounds[2][0]["pairs"] == {"bet": "4.00", "hand": None, "net": "0.00"}
    assert "OK" in played.run("verify", "--data", played.data)


def test_it_is_settled_for_a_dispute_and_described(product):
    hands = ("--dealer", "9c 9d 5h 2s Kd", "--player", "Qh Qd 7c 7s 3d")
    settled = product.run("settle", *hands, "--ante", 10, "--pairs", 5, "--config", product.config)
    assert "Pairs 5.00 wins 6 to 1: two pair +30.00" in " ".join(settled.split())
    assert "pairs" in product.run("check-config", product.config)


def test_its_rounds_replay_from_their_records(played):
    for number, result in ((1, "pairs: {bet: 5.00, hand: two_pair"), (2, "pairs: {bet: 4.00")):
        text = played.run("recall", number, "--scenario", "--data", played.data)
        assert result in text
        (file := played.folder / "again.yaml").write_text(text)
        played.run("bench", file)
