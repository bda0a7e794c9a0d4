# Beats the statue: it always throws rock.
def play(mine, theirs):
    return "paper"
