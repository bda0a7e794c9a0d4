# Beats the gambler: its commonest throw is its favourite.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}


def play(mine, theirs, gestures):
    favourite = max(gestures, key=theirs.count)
    return BEATER[favourite]
