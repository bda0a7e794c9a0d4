import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { levelAfter } from '../../../app/campaign.ts';
import { answerOf } from '../../../app/challenges.ts';
import { runOf } from '../../../app/endless.ts';
import type { LawnVerdict } from '../../../app/records.ts';
import { type Sharing, scoreOf } from '../../../app/share-codes.ts';
import { isTactic } from '../../../app/tactic-levels.ts';
import { starsFor, starsText } from '../../../lawn/campaign.ts';
import { KeepLevel } from '../../builder/keep-level.tsx';
import { ClubSlot } from '../../club/slot.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Copyable } from '../../ui/copyable.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { attemptWords, gameWords, lawnWords } from '../../words.ts';
import { builtInAddress, LEVELS, watchAddress, withWayBack } from '../addresses.ts';
import { describeEnding } from '../describe.ts';
import { showGame } from '../open-game.ts';
import { ShareDialog } from '../share.tsx';
import { titleOf } from '../titles.ts';
import { BestKnown, ChallengeAnswer } from './comparisons.tsx';
import type { Controller } from './controller.ts';
import { Celebration, Invasion } from './pictures.tsx';
import { RunResult } from './run-result.tsx';
import './result.css';

interface ResultProps {
  readonly game: Controller;
  readonly wayBack: string | undefined;
  readonly onClose: () => void;
}

export function ResultDialog({ game, wayBack, onClose }: ResultProps): JSX.Element {
  const [shared, share] = useState<Sharing>();
  const { session } = game;
  const { verdict: result, state, source, purpose } = session;
  if (shared) return <ShareDialog game={session.game} what={shared} onClose={() => share(undefined)} />;

  const words = lawnWords.value;
  const { par } = state.level;
  const stars = starsFor(result, par);
  const run = runOf(result);
  const answer = answerOf(result);
  const next = result.won && levelAfter(source);
  const closeAnd = (act: () => unknown) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog
      title={run ? titleOf(session) : result.won ? words.victory : words.defeat}
      class={`result result-${state.status}`}
      onClose={onClose}
    >
      <div class="stack">
        {result.won ? (
          <Celebration
            plants={state.level.plants}
            stars={purpose === 'record' && !isTactic(source) ? stars : undefined}
          />
        ) : (
          <Invasion />
        )}
        {run ? <RunResult session={session} run={run} /> : <p class="result-sentence">{describeEnding(state)}</p>}
        {result.won && <BestKnown session={session} />}
        {answer && <ChallengeAnswer answer={answer} />}
        {result.won && <Goals result={result} par={par} />}
        {purpose !== 'record' && <p class="result-sentence soft">{attemptWords.value.earnsNothing[purpose]}</p>}
      </div>
      <div class="button-grid">
        {wayBack && (
          <LinkButton tone="sun" icon="edit" class="whole-row" href={wayBack}>
            {words.backToBuilder}
          </LinkButton>
        )}
        {next && (
          <LinkButton tone="primary" icon="play" class="whole-row" large autofocus href={builtInAddress(next)}>
            {words.nextLevel}
          </LinkButton>
        )}
        {!result.won && !run && (
          <Button tone="primary" icon="hint" class="whole-row" autofocus onClick={closeAnd(() => game.review())}>
            {words.review}
          </Button>
        )}
        <ClubSlot>{(club) => <club.AfterLawnGame session={session} />}</ClubSlot>
        <Button
          icon="restart"
          tone={run && 'primary'}
          autofocus={run !== undefined}
          onClick={closeAnd(() => showGame(session.again(), { wayBack }))}
        >
          {words.playAgain}
        </Button>
        <LinkButton icon="star" href={LEVELS}>
          {words.levels}
        </LinkButton>
        <Button icon="undo" onClick={closeAnd(() => game.undo())}>
          {words.takeBack}
        </Button>
        <LinkButton icon="eye" href={withWayBack(watchAddress(session.endingId), wayBack)}>
          {words.watch}
        </LinkButton>
        <Button icon="link" onClick={() => share('level')}>
          {words.share.level}
        </Button>
        <Button icon="link" onClick={() => share('game')}>
          {words.share.game}
        </Button>
        {scoreOf(session.game) && (
          <Button icon="trophy" class="whole-row" onClick={() => share('challenge')}>
            {words.share.challenge}
          </Button>
        )}
        {source.kind === 'shared' && !wayBack && <KeepLevel session={session} />}
        {run && purpose === 'record' && (
          <Copyable label={words.result} action={words.copyResult} text={gameWords.value.endless.result(run)} />
        )}
        {purpose === 'record' && source.kind === 'daily' && (
          <Copyable
            label={words.result}
            action={words.copyResult}
            text={gameWords.value.lawn.dailyResult(source.id, result, starsText(stars), par)}
          />
        )}
      </div>
    </Dialog>
  );
}

/** What the stars are given for, and which of it was done. */
function Goals({ result, par }: { readonly result: LawnVerdict; readonly par: number | undefined }): JSX.Element {
  const words = lawnWords.value.goals;
  const goal = (isMet: boolean, text: string): JSX.Element => (
    <li class={isMet ? 'chip goal-met' : 'chip goal-missed'}>
      <Icon name={isMet ? 'check' : 'close'} />
      {text}
    </li>
  );
  return (
    <ul class="plain-list row goals">
      {goal(!result.hinted, words.hints(result.hinted))}
      {goal(result.mowersUsed === 0, words.mowers(result.mowersUsed))}
      {par !== undefined && goal(result.turns <= par, words.par(par, result.turns <= par))}
    </ul>
  );
}
