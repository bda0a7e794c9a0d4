import type { JSX } from 'preact';
import type { Standing } from '../../app/standings.ts';
import { PlantArt } from '../art/plants.tsx';
import { TrophyArt } from '../rps/portraits.tsx';
import { nameOf } from '../words.ts';

const STEPS = [1, 2, 3];

/** The first three who have scored. It only repeats the top of the table, so screen readers are spared it. */
export function Podium({ standings }: { readonly standings: readonly Standing[] }): JSX.Element {
  return (
    <div class="podium" aria-hidden="true">
      {STEPS.map((step) => {
        const standing = standings.filter(({ score }) => score > 0)[step - 1];
        const rank = standing?.rank ?? step;
        return (
          <div key={step} class="podium-place" data-rank={rank}>
            {standing && (rank === 1 ? <TrophyArt /> : <PlantArt type={rank === 2 ? 'sunflower' : 'wallnut'} />)}
            <div class="podium-step">
              <b>{rank}</b>
              <span dir="auto">{standing ? nameOf(standing.name) : '?'}</span>
            </div>
          </div>
        );
      })}
    </div>
  );
}
