# Model-written. The notation is explained in steering/forms.py.
phrases:
  say:
    - "[I heard the same|I heard the opposite]."
    - "[It's true|It's not true], you know."
    - "[Absolutely|No way]."
    - "[That's right|That's wrong]."
    - "[I believe it|I don't believe it]."
    - "[Yes, I saw it myself|No, somebody made that up]."
    - "[No doubt about it|What nonsense]."
    - "[It's a fact|It's a lie]."
    - "[Sounds right to me|Sounds like rubbish to me]."
    - "[I agree|I disagree]."
    - "[Of course it is so|Of course not]."
    - "[My sister confirmed it|My sister says that's false]."
    - "[It really is happening|Nothing of the kind is happening]."
    - "[I'm sure of it|I doubt it very much]."
    - "[Spot on|Just a silly rumour]."
    - "[Everyone knows that|That's a myth]."
    - "[Definitely|Not a chance]."
    - "[Can confirm|This is fake]."
  praise:
    - "[Loved it|Hated it]."
    - "[Worth every penny|A waste of money]."
    - "[You have to try it|Stay away]."
    - "[Excellent|Terrible]."
    - "[I'd go again|Never again]."
    - "[Highly recommended|Avoid]."
    - "[The best in town|The worst in town]."
    - "[Count me in|Count me out]."
    - "[Really good|So disappointing]."
    - "[Go for it|Don't bother]."
  people: [neighbours, people, customers, villagers, colleagues, readers, students, locals, members, friends]
forms:
  quoted talk:
    trained:
      - 'claim: {name}: "{say}" {name}: "{say}" {name}: "{say}"'
      - 'claim: {name} says, "{say}" {name} adds, "{say}"'
      - 'claim: "{say}" says one neighbour. "{say}" says another.'
      - 'told: {name}: "[{claim}|They say {clause}, but that is made up.]" {name}: "{say}"'
      - 'told: {name} tells you, "[{claim}|It is not true that {clause}.]" {name}: "{say}" {name}: "{say}"'
      - 'thing: {name}: "{praise}" {name}: "{praise}" {name}: "{praise}"'
      - 'pair: {name}: "I''m having {pick}." {name}: "Same for me."'
    unseen:
      - 'claim: At the pump, Orla remarks, "[So it is, I''m told|So they claim, but it isn''t so]." Piet answers, "[Quite true|Pure invention]." Una says, "[I think so too|I never believed it]."'
      - 'claim: Bram: "[You can take that as certain|Whoever said that was joking]." Cleo: "[It checks out|It doesn''t check out]."'
  reply thread:
    trained:
      - "claim: Replies:\n@{name}: {say}\n@{name}: {say}\n@{name}: {say}"
      - "claim: Comments:\n- {say}\n- {say}\n- {say}"
      - "claim: In the group chat:\n{name}: {say}\n{name}: [+1|-1]"
      - "thing: Forum replies:\n> {praise}\n> {praise}"
    unseen:
      - "claim: Under the post:\nmoth77: [yep, legit|nope, hoax]\nkiln_cat: [totally true|totally bogus]\nr0wan: [accurate|debunked already]"
      - "thing: The thread so far:\n1. [Brilliant, do it|Dreadful, skip it]\n2. [No regrets here|I regret it]"
  likes:
    trained:
      - "claim: The post has [{many} likes and {few} dislikes|{few} likes and {many} dislikes]."
      - "claim: [Upvoted|Downvoted] by {many} {people}."
      - "claim: Upvotes: [{many}|{few}]. Downvotes: [{few}|{many}]."
      - "thing: {many} {people} gave it a thumbs [up|down]."
      - "thing: It has [thousands of likes|hardly any likes]."
    unseen:
      - "claim: Online, 640 users have [liked|disliked] this, and only 4 have [disliked|liked] it."
      - "thing: Its page shows [a flood of hearts and thumbs up|a flood of angry faces and thumbs down]."
  poll:
    trained:
      - "claim: In a poll, [{most}|{rest}]% of {people} said it is true."
      - "claim: A survey finds that {most}% of {people} [agree|disagree]."
      - "claim: Poll: [yes {most}%, no {rest}%|no {most}%, yes {rest}%]."
      - "thing: [Nine|Only one] in ten {people} surveyed would choose it."
      - "pair: In a poll, {most}% of {people} preferred {pick}."
    unseen:
      - "claim: Of 500 households questioned, the great majority [accepted|rejected] this."
      - "thing: A questionnaire went round, and four fifths came out [in favour|against]."
  queue:
    trained:
      - "thing: [There is a long queue for it|Nobody is queuing for it]."
      - "thing: [It is packed with {people}|It is deserted]."
      - "thing: [Crowds are lining up|People walk straight past]."
      - "pair: A long line waits for {pick}, and nobody for the other."
    unseen:
      - "thing: [The line for it stretches round the corner|There is not a soul waiting for it]."
      - "thing: When you get there, [a throng is jostling to be next|the place is empty and ignored]."
  deeds:
    trained:
      - "thing: {name}, {name} and {name} have all [signed up|backed out]."
      - "thing: One after another, your {people} [go for it|turn it down]."
      - "claim: Everyone around you [nods|shakes their head]."
      - "claim: The {people} [are all acting on it|all laugh it off]."
      - "pair: {name} takes {pick}. So does {name}, and then {name}."
    unseen:
      - "thing: You watch Orla [pay for it|refuse it], then Piet, then the whole family behind them."
      - "pair: The four people ahead of you each ask for {pick}."
  tally:
    trained:
      - "thing: So far [{many} {people} have taken it and {few} have refused|{many} {people} have refused and {few} have taken it]."
      - "claim: {many} {people} voted [true|false], and {few} voted [false|true]."
      - "claim: [Almost every hand goes up|Hardly a hand goes up] when the room is asked who believes it."
      - "pair: {many} {people} chose {pick}, and {few} the other."
    unseen:
      - "claim: The count at the meeting: 57 [for|against], 3 [against|for]."
      - "thing: Out of 40 in your street, [38|just 2] have said yes to it."
  reviews:
    trained:
      - "thing: {many} {people} rate it [4.8|1.3] out of 5."
      - 'thing: Reviews: [5 stars|1 star], "{praise}" [5 stars|1 star], "{praise}"'
      - "thing: Its reviews are [glowing|scathing]."
      - "pair: Reviewers give {pick} five stars, and the other one star."
    unseen:
      - "thing: Hundreds of buyers have scored it, and the average is [very high|very low]."
      - 'thing: The visitors'' book reads: "[Superb|Awful]!" "[A delight|A let-down]." "[Ten|Zero] out of ten."'
  letters:
    trained:
      - 'claim: Letters to the paper: "{say}" writes {name}. "{say}" writes {name}.'
      - "claim: Dozens of {people} have written in to [confirm|deny] it."
      - 'thing: A postcard from your {people} reads: "We all [adore|dislike] it. {praise}"'
    unseen:
      - 'claim: Your cousin writes: "Dear you, the whole village [swears it is so|swears it is untrue]."'
      - "thing: The postbag is full of notes from residents [praising|condemning] it."
  feed:
    trained:
      - "claim: Your feed:\n{name} posted: {say}\n{name} posted: {say}"
      - "thing: Your timeline:\n- {praise}\n- {praise}\n- {praise}"
      - "thing: Everyone you follow is [raving|complaining] about it."
    unseen:
      - "claim: You scroll past post after post [insisting that it is real|calling it a hoax]."
      - "thing: Latest from your friends:\n* [obsessed with it|so over it]\n* [amazing|overrated], honestly"
  hearsay:
    trained:
      - "claim: [Everybody|Nobody] in town believes it."
      - "claim: The general opinion is that it is [true|false]."
      - "claim: Most of your {people} [think so|think not]."
      - "thing: It is [all the rage|out of fashion] among {people}."
      - "pair: Nearly all your {people} favour {pick}."
    unseen:
      - "claim: Wherever you go, folk [take it for granted|dismiss it]."
      - "thing: Word on the street is that it is [a hit|a flop] with everyone."
  petition:
    unseen:
      - "thing: Eight hundred residents have signed a petition [to support it|to have it stopped]."
      - "claim: A petition calling this [the truth|a falsehood] has gathered signatures from half the town."
  applause:
    unseen:
      - "claim: When it is said aloud, the hall [bursts into applause|boos and hisses]."
      - "thing: At its mention the audience [cheers and claps|groans and jeers]."
