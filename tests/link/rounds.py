"""Rounds for scenario files, with jackpot bets."""

ORDINARY = """
  - dealer: 9c 9d 5c 2d Kd
    seats:
      1: {ante: 10, jackpot: yes, cards: Qh Qd 7c 4s 3d, play: raise}
      2: {ante: 10, jackpot: yes, cards: Jh 8d 6c 4c 3s, play: fold}
"""
ROYAL = """
  - dealer: 9c 9d 5c 2d Kd
    seats:
      6: {ante: 10, jackpot: yes, cards: As Ks Qs Js Ts, play: raise}
"""
