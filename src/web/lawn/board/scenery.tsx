import type { JSX } from 'preact';
import { ALL_COLUMNS, ALL_LANES } from '../../../lawn/board.ts';
import { Face, Figure, Limb, rosette, Shadow, Streak } from '../../art/parts.tsx';
import { HouseArt } from '../../art/props.tsx';

/** What lies round the lawn: the yard with its house, the fence, the road, and the numbers of lanes and columns. */
export function Scenery({ isAlarmed }: { readonly isAlarmed: boolean }): JSX.Element {
  return (
    <div class="scenery" aria-hidden="true">
      <div class="road" />
      <div class="patio">
        {ALL_LANES.map((y) => (
          <span key={y} data-number={y} />
        ))}
      </div>
      <div class="fence">
        {ALL_COLUMNS.map((x) => (
          <span key={x} data-number={x} />
        ))}
      </div>
      <div class="yard">
        <Tree />
        <HouseArt alarmed={isAlarmed} />
        <Pond />
      </div>
    </div>
  );
}

function Tree(): JSX.Element {
  return (
    <Figure>
      <g stroke-width="2">
        <Shadow />
        <Limb d="M50 60v31" color="#9c6238" width={10} />
        <path d={rosette(9, 31, 44)} transform="translate(50 40)" fill="#3fb565" />
        <Streak d="M28 34q4-12 16-14" color="#8fe08a" width={3} />
        <Streak d="M68 24h0M75 50h0M27 54h0" color="#f0483e" width={7} />
        <Face x={50} y={43} mood="asleep" scale={0.9} />
      </g>
    </Figure>
  );
}

function Pond(): JSX.Element {
  return (
    <Figure>
      <g stroke-width="2">
        <path d="M10 62c0-22 28-26 46-24s36 10 34 28S62 86 44 85S10 78 10 62z" fill="#6fcdf2" />
        <Streak d="M20 62q4 3 8 0M66 74q4 3 8 0M30 74h26" color="#dff6ff" width={2} />
        <path d="M30 54l8 4h20c6 18-30 20-28-4z" fill="#ffd93b" />
        <path d="M62 48l9 3l-9 4z" fill="#ff7a2e" />
        <circle cx="55" cy="50" r="9" fill="#ffd93b" />
        <path d="M57 48h0" stroke-width="3.5" />
        <Limb d="M84 40v-9M77 34v-9" color="#9c6238" width={2.5} />
        <path d="M84 43l-1 10M77 37l2 14" />
      </g>
    </Figure>
  );
}
