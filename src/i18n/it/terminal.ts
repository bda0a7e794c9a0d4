import { arena } from './arena.ts';
import { attempts } from './attempts.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { sharing } from './sharing.ts';
import { garden } from './terminal-lawn.ts';
import { builder, levels, saves } from './terminal-levels.ts';
import { match } from './terminal-match.ts';
import { history, menu, records, shell } from './terminal-shell.ts';
import { solving } from './terminal-solving.ts';
import { web } from './terminal-web.ts';

export const terminal = {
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
};
