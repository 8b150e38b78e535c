# Rules as a house prints them: a royal that wins the maximum, prizes as odds or with a limit, and a
# bonus on the seat's own five cards. The round's cap is shared out in amounts that the chips make.
config:
  rules:
    paytable: {royal_flush: max}
    max_raise_payout: $5,000
    max_round_payout: $6,000
    chips: [5, 25, 100]
  jackpot:
    bet: 2.50
    prizes: {royal_flush: 100% up to 7500, four_of_a_kind: 500 to 1, flush: 50 for 1}
  bonus: {enabled: yes, uses_up_card: no, min: 5, paytable: {flush: 50}}
meter: 20,000
rounds:
  - dealer: 9c 9d 5h 2s Kd
    seats:
      1:
        ante: 5
        jackpot: yes
        cards: As Ks Qs Js Ts
        play: raise
        expect: {net: 5005.00, jackpot_won: 7500.00}
      2:  # the up card would have made this a flush
        ante: 10
        bonus: 5
        cards: Jd 8d 6d 4d 3s
        play: fold
        expect: {bonus: {hand: high_card, net: -5.00}}
  - dealer: 9c 9d 5h 2s Kd
    seats:
      1:
        ante: 125
        jackpot: yes
        cards: 6c 6d 6h 6s 2c
        play: raise
        expect: {net: 5125.00, jackpot_won: 1252.50}
      2:
        ante: 35
        jackpot: yes
        bonus: 5
        cards: Ah Kh Jh 9h 2h
        play: raise
        expect: {net: 385.00, jackpot_won: 125.00, bonus: {hand: flush, net: 250.00}}
  - dealer: 9c 9d 5h 2s Kd
    seats:  # 5000 and 1300 come down to 4761.90 and 1238.09, and then to whole chips
      1: {ante: 5, cards: As Ks Qs Js Ts, play: raise, expect: {net: 4765.00, capped: yes}}
      2: {ante: 130, cards: Ah Kh Jh 9h 2h, play: raise, expect: {net: 1365.00, capped: yes}}
