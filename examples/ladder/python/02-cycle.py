# Beats the carousel: it goes backwards through the gestures, so the round's number tells its throw.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}


def play(mine, theirs, gestures):
    coming = gestures[-len(theirs) % len(gestures)]
    return BEATER[coming]
