// How the club's screens read from it, keep up with it, and ask it to do things.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Answer, type ClubClient, clubClient } from '../../app/club/client.ts';
import type { Page } from '../../app/club/fields.ts';
import type { Topic } from '../../app/club/news-messages.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import { ok } from '../../core/result.ts';
import { club, news, refreshPerson } from './membership.ts';

/** A busy class changes a list many times a second. */
const SETTLING_MS = 400;

export interface Asked<T> {
  readonly value?: T | undefined;
  /** While the club is away it stands beside the last value. */
  readonly problem?: ClubProblem | undefined;
}

function heed(problem: ClubProblem): void {
  if (problem.code === 'not-signed-in') void refreshPerson();
}

/** Asks until the club answers, and again when an input changes, showing the last value meanwhile. */
export function useAnswer<T>(ask: (client: ClubClient) => Answer<T>, inputs: readonly unknown[]): Asked<T> {
  const [asked, setAsked] = useState<Asked<T>>({});
  const address = club.value;
  useLayoutEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const onRetry = (problem: ClubProblem): void => setAsked(({ value }) => ({ value, problem }));
    void ask(clubClient(address, { patience: Infinity, signal, onRetry })).then((answer) => {
      if (signal.aborted) return;
      setAsked(answer.ok ? { value: answer.value } : { problem: answer.error });
      if (!answer.ok) heed(answer.error);
    });
    return () => asking.abort();
  }, [address, ...inputs]);
  return asked;
}

export interface AskedList<List> extends Asked<List> {
  readonly showMore: () => void;
}

/** The same for a list, of which it holds as many pages as have been asked for. */
export function useList<List extends Page<unknown>>(
  read: (client: ClubClient, after: string | undefined) => Answer<List>,
  inputs: readonly unknown[],
): AskedList<List> {
  const [pages, setPages] = useState(1);
  const readUpTo = async (client: ClubClient, count: number, after?: string): Answer<List> => {
    const page = await read(client, after);
    if (!page.ok || count === 1 || page.value.next === null) return page;
    const rest = await readUpTo(client, count - 1, page.value.next);
    return rest.ok ? ok({ ...rest.value, rows: [...page.value.rows, ...rest.value.rows] }) : rest;
  };
  const asked = useAnswer((client) => readUpTo(client, pages), [pages, ...inputs]);
  return { ...asked, showMore: () => setPages(pages + 1) };
}

/** A number that rises when a topic changes; or, without one, when any of your duels does. */
export function useChanges(topic?: Topic): number {
  const [count, setCount] = useState(0);
  const line = news.value;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const noteChange = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setCount((before) => before + 1);
      }, SETTLING_MS);
    };
    const stop = topic ? line.watch(topic, noteChange) : line.listen(({ kind }) => kind === 'changed' || noteChange());
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [line, topic]);
  return count;
}

interface Action {
  /** Gives nothing if it was refused, or another is under way. */
  run<T>(request: (client: ClubClient) => Answer<T>): Promise<T | undefined>;
  readonly isBusy: boolean;
  readonly problem: ClubProblem | undefined;
}

/** One request at a time, so that a double click is one. */
export function useAction(onProblem?: (problem: ClubProblem) => void): Action {
  const isRunning = useRef(false);
  const [state, setState] = useState<{ isBusy: boolean; problem?: ClubProblem }>({ isBusy: false });
  const run: Action['run'] = async (request) => {
    if (isRunning.current) return undefined;
    isRunning.current = true;
    setState({ isBusy: true });
    const answer = await request(club.peek());
    isRunning.current = false;
    setState({ isBusy: false, problem: answer.ok ? undefined : answer.error });
    if (answer.ok) return answer.value;
    heed(answer.error);
    onProblem?.(answer.error);
    return undefined;
  };
  return { run, isBusy: state.isBusy, problem: state.problem };
}
