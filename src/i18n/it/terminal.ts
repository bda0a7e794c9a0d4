import type { terminal as english } from '../en/terminal.ts';
import { arena } from './arena.ts';
import { arenaResults } from './arena-results.ts';
import { attempts } from './attempts.ts';
import { challenges } from './challenges.ts';
import { games } from './games.ts';
import { habits } from './habits.ts';
import { help } from './help.ts';
import { report } from './report.ts';
import { sharing } from './sharing.ts';
import { solver } from './solver.ts';
import { soundness } from './soundness.ts';
import { tactics } from './tactics.ts';
import { editor } from './terminal-editor.ts';
import { garden } from './terminal-lawn.ts';
import { builder, levels, saves } from './terminal-levels.ts';
import { match } from './terminal-match.ts';
import { history, menu, records, shell } from './terminal-shell.ts';
import { solving } from './terminal-solving.ts';
import { terminalTactics } from './terminal-tactics.ts';
import { web } from './terminal-web.ts';
import { twoPlayers } from './two-players.ts';

export const terminal: typeof english = {
  ...games,
  arena,
  help,
  shell,
  menu,
  records,
  attempts,
  history,
  match,
  garden,
  levels,
  saves,
  builder,
  sharing,
  solving,
  web,
  arenaResults,
  challenges,
  editor,
  habits,
  report,
  solver,
  soundness,
  twoPlayers,
  tactics: { ...tactics, ...terminalTactics },
};
