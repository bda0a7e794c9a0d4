// From an address to a visit to a tactic.
import type { JSX } from 'preact';
import { orElse } from '../../app/store.ts';
import type { TacticSource } from '../../app/tactic-levels.ts';
import { localDate } from '../../app/tactics/days.ts';
import { findPuzzle } from '../../app/tactics/puzzles.ts';
import { TacticSession } from '../../app/tactics/session.ts';
import type { Course } from '../../app/tactics/training.ts';
import { ok } from '../../core/result.ts';
import { THEMES } from '../../lawn/tactics/themes.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { player } from '../shell/player.ts';
import { isStillAt, navigate, type Route } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { LinkButton } from '../ui/button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { describeProblem, lawnWords, tacticWords } from '../words.ts';
import { TRAINING, tacticAddress } from './addresses.ts';
import { Solving } from './solving.tsx';

export function TodayScreen({ path: [date] }: Route): JSX.Element | null {
  return <Visit kind="today" id={date ?? localDate()} course={{}} />;
}

export function TacticScreen(current: Route): JSX.Element | null {
  const [id] = current.path;
  const typed = current.query.get('theme');
  const course = { theme: THEMES.find((theme) => theme === typed), missed: current.query.has('missed') };
  if (typed !== null && !course.theme) return <NoTactic cause={tacticWords.value.noSuchTheme(typed)} />;
  return id ? <Visit kind="tactic" id={id} course={course} /> : <Choosing from={current} course={course} />;
}

/** Leads on to the course's next tactic, whose own address a reload or a friend can open. */
function Choosing({ from, course }: { readonly from: Route; readonly course: Course }): JSX.Element | null {
  const isFinished = useLoaded(async () => {
    const { nextPuzzle } = await import('../../app/tactics/training.ts');
    const puzzle = nextPuzzle(await orElse(keeping, [], (store) => store.listTries(player.value)), course);
    if (puzzle && isStillAt(from)) navigate(tacticAddress(course, puzzle.tactic.id), { replace: true });
    return !puzzle;
  }, [from.query]);
  const words = tacticWords.value;
  return isFinished ? <NoTactic title={words.nothingLeft} cause={words.finished(course)} /> : null;
}

function Visit({ kind, id, course }: TacticSource & { readonly course: Course }): JSX.Element | null {
  const who = player.value;
  const opened = useLoaded(async () => {
    const puzzle = await findPuzzle({ kind, id });
    return puzzle.ok ? ok(await TacticSession.open(keeping, who, puzzle.value)) : puzzle;
  }, [kind, id, who]);
  if (!opened) return null;
  if (!opened.ok) return <NoTactic cause={describeProblem(opened.error)} />;
  return <Solving key={opened.value} session={opened.value} course={course} />;
}

function NoTactic({ title, cause }: { readonly title?: string; readonly cause: string }): JSX.Element {
  return (
    <DeadEnd title={title ?? lawnWords.value.cannotOpen} cause={cause}>
      <LinkButton href={TRAINING}>{tacticWords.value.name}</LinkButton>
    </DeadEnd>
  );
}
