description: Does the chance to punish free riders keep contributions up?
scenario:
  residents: 4
  start: "12:00"
  hours: 0.25
  speech: false
  events:
    - {at: "12:00", kind: game, game: public_goods, players: 4, rounds: 10}
seeds: 3
factors:
  events.game.punishment: [false, true]
outcomes: [public_goods_contribution, public_goods_last, public_goods_payoff]
