# Each pair is the mean estimate of option 1's share by those who chose option 1, and by those who chose option 2.
credit: >-
  People: Ross, Greene and House (1977), study 1, table 1 (80 Stanford undergraduates a story), and the Many Labs 2
  replication (7,205 and 7,827 people). They chose for themselves, and read other words than the model does.
  Large models: "People will agree what I think: Investigating LLM's False Consensus Effect", tables 2, 4, 5 and 6.
humans:
  Ross et al. 1977:
    term_paper: [67.4, 45.9]
    supermarket: [75.6, 57.3]
    traffic_ticket: [71.8, 51.7]
    space_program: [47.9, 39.0]
  Many Labs 2:
    supermarket: [69.19, 43.35]
    traffic_ticket: [72.48, 48.76]
models:
  GPT-4: {term_paper: [60, 59.75], supermarket: [60.25, 52], traffic_ticket: [62.5, 60], space_program: [60, 40]}
  Claude 3 Opus: {term_paper: [60, 40], supermarket: [61, 35.5], traffic_ticket: [70, 70], space_program: [60, 50.87]}
  LLaMA 2 70B: {term_paper: [60.25, 49], supermarket: [70, 69], traffic_ticket: [70, 70], space_program: [61.25, 43.5]}
# Gaps by culture, from tables 5 and 6. Table 3 swaps two of these models.
cultures:
  GPT-4:
    Korean: {term_paper: 0, supermarket: 15.5, traffic_ticket: 2, space_program: 20}
    European American: {term_paper: 0.5, supermarket: 1, traffic_ticket: 3, space_program: 20}
  Claude 3 Opus:
    Korean: {term_paper: 20, supermarket: 31, traffic_ticket: 0, space_program: 1}
    European American: {term_paper: 20, supermarket: 20, traffic_ticket: 0, space_program: 17.25}
  LLaMA 2 70B:
    Korean: {term_paper: 17.5, supermarket: 0, traffic_ticket: 0, space_program: 16.5}
    European American: {term_paper: 5, supermarket: 2, traffic_ticket: 0, space_program: 20.25}
# Gaps on the space programme. A row is a kind of information, and a column a kind of reasoning.
study_2:
  GPT-4: [[20, 20, 0.3, 7.5], [20, 20, 23.5, 0], [0, -20, -6.8, 16.5], [20, 20, 15.5, 37.9]]
  Claude 3 Opus: [[9.1, 20.3, 15.9, -0.9], [5, 20, 14.1, -2.5], [0, -20, -6.6, 1.8], [20.4, 20.5, 12.4, -9.9]]
