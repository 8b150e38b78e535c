# A tag reader frames each code in STX and ETX, announces each tag, and has its own failed read.
config:
  shoe: {protocol: barcode, prefix: "\x02", suffix: "\x03", no_read: NOREAD, ignore: [Tag seen]}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - shoe_text: "Tag seen\r\n\x02QH\x03"
  - shoe_text: "Tag seen\r\n\x029C\x03"
  - wait: 2500ms
  - expect: {alarms: [], lcd: 2 OF 10 CARDS}
  - shoe_text: "NOREAD\x03"
  - expect: {state: dealing, alarms: [unread_card]}
