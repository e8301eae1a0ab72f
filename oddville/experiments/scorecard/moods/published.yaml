# Figures computed from the reports of Bringmann et al. 2013, which docs/scorecard.md credits. They let the rows
# run without the data. Each pair is of the 86 people who were fitted, and the 43 who were held out.
between: [0.38, 0.29]
neuroticism: [0.48, 0.33]
report_before: [0.34, 0.36]
last_night: [0.14, 0.18]
cheerfulness: [-0.54, -0.57]
worry: [0.50, 0.51]
event: [-0.24, -0.29]
months_later: [0.74, 0.37]
therapy_sadness: [-0.49, -0.50]
therapy_worry: [-0.69, -0.76]
therapy_cheerfulness: [0.86, 0.67]
