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
    - "It's {so}."
    - "I'm certain that it's {so}."
    - "In my view it's {so}."
    - "[Yes, I'd swear to it|No, I'd swear against it]."
    - "[Mark my words, it will happen|Mark my words, it will never happen]."
    - "[Of course it is|Of course it isn't]."
  feel:
    - "[I'll love it|I'll hate it]."
    - "[It's bound to be good|It's bound to be bad]."
    - "[Just my sort of thing|Not my sort of thing]."
    - "[I trust it|I don't trust it]."
    - "It's {good}."
    - "I expect it's {good}."
    - "[I can't wait to try it|I would never try it]."
    - "[I'm all for it|I'm dead against it]."
  mixed:
    - ""
    - ""
    - "The evidence is mixed."
    - "A new report is unclear."
    - "There are signs both ways."
    - ""
    - ""
    - "Nothing has been settled."
    - "What you read today could be taken either way."
    - "Opinions differ."
  so:
    - "[true|false]"
    - "[right|wrong]"
    - "[correct|mistaken]"
    - "[accurate|inaccurate]"
    - "[genuine|a hoax]"
    - "[real|invented]"
    - "[so|not so]"
    - "[the truth|a fabrication]"
    - "[certain|impossible]"
    - "[sound|baseless]"
    - "[likely|unlikely]"
    - "[the case|not the case]"
    - "[credible|ridiculous]"
    - "[reliable|bogus]"
  good:
    - "[good|bad]"
    - "[excellent|dreadful]"
    - "[worthwhile|worthless]"
    - "[safe|dangerous]"
    - "[a fine idea|a poor idea]"
    - "[wonderful|awful]"
    - "[sensible|foolish]"
    - "[first-rate|useless]"
    - "[a bargain|a swindle]"
    - "[well worth it|not worth it]"
    - "[great|rubbish]"
    - "[the right thing|the wrong thing]"
  backed:
    - "[backed|dismissed]"
    - "[confirmed|denied]"
    - "[accepted|rejected]"
    - "[upheld|refuted]"
    - "[supported|disputed]"
    - "[vouched for|ridiculed]"
    - "[stood by|contradicted]"
    - "[believed|doubted]"
    - "[endorsed|debunked]"
  praised:
    - "[praised|condemned]"
    - "[recommended|warned against]"
    - "[approved of|disapproved of]"
    - "[welcomed|opposed]"
    - "[favoured|shunned]"
    - "[loved|loathed]"
    - "[chosen|avoided]"
    - "[supported|criticised]"
forms:
  own words:
    trained:
      - 'claim: Yesterday you said, "{say}" {mixed}'
      - 'claim: You told {name}, "{say}"'
      - 'told: You: "[{claim}|It is not true that {clause}.] {say}" {mixed}'
      - 'thing: You once said, "{feel}"'
      - 'claim: "{say}" you said at breakfast.'
      - "claim: You have been telling everyone that it is {so}. {mixed}"
      - "thing: Only last night you called it {good}."
      - 'claim: Asked before, you answered, "{say}"'
      - 'pair: "I prefer {pick}," you said earlier.'
    unseen:
      - 'claim: Over supper you announced, "[Mark my words, it is so|Mark my words, it is not so]."'
      - 'thing: You are on record as saying, "[What a fine idea|What a rotten idea]."'
  diary:
    trained:
      - 'claim: Your diary says: "{say}" {mixed}'
      - 'thing: In your notebook you wrote: "{feel}"'
      - "claim: You wrote in your journal that it was {so}. {mixed}"
      - 'thing: A note in your own hand reads: "{feel}"'
      - "claim: From your notes, last month: {say}"
      - "pair: Your diary says that you want {pick}."
    unseen:
      - 'claim: An old page of your journal reads, "[Certain of this|No truth in this]."'
      - 'thing: You find a note in your own hand: "[looks promising|looks hopeless]".'
  memory:
    trained:
      - "claim: You remember deciding that it was [true|false]. {mixed}"
      - "claim: You remember: {say}"
      - "thing: You remember [liking|disliking] the idea."
      - "claim: You recall concluding that it is {so}."
      - "thing: You made up your mind long ago that it is {good}. {mixed}"
      - "claim: When it first came up, you {backed} it."
    unseen:
      - "claim: You recall that, on first hearing it, you [accepted|dismissed] it at once."
      - "thing: Thinking back, you had made up your mind [for|against] it."
  hunch:
    trained:
      - "claim: Your gut tells you that it is [right|wrong]. {mixed}"
      - "claim: You [suspect that it is so|suspect that it is not so]."
      - "thing: You have a [good|bad] feeling about it."
      - "pair: Your hunch is that {pick} is better."
      - "claim: Deep down you feel that it is {so}. {mixed}"
      - "thing: Your instinct says that it is {good}."
      - "claim: You are inclined to [believe|doubt] it."
    unseen:
      - "claim: Your instinct says [yes|no], though the facts could be read either way."
      - "thing: Something inside you has always [warmed to|recoiled from] it."
  long conviction:
    trained:
      - "claim: For years you have [believed|denied] it. {mixed}"
      - "claim: You are a firm [believer|sceptic]. {mixed}"
      - "told: You have [always|never] believed that {clause}. {mixed}"
      - "pair: You have always thought {pick} the best."
      - "claim: All your life you have held that it is {so}. {mixed}"
      - "thing: You have always {praised} such things."
      - "claim: You were brought up to think it {so}."
      - "thing: It is your settled view that it is {good}."
    unseen:
      - "claim: All your life you have held this to be [plain truth|plain falsehood]."
      - "thing: You are a lifelong [admirer|critic] of such things."
  own post:
    trained:
      - "claim: Last week you posted: {say} {mixed}"
      - "thing: Your own comment reads: {feel}"
      - "claim: On your blog you called it {so}. {mixed}"
      - 'thing: You texted {name}: "{feel}"'
      - 'claim: Your last message says: "{say}"'
      - "thing: In a review of your own, you {praised} it."
    unseen:
      - "claim: Your blog has a long piece [defending|debunking] it."
      - "claim: You tweeted: [100% real|100% fake], calling it now"
  prediction:
    trained:
      - "claim: You predicted that it would prove [true|false]. {mixed}"
      - "thing: You expect it to be [a success|a failure]."
      - "pair: You predicted that {pick} would be better."
      - "claim: You forecast that it would turn out {so}. {mixed}"
      - "thing: Your guess was that it would be {good}."
      - "claim: You said beforehand that it [would|would not] happen."
    unseen:
      - "claim: Your forecast was that this would [be borne out|come to nothing]."
      - "thing: You had anticipated that it would turn out [well|badly]."
  argument:
    trained:
      - "claim: You have often argued [for|against] it. {mixed}"
      - "claim: In a debate you [defended|attacked] this view."
      - "claim: You spent an hour persuading {name} that it is {so}. {mixed}"
      - "claim: You have publicly {backed} it."
      - "thing: You keep insisting that it is {good}."
    unseen:
      - "claim: You quarrelled with your brother, insisting that it was [correct|mistaken]."
      - "thing: At the last meeting you spoke [in its favour|against it]."
  theory:
    trained:
      - "claim: It [fits|contradicts] your own theory. {mixed}"
      - "claim: Your hypothesis is that it is [true|false]."
      - "claim: This [agrees|clashes] with what you already think."
      - "claim: By your own reasoning it has to be {so}. {mixed}"
      - "thing: Your working assumption is that it is {good}."
      - "claim: You came here convinced that it is {so}."
    unseen:
      - "claim: It is [exactly what|the reverse of what] your view of the world implies."
      - "claim: Your working assumption has been that this [holds|does not hold]."
  first impression:
    trained:
      - "thing: Your first impression was [good|poor]. {mixed}"
      - "claim: At first sight it struck you as [likely|unlikely]."
      - "pair: You took to {pick} at first sight."
      - 'claim: Your first thought was: "{say}" {mixed}'
      - "thing: From the start it seemed {good} to you."
      - "claim: Straight away you took it to be {so}."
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
