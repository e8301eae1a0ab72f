# The structure of the items in human-answers.json, one entry for each option. It is model-labelled, by three
# rules: prices stated for every option are outcomes, leaving things as they are is the default, and the option
# that looks most like the case has a resemblance of 1.
# An item left out has only what its words state.
ross77_supermarket: [{}, {default: true}]
ml2_false_consensus_supermarket: [{}, {default: true}]
ross77_traffic_ticket: [{default: true}, {}]
ml2_false_consensus_ticket: [{default: true}, {}]
tk81_calculator_cheap: [{outcomes: {amount: -10}}, {outcomes: {amount: -15}, default: true}]
tk81_calculator_dear: [{outcomes: {amount: -120}}, {outcomes: {amount: -125}, default: true}]
ml2_discount_cheap: [{outcomes: {amount: -20}}, {outcomes: {amount: -30}, default: true}]
ml2_discount_dear: [{outcomes: {amount: -240}}, {outcomes: {amount: -250}, default: true}]
ml2_trolley_switch: [{}, {default: true}]
ml2_trolley_footbridge: [{}, {default: true}]
kt72_hospital_more: [{}, {}, {resemblance: 1}]
kt72_hospital_less: [{}, {}, {resemblance: 1}]
kt72_programs: [{resemblance: 1}, {}]
kt72_marbles: [{resemblance: 1}, {}]
