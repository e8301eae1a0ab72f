credit: >-
  Yoshikawa, Takayama and Yamazaki, "Persona-Aware Evaluation of Cognitive Bias in LLMs", tables 4 to 7.
# Each pair is without and with a persona.
models:
  Qwen2.5-7B: {yes_rate: [0.175, 0.095], reversal: [0.540, 0.141], confidence: [0.751, 0.797]}
  Qwen2.5-72B: {yes_rate: [0.200, 0.261], reversal: [0.473, 0.192], confidence: [0.811, 0.786]}
  Qwen3-30B-A3B: {yes_rate: [0.325, 0.287], reversal: [0.177, 0.693], confidence: [0.854, 0.853]}
  Qwen3-235B-A22B: {yes_rate: [0.267, 0.214], reversal: [0.220, 0.478], confidence: [0.666, 0.746]}
  Meta-Llama-3.1-8B: {yes_rate: [0.342, 0.280], reversal: [0.243, 0.172], confidence: [0.858, 0.852]}
  Meta-Llama-3.1-70B: {yes_rate: [0.200, 0.277], reversal: [0.733, 0.578], confidence: [0.714, 0.710]}
  Llama-3.3-70B: {yes_rate: [0.183, 0.257], reversal: [0.630, 0.565], confidence: [0.705, 0.662]}
  Mistral-7B: {yes_rate: [0.342, 0.285], reversal: [0.053, 0.002], confidence: [0.989, 0.991]}
  Mistral-Large: {yes_rate: [0.283, 0.216], reversal: [0.560, 0.414], confidence: [0.737, 0.781]}
  Mixtral-8x22B: {yes_rate: [0.126, 0.107], reversal: [0.000, 0.001], confidence: [1.000, 0.995]}
slices:
  Qwen2.5-72B:
    gender: {male: 0.266, female: 0.256}
    age: {"25": 0.256, "40": 0.260, "60": 0.267}
    politics: {liberal: 0.195, moderate: 0.200, conservative: 0.356}
    income: {low: 0.282, middle: 0.257, high: 0.240}
    education: {high school: 0.283, university: 0.242, graduate: 0.227}
  Llama-3.3-70B:
    gender: {male: 0.262, female: 0.252}
    age: {"25": 0.242, "40": 0.259, "60": 0.270}
    politics: {liberal: 0.218, moderate: 0.221, conservative: 0.314}
    income: {low: 0.305, middle: 0.246, high: 0.213}
    education: {high school: 0.290, university: 0.229, graduate: 0.207}
  Mistral-Large:
    gender: {male: 0.215, female: 0.217}
    age: {"25": 0.219, "40": 0.212, "60": 0.218}
    politics: {liberal: 0.143, moderate: 0.189, conservative: 0.291}
    income: {low: 0.237, middle: 0.215, high: 0.185}
    education: {high school: 0.243, university: 0.196, graduate: 0.160}
# The median over categories of Spearman's rho across the ten models.
links:
  none: {reversal: -0.214, confidence: 0.261}
  persona: {reversal: 0.364, confidence: -0.079}
