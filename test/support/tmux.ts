import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { RPZ } from './cli.ts';

/** Runs `rpz ARGS` of a `computer()` in a real 80-column terminal. When it ends, the screen says `[exit STATUS]`. */
export function inTerminal({ folder, env }, args = []) {
  const socket = `rpz-${randomUUID()}`;
  const tmux = (...words) => execFileSync('tmux', ['-u', '-L', socket, ...words], { env, encoding: 'utf8' });
  const script = 'trap : INT; "$@"; echo "[exit $?]"; exec sleep 300';
  tmux(
    ...['-f', '/dev/null', 'new-session', '-d', '-x', '80', '-y', '40', '-c', folder],
    'sh',
    '-c',
    script,
    'sh',
    process.execPath,
    RPZ,
    ...args,
  );
  onTestFinished(() => void spawnSync('tmux', ['-L', socket, 'kill-server']));

  const screen = (...flags) => tmux('capture-pane', '-p', '-J', '-S', '-', ...flags).trimEnd();
  let seen = 0;
  const terminal = {
    screen,
    keys: (...keys) => void tmux('send-keys', ...keys),
    /** Waits for the text to appear after whatever was last waited for. */
    async sees(text) {
      await expect.poll(() => screen().slice(seen), { timeout: 60_000 }).toContain(text);
      seen = screen().indexOf(text, seen) + text.length;
    },
    /** Waits for the prompt, then types a line. */
    async answers(prompt, line) {
      await terminal.sees(prompt);
      tmux('send-keys', '-l', '--', line);
      tmux('send-keys', 'Enter');
    },
  };
  return terminal;
}
