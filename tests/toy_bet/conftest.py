"""A copy of the product with one more module in it, run in processes of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CONFIG = """
table: {seats: 2}
bonus: {enabled: yes}
pairs: {enabled: yes, paytable: {pair: 1, two_pair: 6, full_house: 30}, min: 1, max: 50}
wiring: {pair_spots: 0x22 GPB0-6}
"""


class Product:
    def __init__(self, folder):
        self.folder, self.config, self.data = folder, folder / "table.yaml", folder / "data"
        self.environment = {**os.environ, "PYTHONPATH": str(folder)}

    def run(self, *arguments):
        done = subprocess.run(
            [sys.executable, "-m", "controller", *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def copy_product(folder):
    for part in ("controller", "hw_sim", "config"):
        shutil.copytree(ROOT / part, folder / part)
    return Product(folder)


@pytest.fixture(scope="session")
def product(tmp_path_factory):
    product = copy_product(tmp_path_factory.mktemp("product"))
    shutil.copy(Path(__file__).with_name("pairs.py"), product.folder / "controller" / "felt_bets")
    product.config.write_text(CONFIG)
    return product


@pytest.fixture(scope="session")
def played(product):
    """The product, after `rounds.yaml`: one round that pays the bet, and one that is voided."""
    scenario = Path(__file__).with_name("rounds.yaml")
    product.run("bench", scenario, "--config", product.config, "--data", product.data)
    return product
