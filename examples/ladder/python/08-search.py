# Beats the jukebox: find where its latest throws came before, and see what came next.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}


def play(mine, theirs):
    latest = theirs[-4:]
    for end in range(len(theirs) - 1, 3, -1):
        if theirs[end - 4 : end] == latest:
            return BEATER[theirs[end]]
    return "paper"
