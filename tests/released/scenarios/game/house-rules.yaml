# A one-stake table that burns a card, deals in packets and caps its payouts.
config: {rules: {deal: packets, burn: 1, up_card: 1, fixed_ante: 100, max_raise_payout: 3000}}
rounds:
  - dealer: 8s 8h Qc 6d 3c
    seats:
      2: {cards: Jd Jh Js Jc 2h, play: raise, expect: {ante: 100.00, net: 3100.00, net_antes: 41}}
      6: {cards: Kd Kh 4s 4c 9h, play: raise, expect: {ante: 100.00, net: 500.00}}
