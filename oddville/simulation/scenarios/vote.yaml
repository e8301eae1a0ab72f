description: A poll favours a plan, the count is called out every hour, and each voter forecasts the result.
residents: 12
start: "09:00"
hours: 5
biases: {bandwagon: 3.2, status_quo: 3, false_consensus: 17, hindsight: 0.25}
events:
  - {kind: everyday_offers, per_day: 0}
  - {at: "09:20", kind: vote, proposal: build a bandstand in the park, hours: 4, poll: for, open_count: true}
