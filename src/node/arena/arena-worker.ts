// Plays what the arena hands it. It is a process, not a thread, so that it can outlive the arena: however that ends,
// even by being killed outright, the worker hears the line go dead and ends its bots.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { STOP_SIGNALS } from '../signals.ts';
import { BotProcess } from './bot-process.ts';
import type { Order, Pause, Stage } from './messages.ts';

/** Built-in bots never wait for anything, so the worker must stop now and then to hear that it should end. */
const THROWS_BETWEEN_PAUSES = 2000;

let isStopping = false;
let isPaused = false;
let throwsSincePause = 0;

const stage: Stage = {
  report(message) {
    // Sending fails only when the arena has gone, and `disconnect` sees to that.
    if (!isStopping) process.send?.(message, undefined, undefined, () => {});
  },
  breathe(throws) {
    if (isPaused || isStopping) return resumed();
    throwsSincePause += throws;
    if (throwsSincePause < THROWS_BETWEEN_PAUSES) return undefined;
    throwsSincePause = 0;
    return nextTurn();
  },
};

async function play(order: Order): Promise<void> {
  if (order.kind === 'sitting') await (await import('./sitting.ts')).playSitting(order, stage);
  else await (await import('./lawn-game.ts')).playGame(order, stage);
  stage.report({ kind: 'done' });
}

async function resumed(): Promise<void> {
  while (isPaused || isStopping) await once(process, 'message');
}

async function stop(): Promise<void> {
  isStopping = true;
  await BotProcess.destroyAll();
  process.exit();
}

process.on('message', (message: Order | Pause) => {
  if ('isPaused' in message) isPaused = message.isPaused;
  else void play(message);
});
for (const event of ['disconnect', 'uncaughtException', ...STOP_SIGNALS]) process.on(event, () => void stop());
