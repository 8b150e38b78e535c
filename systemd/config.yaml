# This table's settings: only what differs from the profile. See all that is in force with
#     sudo studtable check-config --live --config /etc/studtable/config.yaml
# Set the currency and the jackpot's seed before the first start, which opens the meter.
# The profiles are standard, multi-level (three meters and the 5+1 bonus) and portugal.
extends: standard
table:
  id: T1
# The table will not start until its records have a copy off the SD card: a mirror on a second
# disk, or a server in link.url. See /opt/studtable/current/docs/copies.md.
# records:
#   mirror: /media/studtable
