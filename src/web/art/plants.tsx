import type { JSX } from 'preact';
import type { PlantType } from '../../lawn/plants.ts';
import { Figure } from './parts.tsx';
import { HypnoShroom, Peashooter, PotatoMine, SnowPea, Sunflower, WallNut } from './plants/first-set.tsx';
import type { PlantLook } from './plants/parts.tsx';
import { CherryBomb, Garlic, Spikeweed, SpringBean, Threepeater, Torchwood } from './plants/second-set.tsx';

const PICTURES: Readonly<Record<PlantType, (look: PlantLook) => JSX.Element>> = {
  sunflower: Sunflower,
  wallnut: WallNut,
  hypnoshroom: HypnoShroom,
  peashooter: Peashooter,
  snowpea: SnowPea,
  potatomine: PotatoMine,

  garlic: Garlic,
  springbean: SpringBean,
  spikeweed: Spikeweed,
  cherrybomb: CherryBomb,
  torchwood: Torchwood,
  threepeater: Threepeater,
};

export function PlantArt({ type, ...look }: PlantLook & { readonly type: PlantType }): JSX.Element {
  const Picture = PICTURES[type];
  return (
    <Figure>
      <Picture {...look} />
    </Figure>
  );
}
