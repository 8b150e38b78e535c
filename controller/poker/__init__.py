"""Cards, hand values and settlement.

>>> value = evaluate(parse_hand("As Kd 10c 4h 2s"))
>>> category(value).name.lower(), qualifies(value)
('high_card', True)
"""

from controller.poker.cards import parse_hand
from controller.poker.evaluator import category, evaluate, hand_name, qualifies
from controller.poker.hands import Category

__all__ = ["Category", "category", "evaluate", "hand_name", "parse_hand", "qualifies"]
