# Beats the clerk: it has a secret answer to each kind of round, so keep a table of what followed each.
from collections import Counter, defaultdict

BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}

followers = defaultdict(Counter)


def play(mine, theirs, gestures):
    if len(theirs) < 2:
        return "paper"
    followers[mine[-2], theirs[-2]][theirs[-1]] += 1
    counts = followers[mine[-1], theirs[-1]]
    return BEATER[max(gestures, key=lambda gesture: counts[gesture])]
