"""Grows sunflowers while it can, and arms the lane that is most outgunned. Try it: rpz lawn arena gardener.py"""

LANES = range(5)
SUNFLOWERS = 8


def play(state, level):
    plants = level["plants"]
    taken = {(plant["x"], plant["y"]) for plant in state["plants"]}
    zombies = [zombie for zombie in state["zombies"] if not zombie["hypnotized"]]

    def place(plant, tiles):
        free = [tile for tile in tiles if tile not in taken]
        if free and plant in plants and plants[plant]["cost"] <= state["sun"] and state.get("movesLeft") != 0:
            return f"place {plant} {free[0][0]} {free[0][1]}"
        return None

    def count(kind, lanes):
        return sum(plant["type"] == kind and plant["y"] in lanes for plant in state["plants"])

    def danger(y):
        """The health that is left when the lane's zombies reach the house, roughly."""
        shooters = count("peashooter", [y])
        lane = [zombie for zombie in zombies if zombie["y"] == y]
        return sum(zombie["hp"] for zombie in lane) - 3 * shooters * min((zombie["x"] for zombie in lane), default=1)

    worst = max(LANES, key=danger)
    row = [(x, worst) for x in range(2, 9)] + [(1, worst), (0, worst)]
    arm = place("peashooter", row)
    if danger(worst) > 0 or count("sunflower", LANES) >= SUNFLOWERS:
        return arm or "skip"
    return place("sunflower", [(x, y) for x in (0, 1) for y in LANES]) or "skip"
