# Events for benchmarks/appraisal.py, model-written and model-labelled. The questions were worded on `tuning` alone.
tuning:
  grave:
    - My mother has died.
    - I have been sacked, and have no savings.
    - The doctor says that I have cancer.
    - My partner has left me for someone else.
    - Our house burned down last night.
    - My best friend has been stealing from me for years.
  trifling:
    - I burnt my toast.
    - I missed the bus, and had to wait ten minutes.
    - I found a coin on the pavement.
    - My pen ran out of ink.
    - I had a nice cup of tea.
    - Someone pushed in front of me in the queue.
  glad:
    - My first child has been born, and is healthy.
    - I have been offered the job that I always wanted.
    - I won a fortune in the lottery.
    - My scan came back clear.
    - The person I love has agreed to marry me.
    - I passed my final exams.
test:
  grave:
    - My son is in a coma after a fall.
    - The bank is taking my home.
    - My oldest friend drowned at sea.
    - I am going blind, and nothing can be done.
    - I was attacked and robbed on my way home.
    - My business has gone bankrupt.
    - My daughter says that she never wants to see me again.
  trifling:
    - I stubbed my toe on the door.
    - The shop had run out of my usual jam.
    - A neighbour's cat sat on my step.
    - I got caught in a light shower.
    - I finished the crossword.
    - I have mislaid a sock.
    - The post came early today.
  glad:
    - My brother, whom we thought dead, has come home.
    - I have paid off the last of my debts.
    - My book is going to be published.
    - We have been approved to adopt a little girl.
    - The operation worked, and I can walk again.
    - I have been given a full scholarship.
