import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { ALL_COLUMNS, ALL_LANES, HOUSE, LAST_COLUMN, type Tile } from '../../lawn/board.ts';
import { PLANT_TYPES, type PlantType } from '../../lawn/plants.ts';
import { PlantArt } from '../art/plants.tsx';
import { MowerArt, ShovelArt } from '../art/props.tsx';
import { gameWords } from '../shell/game-words.ts';
import { announce } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { draft, edit } from './editor.ts';
import { plantAt, setPlant, toggleMower } from './model/draft.ts';
import { Palette } from './palette.tsx';
import { type Square, Squares } from './squares.tsx';
import { Supplies } from './supplies.tsx';
import { builderWords } from './words.ts';

const tool = signal<PlantType | 'shovel'>('sunflower');
const cursor = signal<Tile>({ x: 0, y: 0 });

const COLUMNS = [[HOUSE, ''] as const, ...ALL_COLUMNS.map((x) => [x, String(x)] as const)];

function squareAt({ x, y }: Tile): Square {
  const words = builderWords.value;
  if (x === HOUSE) {
    const hasMower = draft.value.mowers.includes(y);
    return {
      label: words.mower(y, hasMower),
      picture: hasMower ? <MowerArt /> : <span class="no-mower" />,
      class: 'square-mower',
    };
  }
  const type = plantAt(draft.value, { x, y });
  return {
    label: words.tile(x, y, type ? gameWords.value.lawn.plants[type] : words.empty),
    picture: type && <PlantArt key={type} type={type} />,
  };
}

/** Planting what is already there takes it away, so one tool is enough for a change of mind. */
function use(tile: Tile, chosen = tool.value): void {
  if (tile.x === HOUSE) {
    edit((old) => toggleMower(old, tile.y));
    playSound('select');
  } else {
    const plant = chosen === 'shovel' || chosen === plantAt(draft.value, tile) ? undefined : chosen;
    edit((old) => setPlant(old, tile, plant));
    playSound(plant ? 'plant' : 'dig');
  }
  announce(squareAt(tile).label);
}

function clear(tile: Tile): void {
  if (tile.x !== HOUSE || draft.value.mowers.includes(tile.y)) use(tile, 'shovel');
}

function pictureOf(type: typeof tool.value): JSX.Element {
  return type === 'shovel' ? <ShovelArt /> : <PlantArt type={type} />;
}

/** The lawn as the game begins: its plants and its mowers. */
export function LawnPanel(): JSX.Element {
  const words = builderWords.value;
  const nameOf = (type: typeof tool.value): string =>
    type === 'shovel' ? words.shovel : gameWords.value.lawn.plants[type];
  return (
    <section class="panel builder-board" aria-labelledby="builder-lawn">
      <div class="row board-title">
        <h2 id="builder-lawn">{words.lawnAtStart}</h2>
      </div>
      <Palette
        label={words.plantToPlace}
        tools={[...PLANT_TYPES, 'shovel']}
        chosen={tool}
        nameOf={nameOf}
        pictureOf={pictureOf}
      />
      <div class="stack">
        <Squares
          label={words.lawnAtStart}
          class="squares-lawn"
          columns={COLUMNS}
          rowHeadings={ALL_LANES.map(String)}
          squareAt={squareAt}
          ghost={tool.value !== 'shovel' && pictureOf(tool.value)}
          cursor={cursor.value}
          onMove={({ x, y }) => {
            cursor.value = { x: Math.max(HOUSE, Math.min(LAST_COLUMN, x)), y };
          }}
          onUse={use}
          onClear={clear}
        />
        <p class="soft">{words.lawnHelp}</p>
      </div>
      <Supplies />
    </section>
  );
}
