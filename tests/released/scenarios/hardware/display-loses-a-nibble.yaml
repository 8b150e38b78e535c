# A lost nibble garbles the display. It is right again within seconds.
steps:
  - fault: lcd_glitch
  - place: {seat: 1, spot: ante}
  - wait: 6s
  - expect: {lcd: PRESS DEAL}
