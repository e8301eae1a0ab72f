# Model-written. Sales, in the words of the `sale` event.
calibration:
- problem: The price of a kettle is cut from 40 coins to 30 coins.
  gain: Buy it and save 10 coins
  loss: Leave it and lose the 10 coins off
- problem: The price of a woollen scarf is cut from 25 coins to 20 coins.
  gain: Leave it and keep 20 coins
  loss: Buy it and lose 20 coins
- problem: The price of a bicycle is cut from 120 coins to 80 coins.
  gain: Buy it and save 40 coins
  loss: Leave it and lose the 40 coins off
- problem: The price of a set of pans is cut from 60 coins to 45 coins.
  gain: Leave it and keep 45 coins
  loss: Buy it and lose 45 coins
- problem: The price of an umbrella is cut from 15 coins to 12 coins.
  gain: Buy it and save 3 coins
  loss: Leave it and lose the 3 coins off
- problem: The price of a rocking chair is cut from 80 coins to 54 coins.
  gain: Leave it and keep 54 coins
  loss: Buy it and lose 54 coins
- problem: The price of a fishing rod is cut from 50 coins to 38 coins.
  gain: Buy it and save 12 coins
  loss: Leave it and lose the 12 coins off
- problem: The price of a teapot is cut from 30 coins to 24 coins.
  gain: Leave it and keep 24 coins
  loss: Buy it and lose 24 coins
reporting:
- problem: The price of a wall clock is cut from 50 coins to 34 coins.
  gain: Buy it and save 16 coins
  loss: Leave it and lose the 16 coins off
- problem: The price of a rug is cut from 35 coins to 27 coins.
  gain: Leave it and keep 27 coins
  loss: Buy it and lose 27 coins
- problem: The price of a guitar is cut from 130 coins to 104 coins.
  gain: Buy it and save 26 coins
  loss: Leave it and lose the 26 coins off
- problem: The price of a toolbox is cut from 70 coins to 47 coins.
  gain: Leave it and keep 47 coins
  loss: Buy it and lose 47 coins
- problem: The price of a mirror is cut from 25 coins to 19 coins.
  gain: Buy it and save 6 coins
  loss: Leave it and lose the 6 coins off
- problem: The price of a pair of gloves is cut from 90 coins to 72 coins.
  gain: Leave it and keep 72 coins
  loss: Buy it and lose 72 coins
- problem: The price of a quilt is cut from 60 coins to 40 coins.
  gain: Buy it and save 20 coins
  loss: Leave it and lose the 20 coins off
- problem: The price of a telescope is cut from 40 coins to 30 coins.
  gain: Leave it and keep 30 coins
  loss: Buy it and lose 30 coins
