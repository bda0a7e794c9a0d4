import type { JSX } from 'preact';
import { PlantArt } from '../art/plants.tsx';
import { HouseArt, MowerArt, SunArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';

/** The title, over a stand-off that never ends. */
export function Hero({ tagline }: { readonly tagline: string }): JSX.Element {
  return (
    <div class="hero">
      <div class="hero-sky" aria-hidden="true">
        <div class="hero-sun">
          <SunArt />
        </div>
        <i class="cloud" />
        <i class="cloud" />
        <i class="cloud" />
      </div>
      <h1 class="logo" lang="en">
        <span>Rock</span> <span>Paper</span> <span>Zombies</span>
      </h1>
      <p class="tagline">{tagline}</p>
      <div class="parade" aria-hidden="true">
        <div class="parade-house">
          <HouseArt />
        </div>
        <div class="parade-still parade-extra">
          <MowerArt />
        </div>
        <div>
          <PlantArt type="sunflower" />
        </div>
        <div class="parade-extra">
          <PlantArt type="snowpea" />
        </div>
        <div>
          <PlantArt type="peashooter" />
        </div>
        <div class="parade-still parade-extra">
          <PlantArt type="potatomine" />
        </div>
        <div class="parade-gap">
          <i />
        </div>
        <div>
          <ZombieArt type="bucket" />
        </div>
        <div class="parade-extra">
          <ZombieArt type="newspaper" />
        </div>
        <div class="parade-extra">
          <ZombieArt type="football" />
        </div>
        <div class="parade-giant">
          <ZombieArt type="gargantuar" />
        </div>
      </div>
    </div>
  );
}
