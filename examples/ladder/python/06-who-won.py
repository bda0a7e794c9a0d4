# Beats the sulker: it keeps a gesture that won, drops one that lost, and after a draw goes one back in the list.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}
VICTIMS = {
    "rock": ["scissors", "lizard"],
    "paper": ["rock", "spock"],
    "scissors": ["paper", "lizard"],
    "lizard": ["paper", "spock"],
    "spock": ["rock", "scissors"],
}


def play(mine, theirs, gestures):
    if not theirs:
        return "paper"
    last = theirs[-1]
    if mine[-1] in VICTIMS[last]:
        return BEATER[last]
    if mine[-1] == last:
        return BEATER[gestures[gestures.index(last) - 1]]
    # It lost, so it won't throw that again, and what that would beat is safe.
    return VICTIMS[last][0]
