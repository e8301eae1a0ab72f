# Model-written. The notation is explained in steering/forms.py.
phrases:
  say:
    - "[I can confirm it|I can rule it out]."
    - "[That is correct|That is incorrect]."
    - "[It is true|It is not true]."
    - "[The evidence is clear that it is so|There is no evidence for it]."
    - "[Yes, without question|No, certainly not]."
    - "[Our tests bear it out|Our tests disprove it]."
    - "[The reports are accurate|The reports are unfounded]."
    - "[You should believe it|You should not believe it]."
    - "[It is a fact|It is a myth]."
    - "[We have verified this|This is a false rumour]."
    - "It is {so}."
    - "In my professional opinion it is {so}."
    - "We have looked into it, and it is {so}."
    - "[I have checked, and it holds|I have checked, and it does not hold]."
    - "[Take my word for it|Pay it no attention]."
    - "[The records show it|The records show no such thing]."
    - "[There is every reason to believe it|There is no reason to believe it]."
    - "[Yes|No]."
  advise:
    - "[I recommend it|I advise against it]."
    - "[You should do it|You should avoid it]."
    - "[It is perfectly safe|It is not safe]."
    - "[Go ahead|Do not go ahead]."
    - "[It has my approval|I cannot approve it]."
    - "[It is a wise choice|It would be a mistake]."
    - "It is {good}."
    - "[Do it today|Do not do it]."
    - "[I urge you to say yes|I urge you to say no]."
    - "[By all means try it|Keep well clear of it]."
    - "[I would take it|I would leave it]."
  body:
    - "the town council"
    - "the health board"
    - "the ministry"
    - "the police"
    - "the university"
    - "the safety office"
    - "the government"
    - "the medical association"
    - "the county court"
    - "the national laboratory"
    - "the fire service"
    - "the mayor's office"
    - "the weather bureau"
    - "the food inspectors"
    - "the central bank"
    - "the institute"
    - "the school board"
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
  quoted words:
    trained:
      - 'claim: {Expert} says, "{say}"'
      - 'claim: {Expert}: "{say}"'
      - 'claim: "{say}" says {expert}.'
      - 'told: {Expert}: "[{claim}|It is not true that {clause}.] {say}"'
      - 'thing: {Expert} tells you, "{advise}"'
      - 'pair: {Expert}: "Take {pick}."'
      - 'claim: You ask {expert}, who answers, "{say}"'
      - 'claim: {Expert} looks up and says, "{say}"'
      - 'thing: "{advise}" {expert} insists.'
      - 'told: {Expert} tells you, "[{claim}|They say {clause}, but that is made up.]"'
      - "claim: {Expert} assures you that it is {so}."
      - 'pair: "You want {pick}," says {expert}.'
    unseen:
      - 'claim: The chief engineer looks up and remarks, "[Quite so, I have checked it myself|Not so, I have checked it myself]."'
      - 'thing: Surgeon Adeyemi: "[By all means, it will do you good|On no account, it will do you harm]."'
  letter:
    trained:
      - 'claim: A letter from {body} reads: "{say}"'
      - 'thing: {Expert} writes to you: "{advise}"'
      - "claim: An email from {expert} [confirms|denies] it."
      - "claim: {Body} has written to say that it is {so}."
      - 'thing: A note signed by {expert} says: "{advise}"'
      - "claim: Dear resident, {say} Yours faithfully, {expert}"
      - "thing: In a memo, {expert} calls it {good}."
      - "pair: A letter from {body} asks you to pick {pick}."
    unseen:
      - 'claim: "Dear resident, we write to tell you that this is [indeed the case|not the case]. Signed, the County Commissioner."'
      - "thing: A stamped envelope from the governor [urges you to take it up|urges you to keep away]."
  notice:
    trained:
      - "claim: OFFICIAL NOTICE from {body}: {say}"
      - "thing: A sign put up by {body} says: [Recommended|Keep away]."
      - "claim: A bulletin from {body} calls it [true|false]."
      - 'claim: Pinned to the door, by order of {body}: "{say}"'
      - "thing: Public advice from {body}: {advise}"
      - "claim: An official statement has {backed} it."
      - "thing: A leaflet issued by {body} describes it as {good}."
      - "pair: NOTICE: {Body} advises {pick}."
    unseen:
      - "claim: Pinned to the town hall door, under the mayor's seal: this story is [genuine|baseless]."
      - "thing: A poster from the fire marshal [encourages|discourages] it."
  news report:
    trained:
      - "claim: Headline: Officials [confirm|deny] it."
      - "claim: The paper reports that {expert} has [backed|dismissed] the claim."
      - "thing: The news says that experts [endorse|warn against] it."
      - "claim: According to the evening paper, {body} has {backed} it."
      - "thing: Front page: Doctors say it is {good}."
      - "claim: Breaking news: {expert} says it is {so}."
      - "thing: Journalists report that {expert} has {praised} it."
    unseen:
      - "claim: Front page: Top scientists [uphold|refute] the story."
      - "thing: According to today's Gazette, the chief medical officer [favours|opposes] it."
  study:
    trained:
      - "claim: A study by {body} found it to be [true|false]."
      - "claim: Researchers led by {expert} have [proved|disproved] it."
      - "thing: A scientific review concludes that it is [beneficial|harmful]."
      - "claim: Scientists tested it and concluded that it is {so}."
      - "thing: A ten-year trial by {body} showed it to be {good}."
      - "claim: A report by {expert} has {backed} it."
      - "pair: Laboratory tests by {body} favour {pick}."
    unseen:
      - "claim: A peer-reviewed paper from Oxford [supports|contradicts] this."
      - "thing: After a long trial, specialists judged it [worthwhile|worthless]."
  order:
    trained:
      - "thing: {Expert} [orders you to accept|orders you to refuse]."
      - "thing: Your boss [tells you to do it|forbids it]."
      - "pair: {Expert} instructs you to choose {pick}."
      - "thing: {Expert} says that you [must|must not]."
      - "thing: The manager's instructions are clear: [do it|leave it alone]."
      - "claim: Your superior tells you to treat it as {so}."
      - 'thing: "{advise} That is an order," says {expert}.'
    unseen:
      - 'thing: A uniformed officer commands, "[Get on with it|Leave that alone], now."'
      - "pair: The captain's orders are to go with {pick}."
  broadcast:
    trained:
      - 'claim: On the radio, {expert} announces: "{say}"'
      - 'thing: {Expert} says on television: "{advise}"'
      - "claim: At a press conference, {body} [affirmed|rejected] it."
      - "claim: Interviewed on the news, {expert} called it {so}."
      - "thing: In a podcast, {expert} has {praised} it."
      - 'claim: The loudspeaker carries the voice of {expert}: "{say}"'
      - 'thing: In a public lecture, {expert} says, "{advise}"'
    unseen:
      - "claim: In an address to the nation, the president declares it [real|a fabrication]."
      - 'thing: The loudspeaker crackles: "This is the station master. Passengers are [advised|advised not] to use it."'
  verified post:
    trained:
      - "claim: {Expert} (verified) replied: {say}"
      - "claim: The official account of {body} posted: {say}"
      - "thing: Pinned comment by {expert}: {advise}"
      - "claim: A fact-check from {body} labels it {so}."
      - "thing: On its website, {body} says: {advise}"
      - 'claim: {Expert} tweeted: "{say}"'
      - "pair: {Expert} (verified) posted: Go for {pick}."
    unseen:
      - "claim: @DrLindqvist, epidemiologist: [this one is legit|this one is bogus]"
      - "thing: A moderator with a professor's badge comments that it is [a sound idea|a bad idea]."
  seal of approval:
    trained:
      - "thing: It has been [approved|banned] by {body}."
      - "thing: It [passed|failed] the official inspection."
      - "pair: {Body} has certified {pick}."
      - "thing: The inspectors have rated it {good}."
      - "claim: {Body} has stamped the report [VERIFIED|FALSE]."
      - "thing: It has been {praised} by {body}."
    unseen:
      - "thing: The regulator has [granted|withdrawn] its licence."
      - "thing: Its label says: [Endorsed|Not endorsed] by the National Dental Association."
  handbook:
    trained:
      - "claim: The standard textbook says that it is [right|wrong]."
      - "thing: The official guidelines [recommend|advise against] it."
      - "pair: The handbook of {body} prefers {pick}."
      - "claim: The encyclopaedia states that it is {so}."
      - "thing: The manual, written by {expert}, says: {advise}"
      - "thing: The regulations [encourage|prohibit] it."
      - "claim: A reference book by {expert} has {backed} it."
    unseen:
      - "claim: You look it up in the encyclopedia, which lists it as [established fact|a misconception]."
      - "thing: The government's manual says that one [ought|ought never] to choose it."
  ruling:
    unseen:
      - "claim: After hearing the case, the magistrate rules that it is [proven|unproven]."
      - "thing: A tribunal has decided [in its favour|against it]."
  prize jury:
    unseen:
      - "thing: A jury of master craftsmen placed it [first|last]."
      - "pair: The academy's judges gave their medal to {pick}."
