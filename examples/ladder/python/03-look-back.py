# Beats the parrot: it is about to throw what we threw last.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}


def play(mine, theirs):
    return BEATER[mine[-1]] if mine else "paper"
