import type { JSX } from 'preact';
import { GESTURES_OF, type Gesture, type Mode } from '../../rps/gestures.ts';
import { SENTENCES, type Sentence, sentenceFor } from '../../rps/sentences.ts';
import { classes } from '../ui/classes.ts';
import { duelWords, rpsWords } from '../words.ts';
import { HandShape } from './hand.tsx';
import type { Round } from './words.ts';
import './rules.css';

/** Clockwise from the top, so that each gesture beats the next. */
const RING: readonly Gesture[] = ['scissors', 'paper', 'rock', 'lizard', 'spock'];
const RING_RADIUS = 84;
const TOKEN_RADIUS = 26;
const ARROW_GAP = TOKEN_RADIUS + 5;
const VIEW_BOXES: Readonly<Record<Mode, string>> = { regular: '-114 -122 228 204', extra: '-114 -118 228 220' };

function placeOf(gesture: Gesture, mode: Mode): { readonly x: number; readonly y: number } {
  const angle = (2 * Math.PI * RING.indexOf(gesture)) / GESTURES_OF[mode].length;
  return { x: RING_RADIUS * Math.sin(angle), y: -RING_RADIUS * Math.cos(angle) };
}

interface RulesProps {
  readonly mode: Mode;
  /** The round whose rule is lit. */
  readonly round: Round | undefined;
}

export function Rules({ mode, round }: RulesProps): JSX.Element {
  const gestures = GESTURES_OF[mode];
  const sentences = SENTENCES.filter(({ winner, loser }) => gestures.includes(winner) && gestures.includes(loser));
  const deciding = round && sentenceFor(round.player, round.computer);
  return (
    <section class="panel duel-rules">
      <h2>{duelWords.value.rules}</h2>
      <svg
        class={classes('duel-diagram', { [`outcome-${round?.result}`]: !!round })}
        viewBox={VIEW_BOXES[mode]}
        aria-hidden="true"
      >
        {sentences.map((sentence) => (
          <Arrow key={sentence} sentence={sentence} mode={mode} />
        ))}
        {deciding && <Arrow key={round} sentence={deciding} mode={mode} isLit />}
        {gestures.map((gesture) => {
          const { x, y } = placeOf(gesture, mode);
          const isThrown = gesture === round?.player || gesture === round?.computer;
          const isComputers = isThrown && gesture !== round.player;
          return (
            <g key={gesture} class={classes('duel-token', { 'duel-lit': isThrown })} transform={`translate(${x} ${y})`}>
              <circle r={TOKEN_RADIUS} />
              <g transform="scale(.29) translate(-64 -64)">
                <HandShape gesture={gesture} side={isComputers ? 'computer' : 'player'} />
              </g>
            </g>
          );
        })}
      </svg>
      <ul class="plain-list duel-sentences">
        {sentences.map((sentence) => (
          <li key={sentence} aria-current={sentence === deciding}>
            {rpsWords.value.sentence(sentence)}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ArrowProps {
  readonly sentence: Sentence;
  readonly mode: Mode;
  readonly isLit?: boolean;
}

function Arrow({ sentence: { winner, loser }, mode, isLit }: ArrowProps): JSX.Element {
  const [from, to] = [placeOf(winner, mode), placeOf(loser, mode)];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - ARROW_GAP;
  const [shaft, head] = isLit ? [4, 16] : [1.2, 9];
  return (
    <path
      class={classes('duel-arrow', { 'duel-lit': isLit })}
      data-rule={`${winner} ${loser}`}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M${ARROW_GAP} ${-shaft}H${tip - head}V${-head * 0.6}L${tip} 0L${tip - head} ${head * 0.6}V${shaft}H${ARROW_GAP}z`}
    />
  );
}
