# Beats the chameleon: let many simple guessers predict its throw, and trust the one that has been right lately.
BEATER = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}

guesses = {}
trust = {}


def play(mine, theirs, gestures):
    if len(theirs) < 5:
        return "paper"
    for guesser, guess in guesses.items():
        trust[guesser] = 0.7 * trust.get(guesser, 0) + (guess == theirs[-1])
    for whose, throws in [("mine", mine), ("theirs", theirs)]:
        for back in range(1, 6):
            start = gestures.index(throws[-back])
            for places in range(len(gestures)):
                guesses[whose, back, places] = gestures[(start + places) % len(gestures)]
    best = max(guesses, key=lambda guesser: trust.get(guesser, 0))
    return BEATER[guesses[best]]
