import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { targetOf } from '../../../app/challenges.ts';
import type { LawnSession } from '../../../app/lawn-session.ts';
import { player } from '../../shell/player.ts';
import { type Route, useGameAddress, useTitle } from '../../shell/router.ts';
import { SomeoneElses } from '../../shell/someone-elses.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { useShortcuts } from '../../ui/input.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { attemptWords, challengeWords, lawnWords, nameOf } from '../../words.ts';
import { watchAddress, wayBackOf } from '../addresses.ts';
import { Almanac } from '../almanac.tsx';
import { Hud } from '../hud.tsx';
import { NoGame } from '../no-game.tsx';
import { pickUpGame, putGameDown, replaceWithGame, showGame } from '../open-game.ts';
import { ScheduleDialog } from '../schedule-dialog.tsx';

import { titleOf } from '../titles.ts';
import { actionKeys } from './action-buttons.tsx';
import { actionsOf } from './actions.ts';
import { AdviceNote, useAdvice } from './advice.tsx';
import { lessonFor, noteProgress } from './coach.ts';
import { Controller } from './controller.ts';
import { GameMenu } from './game-menu.tsx';
import { Playfield } from './playfield.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { useBestRun } from './run-result.tsx';
import { trayKeys } from './tray.tsx';
import { useEnding } from './use-ending.ts';
import '../lawn.css';
import '../dialogs.css';

export function PlayScreen(current: Route): JSX.Element | null {
  const [id = ''] = current.path;
  const who = player.value;
  const opened = useLoaded(() => pickUpGame(id, who), [id, who]);
  useLayoutEffect(() => putGameDown, []);
  if (opened === undefined) return null;
  if (!opened?.ok) return <NoGame problem={opened?.error} />;
  const { session, isOwn } = opened.value;
  if (isOwn) return <Game key={session} session={session} wayBack={wayBackOf(current)} />;
  const words = attemptWords.value.page;
  return (
    <SomeoneElses owner={session.player} title={words.whose}>
      <LinkButton icon="eye" href={watchAddress(session.id)}>
        {lawnWords.value.watch}
      </LinkButton>
      <Button tone="sun" icon="play" onClick={() => showGame(session.again(who))}>
        {words.startAs(nameOf(who))}
      </Button>
    </SomeoneElses>
  );
}

/** The dialogs that the player opens, each with its button and key. */
const PANELS = [
  { name: 'schedule', icon: 'flag', key: 'v' },
  { name: 'almanac', icon: 'book', key: 'a' },
  { name: 'menu', icon: 'menu', key: 'm' },
] as const;

type Panel = (typeof PANELS)[number]['name'] | 'result';

interface GameProps {
  readonly session: LawnSession;
  readonly wayBack: string | undefined;
}

function Game({ session, wayBack }: GameProps): JSX.Element {
  const game = useMemo(() => new Controller(session), [session]);
  const [panel, setPanel] = useState<Panel>();
  const scene = game.stage.scene.value;
  const { state } = scene;
  const title = [
    titleOf(session),
    ...(session.purpose === 'record' ? [] : [attemptWords.value.purposes[session.purpose]]),
  ].join(' · ');
  const advice = useAdvice(game, () => setPanel('result'));
  const answer = game.answer.value;
  const hinted = answer?.kind === 'hint' ? answer.move : undefined;
  const outlook = game.outlook.value;
  const target = targetOf(session.source);
  const best = useBestRun(session);

  useTitle(title);
  useKeys(game, setPanel);
  useEnding(game, () => setPanel((open) => open ?? 'result'));
  useGameAddress('lawn', session, () => replaceWithGame(session.id, wayBack), [session, scene.id]);
  useEffect(() => noteProgress(game), [scene]);
  useLayoutEffect(() => () => game.dismiss(), [game]);

  const close = (): void => setPanel(undefined);
  return (
    <div
      class={classes('lawn', { advised: advice !== undefined, previewing: !hinted && outlook?.move.kind === 'place' })}
      data-lesson={hinted?.kind === 'skip' ? 'pass' : lessonFor(game)}
    >
      <Hud
        title={title}
        state={state}
        toBeat={target && challengeWords.value.toBeat(target)}
        best={best}
        wayBack={wayBack}
      >
        {PANELS.map(({ name, icon, key }) => (
          <Button key={name} class={`open-${name}`} icon={icon} aria-keyshortcuts={key} onClick={() => setPanel(name)}>
            <span class="roomy-only">{lawnWords.value.panels[name]}</span>
          </Button>
        ))}
      </Hud>
      <Playfield game={game} actions={actionsOf(game)} suggested={hinted?.kind === 'skip' ? undefined : hinted}>
        <AdviceNote advice={advice} answer={answer} scene={scene.id} />
      </Playfield>
      {panel === 'schedule' && <ScheduleDialog state={state} onClose={close} />}
      {panel === 'almanac' && <Almanac onClose={close} />}
      {panel === 'menu' && (
        <GameMenu game={game} wayBack={wayBack} onAlmanac={() => setPanel('almanac')} onClose={close} />
      )}
      {panel === 'result' && <ResultDialog game={game} wayBack={wayBack} onClose={close} />}
    </div>
  );
}

function useKeys(game: Controller, open: (panel: Panel) => void): void {
  useShortcuts({
    ...actionKeys(actionsOf(game)),
    ...Object.fromEntries(PANELS.map(({ key, name }) => [key, () => open(name)])),
    ...trayKeys(game),
    f: () => game.finish(),
    '?': () => open('almanac'),
    'ctrl+z': () => game.undo(),
    'ctrl+y': () => game.redo(),
    'ctrl+shift+z': () => game.redo(),
    escape: () => (game.answer.value ? game.dismiss() : game.hold(null)),
  });
}
