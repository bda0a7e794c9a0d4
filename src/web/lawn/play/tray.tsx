import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tool } from '../../../lawn/game.ts';
import { PLANTS, type PlantType } from '../../../lawn/plants.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ShovelArt } from '../../art/props.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { gameWords, lawnWords } from '../../words.ts';
import { focusTile } from '../board/tiles.tsx';
import { describeTool } from '../describe.ts';
import type { Hand } from './hand.ts';

const SHOVEL_KEY = 'd';
/** By place in the tray. The last two are letters, since the keys after 0 differ from one keyboard to the next. */
const PACKET_KEYS = [...'1234567890zx'];
/** With more plants than this, the tray needs a tighter layout. */
const ROOMY_TRAY = 7;
const SHOVEL = <ShovelArt />;

/** The keys that take up a tool, and those that lead to the lawn. */
export function trayKeys(game: Hand): Record<string, () => void> {
  const takeUp = (tool: Tool) => (): void => {
    game.hold(tool);
    focusTile();
  };
  const enterLawn = (): void => {
    if (!document.activeElement?.matches('.tile')) focusTile();
  };
  return Object.fromEntries([
    ...game.session.state.level.plants.map((plant, index) => [PACKET_KEYS[index], takeUp(plant)]),
    [SHOVEL_KEY, takeUp('shovel')],
    ...['left', 'right', 'up', 'down'].map((way) => [`arrow${way}`, enterLawn]),
  ]);
}

/** The seed packets and the shovel. */
export function Tray({
  game,
  pointedOut,
}: {
  readonly game: Hand;
  readonly pointedOut?: string | undefined;
}): JSX.Element {
  const { state } = game.stage.scene.value;
  const affordable = game.session.affordablePlants;
  const words = lawnWords.value;
  return (
    <fieldset class={classes('tray', { full: state.level.plants.length > ROOMY_TRAY })} aria-label={words.tray}>
      {state.level.plants.map((type, index) => (
        <SeedPacket
          key={type}
          game={game}
          type={type}
          shortcut={PACKET_KEYS[index]}
          isDear={!affordable.includes(type)}
          isPointedOut={type === pointedOut}
        />
      ))}
      <Packet game={game} tool="shovel" shortcut={SHOVEL_KEY} label={words.shovel}>
        {SHOVEL}
        <span class="packet-cost">{words.dig}</span>
      </Packet>
    </fieldset>
  );
}

interface SeedPacketProps extends Pick<PacketProps, 'game' | 'shortcut' | 'isPointedOut'> {
  readonly type: PlantType;
  readonly isDear: boolean;
}

function SeedPacket({ type, ...packet }: SeedPacketProps): JSX.Element {
  const { plants } = gameWords.value.lawn;
  const kind = PLANTS[type];
  const art = useMemo(() => <PlantArt type={type} />, [type]);
  return (
    <Packet {...packet} tool={type} label={lawnWords.value.packet(plants[type], kind.cost, packet.isDear)}>
      {art}
      <span class="packet-cost">
        {packet.isDear && <Icon name="lock" />}
        {kind.cost}
      </span>
    </Packet>
  );
}

interface PacketProps {
  readonly game: Hand;
  readonly tool: NonNullable<Tool>;
  readonly shortcut: string | undefined;
  readonly label: string;
  readonly isDear?: boolean;
  readonly isPointedOut?: boolean;
  readonly children: ComponentChildren;
}

function Packet({ game, tool, shortcut, label, isDear, isPointedOut, children }: PacketProps): JSX.Element {
  const isHeld = game.tool.value === tool;
  return (
    <button
      type="button"
      class={classes('packet', {
        'packet-dear': isDear,
        'pointed-out': isPointedOut,
        'packet-shovel': tool === 'shovel',
      })}
      title={describeTool(tool)}
      aria-label={label}
      aria-pressed={isHeld}
      aria-keyshortcuts={shortcut}
      onClick={oncePerDoubleClick(() => game.hold(isHeld ? null : tool))}
    >
      {children}
    </button>
  );
}
