# Beats every rung: each idea becomes an expert that predicts their throw, and we trust whoever has been right lately.
from collections import Counter, defaultdict

BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}

followers = defaultdict(Counter)
sequels = {}
our_answers = {}
guesses = {}
trust = defaultdict(float)


def learn(mine, theirs):
    followers[mine[-2], theirs[-2]][theirs[-1]] += 1
    sequels[tuple(theirs[-4:-1])] = theirs[-1]
    our_answers[mine[-2], theirs[-2]] = mine[-1]
    for expert, guess in guesses.items():
        trust[expert] = 0.85 * trust[expert] + (guess == theirs[-1])


def guess(mine, theirs, gestures):
    last_round = (mine[-1], theirs[-1])
    guesses["forget"] = max(gestures, key=theirs[-7:].count)
    guesses["table"] = max(gestures, key=lambda gesture: followers[last_round][gesture])
    guesses["search"] = sequels.get(tuple(theirs[-3:]), "rock")
    guesses["second guess"] = BEATER[our_answers.get(last_round, "rock")]
    for whose, throws in [("mine", mine), ("theirs", theirs)]:
        for back in range(1, 6):
            start = gestures.index(throws[-back])
            for places in range(len(gestures)):
                guesses[whose, back, places] = gestures[(start + places) % len(gestures)]


def play(mine, theirs, gestures):
    if len(theirs) < 5:
        return "paper"
    learn(mine, theirs)
    guess(mine, theirs, gestures)
    return BEATER[guesses[max(guesses, key=lambda expert: trust[expert])]]
