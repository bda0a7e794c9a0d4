import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { RPZ } from './cli.ts';
import { transcript } from './transcript.ts';

/** Runs `rpz ARGS` of a `realComputer()` in a real terminal. */
export const inTerminal = (computer, args = []) => inTmux(computer, [process.execPath, RPZ, ...args]);

/** Runs a command in 80 columns. When it ends, the screen says `[exit STATUS]`. */
export function inTmux({ folder, env }, command) {
  const socket = `rpz-${randomUUID()}`;
  const tmux = (...words) => execFileSync('tmux', ['-u', '-L', socket, ...words], { env, encoding: 'utf8' });
  const script = 'trap : INT; "$@"; echo "[exit $?]"; exec sleep 300';
  tmux(
    '-f',
    '/dev/null',
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '40',
    '-c',
    folder,
    'sh',
    '-c',
    script,
    'sh',
    ...command,
  );
  onTestFinished(() => void spawnSync('tmux', ['-L', socket, 'kill-server']));

  const screen = (...flags) => tmux('capture-pane', '-p', '-J', '-S', '-', ...flags).trimEnd();
  const typeLine = (line) => tmux('send-keys', '-l', '--', `${line}\r`);
  return { ...transcript(screen, typeLine), keys: (...keys) => void tmux('send-keys', ...keys) };
}
