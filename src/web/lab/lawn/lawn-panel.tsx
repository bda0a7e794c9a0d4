import type { JSX } from 'preact';
import { DEFAULT_TURNS, ENDLESS_SEEDS } from '../../../lawn/arena/defaults.ts';
import { BUILT_IN_IDS } from '../../../lawn/built-in.ts';
import { withWayBack } from '../../lawn/addresses.ts';
import { builtInTitle, titleOf } from '../../lawn/titles.ts';
import { href } from '../../shell/router.ts';
import { useStored } from '../../store/use-stored.ts';
import { Icon } from '../../ui/icon.tsx';
import { benchWords } from '../../workshop-words.ts';
import { RunButton } from '../bench/run-button.tsx';
import { botAddress } from '../bots.ts';
import type { Course, Defence, PlayedGame } from './defence.ts';
import './lawn-panel.css';

interface Props {
  readonly defence: Defence;
}

export function LawnPanel({ defence }: Props): JSX.Element {
  const { bench } = defence;
  const words = benchWords.value;
  const [games, playing] = [defence.games.value, defence.playing.value];
  return (
    <>
      <div class="row">
        <RunButton bench={bench} label={words.lawn.defend} onRun={() => defence.run()} />
      </div>
      <CourseField defence={defence} />
      <div class="stack bench-scroll">
        {(playing || games.length > 0) && (
          <div class="row bench-mark">
            <h2>{playing ? words.lawn.playing(titleOf(playing)) : defence.summary}</h2>
            {!playing && defence.tried.value !== bench.draft.source.value && <small class="soft">{words.edited}</small>}
          </div>
        )}
        <ul class="plain-list bot-games">
          {games.map((game) => (
            <Game key={game} defence={defence} game={game} />
          ))}
        </ul>
        <small class="soft">{words.lawn.rule(DEFAULT_TURNS)}</small>
      </div>
    </>
  );
}

function CourseField({ defence }: Props): JSX.Element {
  const listed = useStored(({ store }) => store.listLevels(), []);
  const own = listed?.ok ? listed.value : [];
  const words = benchWords.value.lawn;
  const option = (course: Course, label: string): JSX.Element => {
    const value = JSON.stringify(course);
    return (
      <option key={value} value={value}>
        {label}
      </option>
    );
  };
  return (
    <select
      class="input"
      aria-label={words.levels}
      value={JSON.stringify(defence.course.value)}
      onChange={({ currentTarget }) => {
        defence.course.value = JSON.parse(currentTarget.value);
      }}
    >
      {option({ kind: 'endless' }, words.endless(ENDLESS_SEEDS))}
      {option({ kind: 'every-built-in' }, words.campaign)}
      {own.length > 0 && (
        <optgroup label={words.own}>{own.map((name) => option({ kind: 'own', name }, name))}</optgroup>
      )}
      <optgroup label={words.builtIn}>
        {BUILT_IN_IDS.map((id) => option({ kind: 'built-in', id }, builtInTitle(id)))}
      </optgroup>
    </select>
  );
}

function Game({ defence, game }: Props & { readonly game: PlayedGame }): JSX.Element {
  const words = benchWords.value.lawn;
  const title = titleOf(game.choice);
  const replay = withWayBack(href('s', game.code), botAddress(defence.bench.draft.id.value));
  return (
    <li class={`bot-game bot-game-${game.status}`}>
      <button
        type="button"
        title={words.details(title)}
        aria-pressed={defence.chosen.value === game}
        onClick={() => defence.choose(game)}
      >
        <bdi>{title}</bdi> <span>{words.outcomes[game.status](game.turns)}</span>
      </button>
      {game.turns > 0 && (
        <a href={replay} aria-label={words.watch(title)} title={words.watch(title)}>
          <Icon name="eye" />
        </a>
      )}
    </li>
  );
}
