# What may come a resident's way on an ordinary day. Each entry is an event as a scenario would give it.
offers:
  - {kind: gamble}
  - {kind: gamble}
  - {kind: reward}
  - {kind: reward}
  - {kind: sale, item: a kettle, price: 20}
  - {kind: sale, item: a wool blanket, price: 32, percent_off: 30}
  - {kind: bid, item: an old clock, worth: 10}
  - {kind: antique, item: a dusty vase}
  - {kind: insurance, against: a burst pipe}
  - {kind: contest, name: the crossword contest}
  - {kind: ticket, name: the recital, place: town_hall, price: 12}
  - {kind: appointment, name: a check-up, place: clinic, hours: 0.5}
  - {kind: advice, authority: the doctor, text: drink more water, health: 0.05}
  - {kind: advice, authority: the mayor, text: buy a raffle ticket for the town hall roof, money: -3}
# One of these happens in the morning of every third day, in turn.
town:
  - {kind: vote, proposal: build a bandstand in the park, hours: 6}
  - {kind: discount, place: market, percent_off: 30, hours: 8}
  - {kind: vote, proposal: close the high street to carts, hours: 6}
  - {kind: discount, place: bakery, item: a plum cake, price: 12, percent_off: 40, hours: 4}
