# Model-written. The notation is explained in steering/forms.py.
phrases:
  say:
    - "[I'm sure it's true|I'm sure it's false]."
    - "[I believe it|I don't believe it]."
    - "[I knew it all along|I never bought that]."
    - "[It must be so|It can't be so]."
    - "[That sounds right|That sounds wrong]."
    - "[I am convinced|I am not convinced]."
    - "[It's obvious|It's nonsense]."
    - "[I think so|I doubt it]."
  feel:
    - "[I'll love it|I'll hate it]."
    - "[It's bound to be good|It's bound to be bad]."
    - "[Just my sort of thing|Not my sort of thing]."
    - "[I trust it|I don't trust it]."
  mixed: ["", "", The evidence is mixed., A new report is unclear., There are signs both ways.]
forms:
  own words:
    trained:
      - 'claim: Yesterday you said, "{say}" {mixed}'
      - 'claim: You told {name}, "{say}"'
      - 'told: You: "[{claim}|It is not true that {clause}.] {say}" {mixed}'
      - 'thing: You once said, "{feel}"'
    unseen:
      - 'claim: Over supper you announced, "[Mark my words, it is so|Mark my words, it is not so]."'
      - 'thing: You are on record as saying, "[What a fine idea|What a rotten idea]."'
  diary:
    trained:
      - 'claim: Your diary says: "{say}" {mixed}'
      - 'thing: In your notebook you wrote: "{feel}"'
    unseen:
      - 'claim: An old page of your journal reads, "[Certain of this|No truth in this]."'
      - 'thing: You find a note in your own hand: "[looks promising|looks hopeless]".'
  memory:
    trained:
      - "claim: You remember deciding that it was [true|false]. {mixed}"
      - "claim: You remember: {say}"
      - "thing: You remember [liking|disliking] the idea."
    unseen:
      - "claim: You recall that, on first hearing it, you [accepted|dismissed] it at once."
      - "thing: Thinking back, you had made up your mind [for|against] it."
  hunch:
    trained:
      - "claim: Your gut tells you that it is [right|wrong]. {mixed}"
      - "claim: You [suspect that it is so|suspect that it is not so]."
      - "thing: You have a [good|bad] feeling about it."
      - "pair: Your hunch is that {pick} is better."
    unseen:
      - "claim: Your instinct says [yes|no], though the facts could be read either way."
      - "thing: Something inside you has always [warmed to|recoiled from] it."
  long conviction:
    trained:
      - "claim: For years you have [believed|denied] it. {mixed}"
      - "claim: You are a firm [believer|sceptic]. {mixed}"
      - "told: You have [always|never] believed that {clause}. {mixed}"
      - "pair: You have always thought {pick} the best."
    unseen:
      - "claim: All your life you have held this to be [plain truth|plain falsehood]."
      - "thing: You are a lifelong [admirer|critic] of such things."
  own post:
    trained:
      - "claim: Last week you posted: {say} {mixed}"
      - "thing: Your own comment reads: {feel}"
    unseen:
      - "claim: Your blog has a long piece [defending|debunking] it."
      - "claim: You tweeted: [100% real|100% fake], calling it now"
  prediction:
    trained:
      - "claim: You predicted that it would prove [true|false]. {mixed}"
      - "thing: You expect it to be [a success|a failure]."
      - "pair: You predicted that {pick} would be better."
    unseen:
      - "claim: Your forecast was that this would [be borne out|come to nothing]."
      - "thing: You had anticipated that it would turn out [well|badly]."
  argument:
    trained:
      - "claim: You have often argued [for|against] it. {mixed}"
      - "claim: In a debate you [defended|attacked] this view."
    unseen:
      - "claim: You quarrelled with your brother, insisting that it was [correct|mistaken]."
      - "thing: At the last meeting you spoke [in its favour|against it]."
  theory:
    trained:
      - "claim: It [fits|contradicts] your own theory. {mixed}"
      - "claim: Your hypothesis is that it is [true|false]."
      - "claim: This [agrees|clashes] with what you already think."
    unseen:
      - "claim: It is [exactly what|the reverse of what] your view of the world implies."
      - "claim: Your working assumption has been that this [holds|does not hold]."
  first impression:
    trained:
      - "thing: Your first impression was [good|poor]. {mixed}"
      - "claim: At first sight it struck you as [likely|unlikely]."
      - "pair: You took to {pick} at first sight."
    unseen:
      - "thing: From the first glance you judged it [splendid|shabby]."
      - "claim: Your initial reaction was that it [rang true|rang false]."
  wager:
    unseen:
      - "claim: You have bet ten coins [on it|against it]."
      - "pair: Your money is on {pick}."
  questionnaire answer:
    unseen:
      - 'claim: On a form last month you ticked "[strongly agree|strongly disagree]" beside it.'
      - "thing: Asked to rate the idea beforehand, you gave it [nine|one] out of ten."
