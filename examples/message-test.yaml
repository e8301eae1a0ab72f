description: Does news of food poisoning keep people from a restaurant?
residents: 48
conditions:
  control: The Blue Door restaurant has repainted its sign.
  warning: Inspectors found rats in the Blue Door restaurant's kitchen, and twelve diners are in hospital.
by: [age]
items:
  - {id: visit, question: I would like to eat at the Blue Door restaurant this week, scale: 7}
