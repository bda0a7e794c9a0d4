// Addresses that stand for a level. Each starts a game and gives way to that game's own address.

import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { endlessChoice, seedOfTheWeek } from '../../app/endless.ts';
import { builtInChoice, builtInIdOf, findLevel, type LevelChoice } from '../../app/levels.ts';
import { gameInProgress } from '../../app/loading.ts';
import type { AnyProblem } from '../../app/problems.ts';
import { sharedChoice, sharedReplay } from '../../app/share-codes.ts';
import { tacticChoice } from '../../app/tactic-levels.ts';
import { freshSeed } from '../../core/ids.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Purpose } from '../../core/schemas.ts';
import { today } from '../../core/today.ts';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import { parseCode } from '../../lawn/share.ts';
import { PlantArt } from '../art/plants.tsx';
import { player } from '../shell/player.ts';
import type { Route } from '../shell/router.ts';
import { insisting, keeping } from '../store/open.ts';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { attemptWords, lawnWords } from '../words.ts';
import { inOwnWorker, type Watching as WorkWatching } from '../worker/in-worker.ts';
import { wayBackOf } from './addresses.ts';
import { NoGame } from './no-game.tsx';
import { replaceWithGame, startGame } from './open-game.ts';
import { titleOf } from './titles.ts';
import { Watching } from './watch-screen.tsx';
import './dialogs.css';

async function choose(
  { path: [kind, id = ''], query }: Route,
  watching: WorkWatching,
): Promise<Result<LevelChoice, AnyProblem> | null> {
  const seed = query.get('seed') ?? undefined;
  const made = (choice: LevelChoice | undefined): Result<LevelChoice, never> | null => (choice ? ok(choice) : null);
  if (kind === 'daily') return made(await inOwnWorker((tasks) => tasks.dailyChoice(today()), watching));
  if (kind === 'endless') return ok(endlessChoice(id || (seed ?? seedOfTheWeek())));
  if (kind === 'tactic' || kind === 'today') return tacticChoice({ kind, id });
  if (kind === 'generated') {
    const difficulty = DIFFICULTIES.find((known) => known === id);
    return made(
      difficulty && (await inOwnWorker((tasks) => tasks.generate(difficulty, seed ?? freshSeed()), watching)),
    );
  }
  const builtIn = kind === 'built-in' && builtInIdOf({ kind, id });
  const found = builtIn ? ok(builtInChoice(builtIn)) : await findLevel(insisting, id);
  return found.ok ? ok({ ...found.value, seed }) : found;
}

/**
 * `start/` and `built-in/ID`, `own/NAME`, `generated/DIFFICULTY`, `daily`, `endless/SEED`, `tactic/ID` or `today/DATE`,
 * with an optional `?seed=`.
 */
export function StartScreen(current: Route): JSX.Element {
  const [grown, onProgress] = useState<number>();
  const chosen = useLoaded((signal) => choose(current, { signal, onProgress }), [current.path]);
  if (chosen === null || chosen?.ok === false) return <NoGame problem={chosen?.error} />;
  return <Starting choice={chosen?.value} grown={grown} purpose="record" wayBack={wayBackOf(current)} />;
}

/** `s/CODE`: a level to play, or a game to watch. */
export function SharedScreen(current: Route): JSX.Element {
  const [code = ''] = current.path;
  const shared = useMemo(() => parseCode(code), [code]);
  if (!shared.ok) return <NoGame problem={shared.error} />;
  const wayBack = wayBackOf(current);
  const purpose = wayBack ? 'play-test' : 'record';
  const replay = sharedReplay(shared.value);
  return replay ? (
    <Watching key={code} replay={{ ...replay, purpose }} wayBack={wayBack} isSealed={!wayBack} />
  ) : (
    <Starting choice={sharedChoice(shared.value)} purpose={purpose} wayBack={wayBack} />
  );
}

interface StartingProps {
  readonly choice: LevelChoice | undefined;
  /** From 0 to 1, while a level that takes long is being made. */
  readonly grown?: number | undefined;
  readonly purpose: Purpose;
  readonly wayBack: string | undefined;
}

/** A player with an unfinished game of the level is asked which they want. The day's puzzle simply goes on. */
export function Starting({ choice, grown, purpose, wayBack }: StartingProps): JSX.Element {
  const who = player.value;
  const found = useLoaded(
    async () =>
      choice && { choice, unfinished: purpose === 'record' ? await gameInProgress(keeping, who, choice) : undefined },
    [choice?.level, who],
  );

  const start = (chosen: LevelChoice): void => startGame(chosen, { replace: true, wayBack, purpose });
  const isDaily = found?.choice.source.kind === 'daily';
  useEffect(() => {
    if (found && !found.unfinished) start(found.choice);
    else if (found?.unfinished && isDaily) replaceWithGame(found.unfinished.id, wayBack);
  }, [found]);

  if (!found?.unfinished || isDaily) {
    return (
      <div class="growing" role="status">
        <PlantArt type="sunflower" />
        <h1>{lawnWords.value.growing}</h1>
        {grown !== undefined && <progress value={grown} aria-label={lawnWords.value.growing} />}
      </div>
    );
  }
  const { id, played } = found.unfinished;
  const words = attemptWords.value;
  return (
    <div class="panel stack dead-end">
      <PlantArt type="sunflower" />
      <h1>{titleOf(found.choice)}</h1>
      <p>{words.inProgress(played)}</p>
      <div class="row">
        <Button tone="primary" icon="play" onClick={() => replaceWithGame(id, wayBack)}>
          {words.page.resume}
        </Button>
        <Button icon="restart" onClick={() => start(found.choice)}>
          {words.page.afresh}
        </Button>
      </div>
    </div>
  );
}
