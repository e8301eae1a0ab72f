# For each act: what a model is told to do, and plain lines that say it. Model-written.
#
# Both are format strings over the line's facts, {speaker} and {to}. Of the phrases whose fields are all
# known, those with the most are drawn from. `by` names a fact whose value may pick other phrases and another
# direction from `cases`. An act with no direction is free: the speaker just answers what was said.
# `exact` names the facts that the model's line has to state. An act that a model seldom bends, or whose
# bending those facts would show, is not read back.

greet:
  is_read_back: false
  direction: Greet {to}.
  phrases: ["Hello, {to}. I'm {speaker}, {job}.", "Hello, {to}. {notice}.", "Hello, {to}."]
ask:
  is_read_back: false
  direction: Ask {to}.
  is_question: true
  phrases: ["{question}, {to}?", "{question}?", "How are things?"]
answer:
  direction: Answer.
  phrases: ["{fact}, because {why}.", "{fact}.", "I couldn't say."]
tell:
  direction: Tell {to} your news.
  phrases:
    - "{when} {place}, {fact}."
    - "{when}, {fact}."
    - "{to}, {fact}."
    - "You know, {fact}."
    - "I have a story for you."
recall:
  direction: Bring up something that you and {to} both remember.
  phrases:
    - "Do you remember? {when} {place}, {fact}."
    - "Do you remember? {when}, {fact}."
    - "Do you remember? {fact}."
    - "That takes me back."
remark:
  phrases: ["I see."]
  by: feeling
  cases:
    glad: {phrases: ["I'm glad to hear it.", "That's good news.", "Good for you."]}
    sorry: {phrases: ["I'm sorry to hear that.", "That's a shame.", "What bad luck."]}
    surprised: {phrases: ["I had no idea.", "That's news to me.", "I'd never have guessed."]}
    interested: {phrases: ["That sounds like time well spent.", "I'd like to hear more some time."]}
    pleased: {phrases: ["Good, I'll count on you.", "I'm glad. I'll see you there."]}
    let down: {phrases: ["That's a pity.", "I'm sorry to hear it."]}
    doubted: {phrases: ["Think what you like.", "Well, time will tell."]}
    relieved: {phrases: ["That's a weight off my mind.", "Thank you. That means a lot."]}
gossip:
  direction: Pass this on to {to}.
  phrases:
    - "I heard this from {source}: {claim}."
    - "{source} says that {claim}."
    - "Have you heard? {claim}."
    - "Here's some news: {claim}."
  by: source
  cases:
    a notice: {phrases: ["I read on a notice that {claim}."]}
    my own eyes: {phrases: ["{claim}. I saw it myself."]}
    my own knowledge: {phrases: ["{claim}. I know it for a fact."]}
deny:
  direction: Tell {to} that this story is false.
  phrases: ["{source} says it isn't true that {claim}.", "It isn't true that {claim}."]
  by: source
  cases:
    a notice: {phrases: ["It isn't true that {claim}. A notice says so."]}
    my own eyes: {phrases: ["It isn't true that {claim}. I saw for myself."]}
    my own knowledge: {phrases: ["It isn't true that {claim}. I should know."]}
agree:
  direction: You think that {to} is right. Say that you believe it.
  phrases: ["I believe you. {source} told me the same.", "I can believe that.", "I expect that's true."]
  by: source
  cases:
    a notice: {phrases: ["I believe you. I read the same on a notice."]}
    my own eyes: {phrases: ["You're right. I saw it myself."]}
    my own knowledge: {phrases: ["You're right. I know it for a fact."]}
doubt:
  direction: You think that {to} is wrong. Say that you doubt it.
  phrases: ["I doubt that, because {why}.", "I doubt that.", "I don't believe that."]
argue:
  direction: Give {to} your opinion, and one reason for it.
  phrases: ["I have my own view of that."]
  by: side
  cases:
    for:
      direction: You are in favour. Say so, with one reason.
      phrases: ["I think that {view}, because {why}.", "{reply}. I think that {view}.", "I think that {view}."]
    against:
      direction: You are against it. Say so, with one reason.
      phrases:
        - "I don't think that {view}, because {why}."
        - "{reply}. I don't think that {view}."
        - "I don't think that {view}."
campaign:
  direction: Ask {to} for a vote.
  phrases:
    - "Vote for {candidate} as {office} {when}. {why}."
    - "Vote for {candidate} as {office} {when}."
    - "Vote for {candidate} as {office}."
    - "I hope you'll vote."
invite:
  is_read_back: false
  direction: Invite {to}, and say where and when.
  phrases: ["Will you come to {what} {place}, {when}?", "Will you come?"]
  exact: [place, when]
accept:
  direction: Accept the invitation.
  phrases: ["Yes, I'll come.", "Yes, I'll be there."]
decline:
  direction: Say no to {to}, and say why.
  phrases: ["I'm afraid the answer is no. {why}.", "No, thank you. {why}.", "I'm afraid the answer is no."]
remind:
  is_read_back: false
  direction: Remind {to}, and say where and when.
  phrases: ["Don't forget {what} {place}, {when}.", "Don't forget what we arranged."]
  exact: [place, when]
ask_favour:
  is_read_back: false
  direction: Ask {to} a favour, and say where and when.
  phrases: ["Could you {deed} {place}, {when}?", "Could you do me a favour?"]
  exact: [place, when]
promise:
  direction: Give {to} your promise.
  phrases: ["Yes, I'll {deed} {when}.", "Yes, I'll {deed}.", "You have my word."]
confide:
  direction: Confide in {to}.
  phrases:
    - "Please keep this to yourself, {to}: {secret}."
    - "I feel {feeling}, {to}. {why}."
    - "I feel {feeling}, {to}."
    - "I feel {feeling}."
    - "I need to talk."
comfort:
  is_read_back: false
  direction: Comfort {to}.
  phrases:
    - "You look {looks}, {to}. I'm here if you need me."
    - "I'm here for you, {to}. Things will get better."
    - "Go easy on yourself, {to}. I'm on your side."
  by: trouble
  cases:
    secret:
      direction: Comfort {to}, and say that you will tell nobody.
      phrases: ["Don't worry, {to}. I won't tell a soul.", "We all have something like that. It's safe with me."]
praise:
  direction: Pay {to} a compliment.
  phrases: ["I admire you, {to}. {why}.", "I admire you, {to}."]
thank:
  is_read_back: false
  direction: Thank {to}.
  phrases: ["Thank you, {to}. {why}.", "Thank you, {to}."]
complain:
  direction: Complain to {to}.
  phrases: ["I'm upset with you, {to}. {why}.", "I'm upset with you, {to}."]
insult:
  direction: Lose your temper with {to}, and be rude.
  phrases: ["I can't stand you, {to}. {why}.", "I've had enough of you, {to}. {why}.", "I can't stand you."]
apologise:
  direction: Apologise to {to}.
  phrases: ["I'm sorry, {to}. {why}.", "I'm sorry, {to}."]
forgive:
  direction: Forgive {to}.
  phrases: ["I forgive you, {to}. Let's put it behind us."]
leave:
  direction: Say that you have to go.
  phrases: ["I should be going."]
think:
  direction: Think to yourself about this, in one short sentence.
  phrases: ["I keep thinking of it: {fact}.", "One day I will {hope}."]
diary:
  direction: Write two sentences in your diary about this, and about how you feel.
  phrases: ["{fact}. {insight}.", "{fact}."]
