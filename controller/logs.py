"""Logging to standard error, set up alike in every process."""

import logging


def start_logging(level: int | str) -> None:
    """The level is the project's own. Libraries stay at warnings."""
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    for package in ("controller", "hw_sim"):
        logging.getLogger(package).setLevel(level)
