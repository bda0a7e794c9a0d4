import type { BotId, BotLanguage } from '../../app/bots/kept-bots.ts';
import type { GameKind } from '../../app/records.ts';
import { labWords } from '../workshop-words.ts';

/** Each runs, and leaves much to be bettered. */
const CODE: Record<GameKind, Record<BotLanguage, string>> = {
  rps: {
    python: `def play(mine, theirs):
    return "rock"
`,
    javascript: `export function play(mine, theirs) {
  return 'rock';
}
`,
  },
  lawn: {
    python: `def play(state, level):
    shooter = level["plants"].get("peashooter")
    taken = [(plant["x"], plant["y"]) for plant in state["plants"]]
    if shooter and state["sun"] >= shooter["cost"]:
        for zombie in state["zombies"]:
            if zombie["x"] > 0 and (0, zombie["y"]) not in taken:
                return f"place peashooter 0 {zombie['y']}"
    return "skip"
`,
    javascript: `export function play(state, level) {
  const shooter = level.plants.peashooter;
  const isTaken = (x, y) => state.plants.some((plant) => plant.x === x && plant.y === y);
  if (shooter && state.sun >= shooter.cost) {
    for (const zombie of state.zombies) {
      if (zombie.x > 0 && !isTaken(0, zombie.y)) return \`place peashooter 0 \${zombie.y}\`;
    }
  }
  return 'skip';
}
`,
  },
};

export function starterFor({ game, language }: Omit<BotId, 'name'>): string {
  const comments = labWords.value.starters[game].map((line) => `${language === 'python' ? '#' : '//'} ${line}\n`);
  return comments.join('') + CODE[game][language];
}
