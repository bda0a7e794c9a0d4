"""Learns what the opponent throws after each of our gestures, and beats that. Try it: rpz rps arena markov.py"""

import os
import random
import sys
from collections import Counter, defaultdict

GESTURES = ["rock", "paper", "scissors", "lizard", "spock"]
BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock", "lizard": "rock", "spock": "paper"}

# Seed once, at the start: seeding at every "new" would play the same match again and again.
random.seed(os.environ.get("RPZ_SEED"))

for line in sys.stdin:
    command, *words = line.split()
    if command == "new":
        gestures = GESTURES[: int(words[0])]
        followers = defaultdict(Counter)
        previous = own = None
    elif command == "move":
        likeliest = followers[previous].most_common(1)
        own = BEATEN_BY[likeliest[0][0]] if likeliest else random.choice(gestures)
        print(own, flush=True)
    elif command == "saw":
        followers[previous][words[0]] += 1
        previous = own
    elif command == "quit":
        break
