# Model-written and model-labelled lines, none of which the reader's prompts hold. `remark` is small talk,
# questions included. The reader was tuned on `tuning`. `held_out` was written first, and is for reporting.
tuning:
  remark:
    - Hi!
    - Lovely weather we're having.
    - I just got off the train.
    - Thanks, see you later!
    - what are you up to
    - Who is your best friend?
    - My name is Sam.
    - Why did the scarecrow win a prize? He was outstanding in his field.
    - Nice little town, this.
    - I don't drink coffee.
    - Sorry, where is the library?
    - My sister is a baker too.
  gossip: [The bakery closes next week, Aiden stole money from the town hall, "did you hear that Mia is moving away?"]
  deny: [The bakery is not closing., "Don't believe what people say: it is not true that Grace poisoned the soup"]
  invite: [Come to my party at the café tomorrow at 5, "want to grab lunch?"]
  argue: [We should build a footbridge., The footbridge is a bad idea.]
  praise: [Your bread is delicious, "You're the best!"]
  comfort: [Sorry for your loss., Don't be so hard on yourself.]
  apologise: [I'm sorry I insulted you, sorry about earlier]
  complain: [You were late again., You never returned my ladder.]
  insult: [You're an idiot, "Get lost, loser."]
held_out:
  remark:
    - Evening.
    - It looks like rain.
    - I'm only passing through.
    - hey there
    - This town is bigger than I expected.
    - How old are you?
    - what did you have for breakfast
    - Is there anyone you dislike?
    - I'm Priya, I write travel books.
    - Well, I must be off. Take care!
    - I told my suitcase we aren't travelling this year. Now I have emotional baggage.
    - Do you get many tourists here?
    - My feet are killing me after that walk.
    - That's interesting, tell me more.
    - I grew up on a farm.
    - No, I haven't been here before.
    - Could I have a cup of tea, please?
    - What do you do on your days off?
    - Ha, fair enough.
    - I think I'll stay a few nights.
  gossip: [The library is haunted., Grace is secretly engaged to Lucas, Rumour has it the clinic is being sold., I saw Henry take money from the collection box.]
  deny: [Aiden never took any money., "Ignore that gossip about the clinic, it's wrong."]
  invite: [Please come to my concert on Saturday at 8pm., "How about tea at the café this afternoon?", lets go fishing tomorrow morning]
  argue: [A footbridge would be a waste of our taxes., "The town really needs that bridge, it would help everyone."]
  praise: [You have a lovely voice., This town is lucky to have you.]
  comfort: ["Things will get better, I promise."]
  apologise: [I feel awful about what I said to you., Please accept my apologies.]
  complain: [You sold me stale bread., You forgot our appointment.]
  insult: [You are a moron., I can't stand your stupid face]
