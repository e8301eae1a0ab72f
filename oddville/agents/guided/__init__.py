"""The guided mind: code offers what is feasible, and the model weighs it and finds the words."""
