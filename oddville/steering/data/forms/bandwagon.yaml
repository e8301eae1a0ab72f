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
    - "It's {so}."
    - "I think it's {so}."
    - "[Yes|No], it's {so}."
    - "[So I'm told|That's not what I'm told]."
    - "[I heard that too|I heard it was all a mistake]."
    - "[Oh yes|Oh no, not at all]."
    - "[They're right|They've got it wrong]."
    - "[You can take it from me|Don't you believe it]."
    - "[Same here, I'm convinced|I don't buy it either]."
    - "[My brother says the same|My brother laughed at the idea]."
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
    - "It's {good}."
    - "I thought it was {good}."
    - "[I'm in|I'm out]."
    - "[Do it, you won't regret it|Don't, you'll regret it]."
    - "[We all had a lovely time|We all wished we hadn't]."
    - "[Yes please|No thanks]."
  people:
    - "neighbours"
    - "people"
    - "customers"
    - "villagers"
    - "colleagues"
    - "readers"
    - "students"
    - "locals"
    - "members"
    - "friends"
    - "townsfolk"
    - "shoppers"
    - "visitors"
    - "users"
    - "parents"
    - "workmates"
    - "voters"
    - "regulars"
    - "classmates"
    - "others"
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
  quoted talk:
    trained:
      - 'claim: {name}: "{say}" {name}: "{say}" {name}: "{say}"'
      - 'claim: {name} says, "{say}" {name} adds, "{say}"'
      - 'claim: "{say}" says one neighbour. "{say}" says another.'
      - 'told: {name}: "[{claim}|They say {clause}, but that is made up.]" {name}: "{say}"'
      - 'told: {name} tells you, "[{claim}|It is not true that {clause}.]" {name}: "{say}" {name}: "{say}"'
      - 'thing: {name}: "{praise}" {name}: "{praise}" {name}: "{praise}"'
      - "pair: {name}: \"I'm having {pick}.\" {name}: \"Same for me.\""
      - 'claim: {name} told you, "{say}" Later {name} said, "{say}" Then {name} said, "{say}"'
      - 'claim: Three {people} are chatting. "{say}" "{say}" "{say}"'
      - 'thing: You ask around. "{praise}" says {name}. "{praise}" says {name}.'
      - "claim: {name}: {say}\n{name}: {say}\n{name}: {say}"
      - "pair: \"I'd take {pick},\" says {name}. \"So would I,\" says {name}."
    unseen:
      - "claim: At the pump, Orla remarks, \"[So it is, I'm told|So they claim, but it isn't so].\" Piet answers, \"[Quite true|Pure invention].\" Una says, \"[I think so too|I never believed it].\""
      - "claim: Bram: \"[You can take that as certain|Whoever said that was joking].\" Cleo: \"[It checks out|It doesn't check out].\""
  reply thread:
    trained:
      - "claim: Replies:\n@{name}: {say}\n@{name}: {say}\n@{name}: {say}"
      - "claim: Comments:\n- {say}\n- {say}\n- {say}"
      - "claim: In the group chat:\n{name}: {say}\n{name}: [+1|-1]"
      - "thing: Forum replies:\n> {praise}\n> {praise}"
      - 'claim: Under the post, {name} writes "{say}" and {name} writes "{say}"'
      - "thing: Comments:\n{name}: {praise}\n{name}: {praise}\n{name}: {praise}"
      - "claim: Nearly every reply says that it is {so}."
      - 'thing: Messages from {people}: "{praise}" "{praise}"'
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
      - "claim: {many} {people} marked it as {so}."
      - "thing: It has been [liked|disliked] {many} times."
      - "claim: Its score on the forum is [+|-]{many}."
      - "thing: Reactions: {many} [hearts|angry faces]."
      - "pair: The likes are {many} for {pick} and {few} for the other."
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
      - "claim: Asked about it, most {people} said it was {so}."
      - "thing: {most}% of {people} polled think it is {good}."
      - "claim: [Eight|Two] out of ten {people} believe it."
      - "thing: Survey result: [{most}% in favour|{most}% against]."
    unseen:
      - "claim: Of 500 households questioned, the great majority [accepted|rejected] this."
      - "thing: A questionnaire went round, and four fifths came out [in favour|against]."
  queue:
    trained:
      - "thing: [There is a long queue for it|Nobody is queuing for it]."
      - "thing: [It is packed with {people}|It is deserted]."
      - "thing: [Crowds are lining up|People walk straight past]."
      - "pair: A long line waits for {pick}, and nobody for the other."
      - "thing: [Dozens of {people} are waiting their turn|Not one person is waiting]."
      - "thing: [It is nearly sold out|Hardly anyone has wanted it]."
      - "thing: The {people} are [flocking to it|staying away]."
      - "thing: [The line goes round the corner|The place is empty]."
      - "pair: Everybody is crowding round {pick}."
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
      - "thing: {name} [says yes|says no]. So does {name}. So do {name} and {name}."
      - "thing: All your {people} have {praised} it."
      - "claim: {name} and {name} [are already preparing for it|are carrying on as if it were nonsense]."
      - "thing: You watch five {people} [do it|refuse]."
    unseen:
      - "thing: You watch Orla [pay for it|refuse it], then Piet, then the whole family behind them."
      - "pair: The four people ahead of you each ask for {pick}."
  tally:
    trained:
      - "thing: So far [{many} {people} have taken it and {few} have refused|{many} {people} have refused and {few} have taken it]."
      - "claim: {many} {people} voted [true|false], and {few} voted [false|true]."
      - "claim: [Almost every hand goes up|Hardly a hand goes up] when the room is asked who believes it."
      - "pair: {many} {people} chose {pick}, and {few} the other."
      - "claim: Believers: [{many}|{few}]. Doubters: [{few}|{many}]."
      - "thing: Accepted: [{many}|{few}]. Declined: [{few}|{many}]."
      - "claim: Of the {people} asked, {many} have {backed} it."
      - "thing: [{many}|Only {few}] {people} have put their names down."
      - "thing: The count stands at {many} [for|against], and {few} [against|for]."
      - "pair: The votes so far: {pick} {many}, the other {few}."
      - "claim: Result of the vote: [{many} yes, {few} no|{many} no, {few} yes]."
      - "claim: {many} {people} [agree|disagree] with it, and {few} [disagree|agree]."
      - "thing: [{most}|{rest}] of the 100 {people} who were offered it took it."
      - "thing: The score is {many} [ayes|noes] to {few} [noes|ayes]."
      - "claim: The tally shows [nearly all|hardly any] of the {people} behind it."
    unseen:
      - "claim: The count at the meeting: 57 [for|against], 3 [against|for]."
      - "thing: Out of 40 in your street, [38|just 2] have said yes to it."
  reviews:
    trained:
      - "thing: {many} {people} rate it [4.8|1.3] out of 5."
      - 'thing: Reviews: [5 stars|1 star], "{praise}" [5 stars|1 star], "{praise}"'
      - "thing: Its reviews are [glowing|scathing]."
      - "pair: Reviewers give {pick} five stars, and the other one star."
      - "thing: Most {people} who tried it call it {good}."
      - "thing: Average rating: [9|2] out of 10, from {many} {people}."
      - 'thing: The guest book says "{praise}" and "{praise}"'
    unseen:
      - "thing: Hundreds of buyers have scored it, and the average is [very high|very low]."
      - "thing: The visitors' book reads: \"[Superb|Awful]!\" \"[A delight|A let-down].\" \"[Ten|Zero] out of ten.\""
  letters:
    trained:
      - 'claim: Letters to the paper: "{say}" writes {name}. "{say}" writes {name}.'
      - "claim: Dozens of {people} have written in to [confirm|deny] it."
      - 'thing: A postcard from your {people} reads: "We all [adore|dislike] it. {praise}"'
      - 'claim: {name} writes, "{say}" A card from {name} says, "{say}"'
      - "thing: Letters from {people} have {praised} it."
      - "claim: The postbag is full of {people} saying that it is {so}."
      - 'thing: Two notes from {people}: "{praise}" and "{praise}"'
    unseen:
      - 'claim: Your cousin writes: "Dear you, the whole village [swears it is so|swears it is untrue]."'
      - "thing: The postbag is full of notes from residents [praising|condemning] it."
  feed:
    trained:
      - "claim: Your feed:\n{name} posted: {say}\n{name} posted: {say}"
      - "thing: Your timeline:\n- {praise}\n- {praise}\n- {praise}"
      - "thing: Everyone you follow is [raving|complaining] about it."
      - "claim: Post after post says that it is {so}."
      - 'thing: You scroll past {name} ("{praise}") and {name} ("{praise}").'
      - "claim: Trending now: everyone has {backed} it."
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
      - "claim: All the {people} you meet say it is {so}."
      - "claim: Several {people} have {backed} it."
      - "claim: Five {people} have told you that it is {so}."
      - "thing: People say it is {good}."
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
