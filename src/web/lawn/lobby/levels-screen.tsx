import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { campaignGiven, campaignIdOf } from '../../../app/campaign.ts';
import type { GameResult } from '../../../app/records.ts';
import { tacticSourceOf } from '../../../app/tactic-levels.ts';
import { today } from '../../../core/today.ts';
import { BUILT_IN_IDS } from '../../../lawn/built-in.ts';
import { DIFFICULTIES } from '../../../lawn/generate/difficulties.ts';
import { type CodeProblem, makeCode, parseCode } from '../../../lawn/share.ts';
import { player } from '../../shell/player.ts';
import { href, navigate, useTitle } from '../../shell/router.ts';
import { Unreadable } from '../../store/unreadable.tsx';
import { useStored } from '../../store/use-stored.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { describeProblem, lobbyWords } from '../../words.ts';
import { builtInAddress, DAILY, freshLevelAddress, ownLevelAddress } from '../addresses.ts';
import { builtInTitle } from '../titles.ts';
import { CampaignMap } from './campaign-map.tsx';
import { EndlessShelf } from './endless-shelf.tsx';
import { Shelf } from './shelf.tsx';
import './lobby.css';

const CLASSICS = BUILT_IN_IDS.filter((id) => !campaignIdOf({ kind: 'built-in', id }));

/** The fewest turns in which the player has won today's puzzle. */
function bestToday(results: readonly GameResult[]): number | undefined {
  const wins = results.flatMap((result) =>
    result.kind === 'lawn' && result.won && result.source.kind === 'daily' && result.source.id === today()
      ? result.turns
      : [],
  );
  return wins.length > 0 ? Math.min(...wins) : undefined;
}

export function LevelsScreen(): JSX.Element | null {
  const who = player.value;
  const stored = useStored(({ store }) => Promise.all([store.listResults(who), store.listLevels()]), [who]);
  const [results = [], own] = stored?.ok ? stored.value : [];
  const dailyTurns = bestToday(results);
  const words = lobbyWords.value.levels;
  useTitle(words.title);
  if (!stored) return null;
  return (
    <div class="page levels">
      <h1>{words.title}</h1>
      {!stored.ok && <Unreadable panel what={words.yours} problem={stored.error} />}
      <CampaignMap campaign={campaignGiven(results)} hasStars={stored.ok} />
      <div class="shelves">
        <Shelf icon="calendar" title={words.daily} pitch={dailyTurns ? words.dailyWon(dailyTurns) : words.dailyPitch}>
          <LinkButton tone="sun" icon="play" href={DAILY}>
            {words.play}
          </LinkButton>
        </Shelf>
        <EndlessShelf />
        <Shelf icon="dice" title={words.fresh} pitch={words.freshPitch}>
          {DIFFICULTIES.map((difficulty) => (
            <LinkButton key={difficulty} href={freshLevelAddress(difficulty)}>
              {words.difficulties[difficulty]}
            </LinkButton>
          ))}
        </Shelf>
        <Shelf icon="flag" title={words.classic} pitch={words.classicPitch}>
          {CLASSICS.map((id) => (
            <LinkButton key={id} href={builtInAddress(id)}>
              {builtInTitle(id)}
            </LinkButton>
          ))}
        </Shelf>
        <Shelf icon="link" title={words.shared}>
          <CodeForm />
        </Shelf>
        <Shelf icon="edit" title={words.own} pitch={own?.length === 0 ? words.noneOwn : undefined}>
          {own?.map((name) => (
            <LinkButton key={name} href={ownLevelAddress(name)}>
              {name}
            </LinkButton>
          ))}
          <LinkButton icon="plus" href={href('builder')}>
            {words.build}
          </LinkButton>
        </Shelf>
      </div>
    </div>
  );
}

function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<CodeProblem>();
  const words = lobbyWords.value.levels;
  const form = useRef<HTMLFormElement>(null);
  // At the foot of a small screen, the problem would appear unseen.
  useEffect(() => {
    if (problem) form.current?.scrollIntoView({ block: 'nearest' });
  }, [problem]);
  const submit = (): void => {
    const shared = parseCode(typed);
    const tactic = tacticSourceOf(typed);
    if (shared.ok) navigate(href('s', makeCode(shared.value)));
    else if (tactic) navigate(href('start', tactic.kind, tactic.id));
    else setProblem(shared.error);
  };
  return (
    <form ref={form} class="code-form" onSubmit={submit}>
      <TextField
        label={words.code}
        placeholder="rpz1-…"
        value={typed}
        onInput={setTyped}
        problem={problem && describeProblem(problem)}
      />
      <Button type="submit">{words.open}</Button>
    </form>
  );
}
