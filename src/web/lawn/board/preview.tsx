// The coming turn, drawn on the lawn: blasts and the trails of shots on the grass, and arrows over the figures.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ALL_TILES } from '../../../lawn/board.ts';
import { classes } from '../../ui/classes.ts';
import { type Blast, tileKey } from '../outlook.ts';
import { useSize } from '../use-size.ts';
import { isUpright, type LayerProps, standOn } from './place.ts';
import { type Arrow, arrowsFor, type Trails, tileSize, trailsOf } from './strokes.ts';
import './preview.css';

export function Preview({ scene, outlook }: LayerProps): JSX.Element {
  const grass = useRef<HTMLDivElement>(null);
  const size = useSize(grass);
  const canvas = size && { width: size.width, height: size.height, isUpright: isUpright.value };
  return (
    <div ref={grass} class="preview">
      {outlook && canvas && (
        // Made anew for each scene, so that it waits again for the figures to come to rest.
        <div key={scene.id} style={{ '--unit': tileSize(canvas) / 100 }}>
          <div class="foreseen">
            {outlook.blasts.map((blast) => (
              <BlastArea key={tileKey(blast)} {...blast} />
            ))}
            <ShotTrails {...trailsOf(outlook.shots, canvas)} />
          </div>
          <svg class="foreseen arrows" aria-hidden="true">
            {arrowsFor(outlook.routes.values(), canvas).map((arrow) => (
              <ArrowShape key={arrow.shaft} {...arrow} />
            ))}
          </svg>
        </div>
      )}
    </div>
  );
}

function BlastArea({ x, y, radius, isLater }: Blast): JSX.Element {
  const tiles = ALL_TILES.filter((tile) => Math.abs(tile.x - x) <= radius && Math.abs(tile.y - y) <= radius);
  return (
    <>
      {tiles.map((tile) => (
        <div key={tileKey(tile)} class={classes('on-tile blasted', { later: isLater })} style={standOn(tile)} />
      ))}
    </>
  );
}

function ShotTrails({ plain, boosted, spacing }: Trails): JSX.Element {
  return (
    <svg class="trails" stroke-dasharray={`0 ${spacing}`} aria-hidden="true">
      <g class="trail">
        <path class="outline" d={plain} />
        <path d={plain} />
      </g>
      <g class="trail trail-boosted">
        <path class="outline" d={boosted} />
        <path d={boosted} />
      </g>
    </svg>
  );
}

const HEAD = 'M-3-12L15 0L-3 12z';

function ArrowShape({ way, shaft, head }: Arrow): JSX.Element {
  return (
    <g class={`arrow arrow-${way}`}>
      <path class="outline" d={shaft} />
      <g transform={head}>
        <path class="arrow-head" d={HEAD} />
      </g>
      <path d={shaft} />
    </g>
  );
}

/** For the almanac, which shows each sign by itself. */
const SAMPLE_SHAFTS = { walk: 'M46 15H16', sidestep: 'M28 3V19', vault: 'M50 26Q32-12 14 19' };
const SAMPLE_HEADS = {
  walk: 'translate(16 15) rotate(180)',
  sidestep: 'translate(28 19) rotate(90)',
  vault: 'translate(14 19) rotate(120)',
};

export function SampleArrow({ way }: { readonly way: keyof typeof SAMPLE_SHAFTS }): JSX.Element {
  return (
    <svg aria-hidden="true">
      <ArrowShape way={way} shaft={SAMPLE_SHAFTS[way]} head={SAMPLE_HEADS[way]} />
    </svg>
  );
}

export function SampleTrail(): JSX.Element {
  return <ShotTrails plain="M50 15H5" boosted="M50 15H30" spacing={14} />;
}
