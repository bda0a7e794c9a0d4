# Beats the weathervane: its favourite changes, so only its latest throws count.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}


def play(mine, theirs, gestures):
    latest = theirs[-7:]
    favourite = max(gestures, key=latest.count)
    return BEATER[favourite]
