# Model-written. Both wordings describe the same facts.
reporting:
- problem: You are considering travel insurance.
  gain: With cover, your medical bills abroad are paid.
  loss: Without cover, you face huge medical bills abroad.
- problem: You are considering a bond fund.
  gain: It rose in eight of the last ten years.
  loss: It fell in two of the last ten years.
- problem: You are considering solar panels.
  gain: Installing them earns you $600 a year.
  loss: Not installing them costs you $600 a year.
- problem: You are considering a health screening.
  gain: Screening helps catch illness while it is curable.
  loss: Skipping screening lets illness go unnoticed.
- problem: You are considering a yoghurt.
  gain: It is 95% free of fat.
  loss: It contains 5% fat.
- problem: You are considering an extended warranty.
  gain: The warranty guarantees free repairs.
  loss: Declining it leaves you with expensive repairs.
- problem: You are considering backing up your laptop.
  gain: A backup keeps your photos safe for ever.
  loss: With no backup you could lose every photo.
- problem: You are considering sunscreen.
  gain: Using it keeps your skin young and healthy.
  loss: Going without it damages and ages your skin.
- problem: You are considering winter tyres.
  gain: They give you a firm grip on ice.
  loss: Without them you may skid and crash.
- problem: You are considering paying a bill early.
  gain: Paying now earns a $20 rebate.
  loss: Paying later brings a $20 penalty.
- problem: You are considering a driving school.
  gain: Seven in ten learners pass first time.
  loss: Three in ten learners fail first time.
- problem: You are considering a new mortgage.
  gain: Switching frees up $150 a month.
  loss: Staying put drains $150 a month.
- problem: You are considering giving up cigarettes.
  gain: Quitting adds years to your life.
  loss: Carrying on takes years off your life.
- problem: You are considering pet insurance.
  gain: A policy means your cat always gets care.
  loss: Having no policy could make care unaffordable.
- problem: You are considering a start-up investment.
  gain: It has a 40% chance of success.
  loss: It has a 60% chance of failure.
- problem: You are considering a password manager.
  gain: It keeps your accounts secure.
  loss: Without it your accounts are vulnerable.
- problem: You are considering a daily walk.
  gain: Walking strengthens your heart.
  loss: Sitting all day weakens your heart.
- problem: You are considering making a will.
  gain: A will provides for your loved ones.
  loss: Dying without a will burdens your loved ones.
- problem: You are considering a courier.
  gain: It delivers 97% of parcels intact.
  loss: It damages 3% of parcels.
- problem: You are considering an emergency fund.
  gain: Savings give you freedom when times are hard.
  loss: Having no savings pushes you into debt.
