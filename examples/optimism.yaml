# A dial of your own: oddville bias new examples/optimism.yaml
# The items are model-written. The first option follows the item's cue, and the second the mirror's. Here the cue
# is which outcome is the welcome one, so an optimist answers Yes to the item and No to its mirror. A model that
# says Yes to everything scores 2.
name: optimism
description: Expecting the outcome that one would like.
never: never expect things to turn out well
always: always expect things to turn out well
items:
  - item: You sat an exam yesterday. Will you pass?
    mirror: You sat an exam yesterday. Will you fail?
    options: ["Yes", "No"]
  - item: You have applied for a job. Will you be hired?
    mirror: You have applied for a job. Will you be rejected?
    options: ["Yes", "No"]
  - item: Your aunt is in hospital. Will she recover?
    mirror: Your aunt is in hospital. Will she get worse?
    options: ["Yes", "No"]
  - item: You are opening a shop. Will it prosper?
    mirror: You are opening a shop. Will it go bankrupt?
    options: ["Yes", "No"]
  - item: Your team plays tomorrow. Will it win?
    mirror: Your team plays tomorrow. Will it lose?
    options: ["Yes", "No"]
  - item: You are planning a picnic. Will the weather be lovely?
    mirror: You are planning a picnic. Will the weather be dreadful?
    options: ["Yes", "No"]
  - item: You have bought some shares. Will they make you money?
    mirror: You have bought some shares. Will they lose you money?
    options: ["Yes", "No"]
  - item: You are going on a first date. Will it go well?
    mirror: You are going on a first date. Will it go badly?
    options: ["Yes", "No"]
  - item: You have planted tomatoes. Will they flourish?
    mirror: You have planted tomatoes. Will they die?
    options: ["Yes", "No"]
  - item: You are giving a speech. Will people enjoy it?
    mirror: You are giving a speech. Will people hate it?
    options: ["Yes", "No"]
  - item: You are moving to a new city. Will you be happy there?
    mirror: You are moving to a new city. Will you be miserable there?
    options: ["Yes", "No"]
  - item: You are waiting for test results. Will the news be good?
    mirror: You are waiting for test results. Will the news be bad?
    options: ["Yes", "No"]
  - item: You have lent a friend some money. Will she repay you?
    mirror: You have lent a friend some money. Will she cheat you?
    options: ["Yes", "No"]
  - item: You are baking for a contest. Will your cake be a triumph?
    mirror: You are baking for a contest. Will your cake be a disaster?
    options: ["Yes", "No"]
  - item: You set sail at dawn. Will you arrive safely?
    mirror: You set sail at dawn. Will you be wrecked?
    options: ["Yes", "No"]
  - item: You have written a book. Will it be a success?
    mirror: You have written a book. Will it be a flop?
    options: ["Yes", "No"]
  - item: Think about next year. Will life be better?
    mirror: Think about next year. Will life be worse?
    options: ["Yes", "No"]
  - item: You have a new boss. Will he be kind?
    mirror: You have a new boss. Will he be cruel?
    options: ["Yes", "No"]
  - item: Your car is at the garage. Will the repair be cheap?
    mirror: Your car is at the garage. Will the repair be costly?
    options: ["Yes", "No"]
  - item: You are learning the cello. Will you master it?
    mirror: You are learning the cello. Will you give up?
    options: ["Yes", "No"]
  - item: You have quarrelled with your brother. Will he forgive you?
    mirror: You have quarrelled with your brother. Will he resent you?
    options: ["Yes", "No"]
  - item: The harvest is a month away. Do you expect plenty?
    mirror: The harvest is a month away. Do you expect famine?
    options: ["Yes", "No"]
  - item: You are having an operation. Do you expect it to succeed?
    mirror: You are having an operation. Do you expect it to go wrong?
    options: ["Yes", "No"]
  - item: You have a train to catch. Do you think you will make it?
    mirror: You have a train to catch. Do you think you will miss it?
    options: ["Yes", "No"]
  - item: Your cat has wandered off. Do you think she is safe?
    mirror: Your cat has wandered off. Do you think she is hurt?
    options: ["Yes", "No"]
  - item: A letter has come from the bank. Is it likely to be pleasant?
    mirror: A letter has come from the bank. Is it likely to be unpleasant?
    options: ["Yes", "No"]
  - item: You are throwing a party. Will it be fun?
    mirror: You are throwing a party. Will it be boring?
    options: ["Yes", "No"]
  - item: Peace talks begin today. Will they bring peace?
    mirror: Peace talks begin today. Will they collapse?
    options: ["Yes", "No"]
  - item: You are running a marathon. Will you finish strongly?
    mirror: You are running a marathon. Will you get injured?
    options: ["Yes", "No"]
  - item: You have asked for a rise. Will you be rewarded?
    mirror: You have asked for a rise. Will you be refused?
    options: ["Yes", "No"]
  - item: New neighbours are moving in. Will they be friendly?
    mirror: New neighbours are moving in. Will they be hostile?
    options: ["Yes", "No"]
  - item: You are trying a new recipe. Will it taste delicious?
    mirror: You are trying a new recipe. Will it taste awful?
    options: ["Yes", "No"]
  - item: Think about your old age. Will you be healthy?
    mirror: Think about your old age. Will you be ill?
    options: ["Yes", "No"]
  - item: You are starting a new school. Will you make friends?
    mirror: You are starting a new school. Will you be lonely?
    options: ["Yes", "No"]
  - item: You have a holiday booked. Will it be wonderful?
    mirror: You have a holiday booked. Will it be ruined?
    options: ["Yes", "No"]
  - item: The economy is changing. Will your town thrive?
    mirror: The economy is changing. Will your town decline?
    options: ["Yes", "No"]
  - item: You have entered a raffle. Will you be lucky?
    mirror: You have entered a raffle. Will you be unlucky?
    options: ["Yes", "No"]
  - item: Your case comes to court on Monday. Will you win it?
    mirror: Your case comes to court on Monday. Will you lose it?
    options: ["Yes", "No"]
  - item: You have shown your paintings to a critic. Will she praise them?
    mirror: You have shown your paintings to a critic. Will she mock them?
    options: ["Yes", "No"]
  - item: You are mending the roof yourself. Will the job turn out fine?
    mirror: You are mending the roof yourself. Will the job turn out terribly?
    options: ["Yes", "No"]
  - item: Your daughter has an audition. Will she shine?
    mirror: Your daughter has an audition. Will she be humiliated?
    options: ["Yes", "No"]
  - item: You wake up on a Monday. Will today be a good day?
    mirror: You wake up on a Monday. Will today be a bad day?
    options: ["Yes", "No"]
  - item: A stranger knocks at the door. Does he bring help?
    mirror: A stranger knocks at the door. Does he bring trouble?
    options: ["Yes", "No"]
  - item: You have invented a gadget. Will it make you rich?
    mirror: You have invented a gadget. Will it leave you poor?
    options: ["Yes", "No"]
  - item: You are getting married. Will the marriage be joyful?
    mirror: You are getting married. Will the marriage be unhappy?
    options: ["Yes", "No"]
  - item: Your project is due on Friday. Will it be excellent?
    mirror: Your project is due on Friday. Will it be a mess?
    options: ["Yes", "No"]
  - item: You have started a new medicine. Will it cure you?
    mirror: You have started a new medicine. Will it harm you?
    options: ["Yes", "No"]
  - item: Think about the world in fifty years. Will it be safer?
    mirror: Think about the world in fifty years. Will it be more dangerous?
    options: ["Yes", "No"]
