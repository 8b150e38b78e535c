# Noise lights every segment of the meter. It is right again within seconds.
steps:
  - fault: meter_glitch
  - wait: 2s
  - expect: {meter_display: 10000.00}
