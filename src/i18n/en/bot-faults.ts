import type { Place } from '../../core/bot-faults.ts';
import type { Fault } from '../../rps/arena/bout.ts';
import { type Messages, printable, quote } from '../format.ts';

const at = ({ file, line }: Partial<Place>): string => (file ? ` at ${printable(file)}, line ${line}` : '');

const LOOKED_FOR = {
  python: 'a function named "play", or in rock-paper-scissors a Kaggle agent that takes (observation, configuration)',
  javascript: 'an exported or top-level function named "play"',
};

/** Each follows the bot's name. */
export const faults: Messages<Fault> = {
  'cannot-start': ({ program, cause }) =>
    `could not be started: is ${printable(program)} installed? (${printable(cause)})`,
  'timed-out': ({ seconds }) => `timed out: no answer within ${seconds} s`,
  exited: (fault) =>
    `exited with status ${fault.status}${at(fault)}${fault.lastWords && `: ${printable(fault.lastWords)}`}`,
  exception: (fault) => `failed${at(fault)}: ${printable(fault.error)}`,
  'no-play': ({ language, tried }) =>
    `ended without reading its input, and doesn't define ${LOOKED_FOR[language]}${tried ? ` (${quote(tried.name)} was tried as one${at(tried)}: ${printable(tried.error)})` : ''}`,
  'over-limit': ({ limit, most }) =>
    ({
      memory: `went past the sandbox's ${most} MB of memory`,
      processes: `went past the sandbox's ${most} processes and threads`,
      scratch: `went past the sandbox's ${most} MB of scratch space`,
    })[limit],
  'not-a-gesture': ({ text }) => `answered ${quote(text)}, which is not a gesture of this mode`,
  'out-of-turn': ({ text }) => `wrote an extra line, ${quote(text)}: only one answer to each "move" is allowed`,
  'line-too-long': () => 'wrote a line far too long to be an answer',
};
