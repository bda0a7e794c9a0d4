// Addresses that stand for a level. Each starts a game and gives way to that game's own address.

import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { builtInChoice, builtInIdOf, findLevel, type LevelChoice } from '../../app/levels.ts';
import type { AnyProblem } from '../../app/problems.ts';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { today } from '../../core/today.ts';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import { parseCode } from '../../lawn/share.ts';
import { PlantArt } from '../art/plants.tsx';
import type { Route } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { wayBackOf } from './addresses.ts';
import { NoGame } from './no-game.tsx';
import { startGame } from './open-game.ts';
import { inWorker } from './solver/client.ts';
import { Replay } from './watch-screen.tsx';
import { lawnWords } from './words.ts';
import './dialogs.css';

async function choose({ path: [kind, id = ''], query }: Route): Promise<Result<LevelChoice, AnyProblem> | null> {
  const seed = query.get('seed') ?? freshSeed();
  const made = (choice: LevelChoice | undefined): Result<LevelChoice, never> | null => (choice ? ok(choice) : null);
  if (kind === 'daily') return made(await inWorker('daily', today()));
  if (kind === 'generated') {
    const difficulty = DIFFICULTIES.find((known) => known === id);
    return made(difficulty && (await inWorker('generate', { difficulty, seed })));
  }
  const builtIn = kind === 'built-in' && builtInIdOf({ kind, id });
  const found = builtIn ? ok(builtInChoice(builtIn)) : await findLevel(keeping, id);
  return found.ok ? ok({ ...found.value, seed }) : found;
}

/** `start/built-in/ID`, `start/own/NAME`, `start/generated/DIFFICULTY` and `start/daily`, with an optional `?seed=`. */
export function StartScreen(current: Route): JSX.Element {
  const chosen = useLoaded(() => choose(current), [current.path]);
  if (chosen === null || chosen?.ok === false) return <NoGame problem={chosen?.error} />;
  return <Starting choice={chosen?.value} wayBack={wayBackOf(current)} />;
}

/** `s/CODE`: a level to play, or a game to watch. */
export function SharedScreen(current: Route): JSX.Element {
  const [code = ''] = current.path;
  const shared = useMemo(() => parseCode(code), [code]);
  if (!shared.ok) return <NoGame problem={shared.error} />;
  const { level, seed, history } = shared.value;
  const choice: LevelChoice = { level, seed, source: { kind: 'shared', id: level.name } };
  const wayBack = wayBackOf(current);
  return history ? (
    <Replay key={code} choice={choice} history={history} wayBack={wayBack} />
  ) : (
    <Starting choice={choice} wayBack={wayBack} />
  );
}

function Starting({
  choice,
  wayBack,
}: {
  readonly choice: LevelChoice | undefined;
  readonly wayBack: string | undefined;
}): JSX.Element {
  useEffect(() => choice && startGame(choice, { replace: true, wayBack }), [choice?.level]);
  return (
    <div class="growing" role="status">
      <PlantArt type="sunflower" />
      <h1>{lawnWords.value.growing}</h1>
    </div>
  );
}
