import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { addZombies, isIn, removeZombies, type Slot } from '../../app/draft/arrivals.ts';
import { entriesOf, zombiesInWave } from '../../app/draft/waves.ts';
import { ALL_LANES, LANES, type Tile } from '../../lawn/board.ts';
import { LEVEL_LIMITS, waveSize, type ZombieEntry } from '../../lawn/level/level.ts';
import { ZOMBIE_TYPES, type ZombieType } from '../../lawn/zombies.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { setterOf } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/field.tsx';
import { Icon } from '../ui/icon.tsx';
import { announce } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { gameWords } from '../words.ts';
import { builderWords } from '../workshop-words.ts';
import { draft, edit, waveIndex } from './editor.ts';
import { Huddle, huddleWords } from './huddle.tsx';
import { Palette } from './palette.tsx';
import { isNarrow, type Square, Squares } from './squares.tsx';
import { WaveActions, WaveTabs } from './wave-bar.tsx';

type Tool = ZombieType | 'eraser';

const AMOUNTS = [1, 5, 25];
const LAST_TURN = LEVEL_LIMITS.turn.max;

const tool = signal<Tool>('basic');
const amount = signal(1);
/** `x` is the turn. The row after the last lane is for zombies whose lane the seed draws. */
const cursor = signal<Tile>({ x: 1, y: 0 });
const scrolledTo = signal(1);

const turnsShown = computed(() => (isNarrow.value ? 5 : 10));
/** The turns shown always include the cursor's. */
const firstTurn = computed(() => {
  const turn = cursor.value.x;
  return Math.max(1, turn - turnsShown.value + 1, Math.min(scrolledTo.value, turn, LAST_TURN - turnsShown.value + 1));
});

const waves = computed(() => draft.value.waves);
const seed = computed(() => draft.value.seed);
const entries = computed(() => entriesOf({ waves: waves.value, seed: seed.value }, waveIndex.value));

function slotOf({ x, y }: Tile): Slot {
  return { ...(y < LANES && { lane: y }), turn: x };
}

function moveCursor({ x, y }: Tile, first = firstTurn.value): void {
  scrolledTo.value = first;
  cursor.value = { x: Math.max(1, Math.min(LAST_TURN, x)), y };
}

function showFrom(turn: number): void {
  moveCursor({ x: turn, y: cursor.value.y }, turn);
}

waveIndex.subscribe(() => showFrom(1));

function squareAt(tile: Tile): Square {
  const words = builderWords.value;
  const slot = slotOf(tile);
  const zombies = entries.value.filter((entry) => isIn(entry, slot));
  return {
    label: words.slot(slot.lane, slot.turn, huddleWords(zombies).join(', ') || words.empty),
    picture: zombies.length > 0 && <Huddle zombies={zombies} />,
  };
}

function remove(tile: Tile, count = Number.POSITIVE_INFINITY): void {
  edit((old) => removeZombies(old, waveIndex.value, slotOf(tile), count));
  playSound('fall');
  announce(squareAt(tile).label);
}

function add(tile: Tile, type: ZombieType): void {
  edit((old) => addZombies(old, waveIndex.value, slotOf(tile), type, amount.value));
  playSound('groan');
  announce(squareAt(tile).label);
}

function pictureOf(type: Tool): JSX.Element {
  return type === 'eraser' ? <Icon name="trash" /> : <ZombieArt type={type} />;
}

/** One wave's zombies, by lane and turn: they queue to the right of the lawn as they will in the game. */
export function ArrivalsPanel(): JSX.Element {
  const words = builderWords.value;
  const nameOf = (type: Tool): string => (type === 'eraser' ? words.eraser : gameWords.value.lawn.zombies[type]);
  const turns = Array.from({ length: turnsShown.value }, (_, offset) => firstTurn.value + offset);
  const chosen = tool.value;

  return (
    <section class="panel builder-board" aria-labelledby="builder-arrivals">
      <div class="row board-title">
        <h2 id="builder-arrivals">
          {words.waveWithSize(waveIndex.value + 1, zombiesInWave(draft.value, waveIndex.value))}
        </h2>
        <WaveTabs />
      </div>
      <div class="row builder-tools">
        <Palette
          label={words.zombieToPlace}
          tools={[...ZOMBIE_TYPES, 'eraser']}
          chosen={tool}
          nameOf={nameOf}
          pictureOf={pictureOf}
        />
        <Choices
          label={words.atATime}
          options={AMOUNTS}
          labelOf={(times) => `×${times}`}
          value={amount.value}
          onChange={setterOf(amount)}
        />
      </div>
      <Squares
        label={words.arrivals}
        class="squares-street"
        columns={turns.map((turn) => [turn, String(turn)])}
        rowHeadings={[...ALL_LANES.map(String), '?']}
        squareAt={squareAt}
        ghost={chosen !== 'eraser' && pictureOf(chosen)}
        cursor={cursor.value}
        onMove={moveCursor}
        piles
        onUse={(tile) => (chosen === 'eraser' ? remove(tile, amount.value) : add(tile, chosen))}
        onClear={remove}
      />
      <div class="stack">
        <TurnPager />
        <WaveActions />
      </div>
    </section>
  );
}

function sizeOfAll(zombies: readonly ZombieEntry[]): number {
  return waveSize({ kind: 'listed', zombies });
}

/** Moves along the turns, and says how many zombies are out of sight on each side. */
function TurnPager(): JSX.Element {
  const words = builderWords.value;
  const [first, width] = [firstTurn.value, turnsShown.value];
  const earlier = entries.value.filter(({ turn }) => turn < first);
  const later = entries.value.filter(({ turn }) => turn >= first + width);
  const [before, after] = [sizeOfAll(earlier), sizeOfAll(later)];
  // A page with nobody on it is passed over, on the way to one that has somebody.
  const showEarlier = (): void => {
    const nearest = Math.max(...earlier.map(({ turn }) => turn));
    showFrom(before > 0 && nearest < first - width ? nearest - width + 1 : first - width);
  };
  const showLater = (): void => {
    const nearest = Math.min(...later.map(({ turn }) => turn));
    showFrom(after > 0 && nearest >= first + 2 * width ? nearest : first + width);
  };
  return (
    <>
      <div class="row turn-pager">
        <Button
          aria-label={words.earlierTurns(before)}
          title={words.earlierTurns(before)}
          aria-disabled={first === 1}
          onClick={showEarlier}
        >
          <Icon name="back" />
          {before > 0 && before}
        </Button>
        <label class="row">
          {words.fromTurn}
          <input
            type="number"
            class="input"
            min={1}
            max={LAST_TURN}
            value={first}
            onChange={(event) => showFrom(Math.round(event.currentTarget.valueAsNumber) || first)}
          />
        </label>
        <Button
          aria-label={words.laterTurns(after)}
          title={words.laterTurns(after)}
          aria-disabled={first + width > LAST_TURN}
          onClick={showLater}
        >
          {after > 0 && after}
          <Icon name="forward" />
        </Button>
      </div>
      <p class="soft">{words.arrivalsHelp}</p>
    </>
  );
}
