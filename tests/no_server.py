from hw_sim.rig.service import Service


def reach_no_server(monkeypatch):
    """For a test that plays the pool itself, and whose `link.url` must never be opened."""
    monkeypatch.setattr(Service, "start_link", lambda *_: None)
    monkeypatch.setattr(Service, "start_copies", lambda *_: None)
