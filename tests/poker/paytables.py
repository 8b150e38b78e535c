from controller.poker.hands import HANDS

STANDARD = dict(zip(HANDS, (1, 1, 2, 3, 4, 5, 7, 20, 50, 100), strict=True))
FRANCE = STANDARD | {"straight": 5, "flush": 8, "full_house": 10}
