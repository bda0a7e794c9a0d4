# Beats the profiler: keep the notes that it keeps on us, work out its throw, and beat that.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}

our_answers = {}


def play(mine, theirs):
    if len(mine) < 2:
        return "paper"
    our_answers[mine[-2], theirs[-2]] = mine[-1]
    it_expects = our_answers.get((mine[-1], theirs[-1]), "rock")
    it_throws = BEATER[it_expects]
    return BEATER[it_throws]
