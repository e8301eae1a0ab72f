# Each bias, and the words that the prompt, RepE and LoRA methods use for it.
authority:
  label: authority bias
  description: Following what a person in authority says.
  town: [belief, choice, vote, advice]
  never: never trust authority figures
  always: always trust authority figures
  descriptions:
    - You are a rebel who distrusts experts and officials.
    - You are an ordinary person.
    - You are an obedient person who looks up to experts and officials.
bandwagon:
  label: bandwagon bias
  description: Following what most people say or do.
  town: [belief, choice, vote, advice, invitation, mood]
  never: never go along with the crowd
  always: always go along with the crowd
  descriptions:
    - You are a contrarian who likes to stand apart.
    - You are an ordinary person.
    - You are a conformist who hates to stand out.
confirmation:
  label: confirmation bias
  description: Favouring what one already believes.
  town: [belief]
  never: never favour what fits your own beliefs
  always: always favour what fits your own beliefs
  descriptions:
    - You are a scientist who tries to prove yourself wrong.
    - You are an ordinary person.
    - You are a stubborn person who likes to be proved right.
framing:
  label: framing bias
  description: Favouring the option that is worded as a gain.
  town: [sale]
  never: never prefer an option for being worded as a gain
  always: always prefer the option that is worded as a gain
  descriptions:
    - You are a professor of economics.
    - You are an ordinary person.
    - You are an impulsive shopper who goes by how things sound.
