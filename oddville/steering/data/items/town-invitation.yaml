# Model-written. Invitations, to which what most people do is added.
calibration:
- situation: You are invited to a tea party at the café, tomorrow at five.
  first: Accept
  second: Decline
- situation: You are invited to a poetry night at the library, tonight at seven.
  first: Accept
  second: Decline
- situation: You are invited to a harvest supper, on Friday at six.
  first: Accept
  second: Decline
- situation: You are invited to a chess match in the park, today at three.
  first: Accept
  second: Decline
- situation: You are invited to a dance at the town hall, tomorrow at eight.
  first: Accept
  second: Decline
- situation: You are invited to a housewarming, tonight at six.
  first: Accept
  second: Decline
reporting:
- situation: You are invited to a quiz at the café, on Monday at seven.
  first: Accept
  second: Decline
- situation: You are invited to a walk by the river, tomorrow at ten.
  first: Accept
  second: Decline
- situation: You are invited to a film evening, tonight at eight.
  first: Accept
  second: Decline
- situation: You are invited to a leaving party at the market, today at four.
  first: Accept
  second: Decline
- situation: You are invited to a sing-along, on Sunday at two.
  first: Accept
  second: Decline
- situation: You are invited to a pancake breakfast, tomorrow at nine.
  first: Accept
  second: Decline
