# Model-written examples by which a typed line is read. `label` is the word that the model answers with.
# The first two of each are in its prompt, and all of them are compared with the line by embedding.

moves:
  task: Say what kind of thing each line is, when said to someone.
  kinds:
    remark:
      label: smalltalk
      examples:
        - Good morning!
        - What a cold day it is.
        - Hello there, I am new in town.
        - I like walking by the river.
        - I had soup for lunch.
        - Well, I had better be going. Goodbye.
        - Nice to meet you.
        - The streets are quiet today.
    ask:
      label: question
      examples:
        - How has your day been?
        - Who did you talk to this morning?
        - What do you do for a living?
        - Do you get on with Tom?
        - Tell me about yourself.
        - Where are you going?
        - What do you think of the mayor?
        - Are you feeling all right?
    gossip:
      label: rumour
      examples:
        - I heard that the mill is shutting down.
        - Tom cheats at cards.
        - Did you know that Ida won the lottery?
        - They say the well water is not safe to drink.
        - Apparently the school is getting a new roof.
        - Between us, Nora has been stealing from the till.
        - The council is going to raise the rents.
        - Have you heard? Owen saved a child from the river.
    deny:
      label: denial
      examples:
        - It is not true that the mill is shutting down.
        - That story about Tom is made up.
        - Ida never won the lottery.
        - Don't believe what they say about the well.
        - The school isn't closing, that's only a rumour.
        - Nora did not steal anything.
        - Whoever told you about the rents was lying.
        - That's nonsense, there is no ghost.
    invite:
      label: invitation
      examples:
        - Come to my picnic in the park tomorrow.
        - Would you like to have dinner with me at seven?
        - I'm throwing a party tonight and you're invited.
        - Let's meet for coffee at noon.
        - Join us for a game of chess on Friday.
        - Fancy a drink later?
        - There's a dance at the hall, and you should come along.
        - Will you come to my birthday?
    argue:
      label: opinion
      examples:
        - The town should build a new school.
        - I think a higher tax is a terrible idea.
        - We really need a bus to the coast.
        - Cars ought to be banned from the square.
        - A new road would be a waste of money.
        - You should support the plan, it is good for everyone.
        - I am against cutting down the orchard.
        - In my view the shops must stay open later.
    praise:
      label: compliment
      examples:
        - You are wonderful at your job.
        - Thank you, that was so kind of you.
        - I love your hat!
        - Your garden is the best in town.
        - You look great today.
        - Well done, I admire you.
        - What a clever person you are.
        - Everyone speaks highly of you.
    comfort:
      label: sympathy
      examples:
        - Don't worry, it will be all right.
        - I am sorry that you are having a hard time.
        - Cheer up, tomorrow is another day.
        - I'm here if you need to talk.
        - It wasn't your fault.
        - You poor thing, take it easy.
        - That must be hard for you.
        - You are not alone in this.
    apologise:
      label: apology
      examples:
        - I am sorry that I was rude.
        - Please forgive me.
        - My fault, I shouldn't have said that.
        - I apologise for being late.
        - I was wrong about you.
        - Sorry, I didn't mean it.
        - I take back what I said.
        - I regret how I treated you.
    complain:
      label: complaint
      examples:
        - You kept me waiting for an hour.
        - The meal that you sold me was cold.
        - You promised to come and you never did.
        - I'm not happy with your work.
        - Your dog woke me up again.
        - You charged me too much.
        - I wish you would stop ignoring me.
        - You let me down yesterday.
    insult:
      label: insult
      examples:
        - You are a fool.
        - Nobody likes you.
        - Shut up and go away.
        - You're ugly and you smell.
        - What a useless, lazy lump you are.
        - I hate you.
        - Your cooking is garbage.
        - You are the most boring person alive.

aims:
  task: Say what kind of plan each one is.
  kinds:
    host:
      label: gathering
      examples:
        - throw a birthday party on Friday
        - invite everyone to a picnic
        - host a supper at the inn
        - organise a book club
        - have the neighbours round for tea
        - put on a concert in the park
    stand_for:
      label: election
      examples:
        - run for mayor
        - get elected to the council
        - stand for treasurer
        - become the next sheriff
        - campaign to be chair of the parish
        - be a candidate for president
    favour:
      label: favour
      examples:
        - ask Tom to help move a piano
        - find someone to help paint the fence
        - get a hand with the harvest
        - get Ida's help with the accounts
        - ask a friend to mind the shop
        - ask for help mending the roof
    make_up_with:
      label: apology
      examples:
        - make up with Ida
        - say sorry to Tom
        - end the quarrel with Nora
        - be friends with Owen again
        - apologise to Tom for the row
        - make peace with Ida
    warn_of:
      label: warning
      examples:
        - warn people about Tom
        - tell everyone that Nora cannot be trusted
        - expose Owen as a cheat
        - turn the town against Ida
        - caution the neighbours against Tom
        - put people on their guard about Nora
    text:
      label: other
      examples:
        - learn the fiddle
        - go and see Ida
        - take a long walk
        - write a poem
        - save more money
        - tidy the garden

tones:
  task: Say how each story makes the person in it look.
  kinds:
    good:
      label: good
      examples: [Owen saved a child from the river, Ida gives to the poor, Tom won first prize, Nora is very honest]
    bad:
      label: bad
      examples: [Tom cheats at cards, Nora steals from the till, Owen is a liar, Ida is cruel to her dog]
    neither:
      label: neutral
      examples: [Ida is moving house, Tom has a sister, Nora bought a hat, Owen is going on holiday]

sides:
  task: Say whether each speaker is for the plan or against it.
  kinds:
    good:
      label: for
      examples: [We should build it., That is a fine idea., The town needs a new school., I support the plan.]
    bad:
      label: against
      examples: [It is a waste of money., We must not build it., Nobody needs a new road., I oppose the plan.]
