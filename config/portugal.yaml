# Euros, Portuguese and Lisbon time. The paytable, limits and jackpot are the standard profile's:
# set them to the rules that your casino is licensed to offer.
extends: standard
table:
  currency: EUR
  language: pt
  timezone: Europe/Lisbon
