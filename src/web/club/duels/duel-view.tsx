import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DuelSession } from '../../../app/club/duel-session.ts';
import type { Duel } from '../../../app/club/duels.ts';
import { needsYou } from '../../../app/club/standing.ts';
import { tallyOf } from '../../../rps/tally.ts';
import { PlantArt } from '../../art/plants.tsx';
import { Arena } from '../../rps/arena.tsx';
import { History } from '../../rps/history.tsx';
import { useHurry } from '../../rps/pacer.ts';
import { TallyView } from '../../rps/tally.tsx';
import { Throws } from '../../rps/throws.tsx';
import { useTitle } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { askFirst, Dialog, dropQuestion } from '../../ui/dialog.tsx';
import { duelWords } from '../../words.ts';
import { CLUB } from '../addresses.ts';
import { LinkToShare } from '../link.tsx';
import { club, news, person } from '../membership.ts';
import { NoAnswer } from '../trouble.tsx';
import { clubDuelWords, clubWords } from '../words.ts';
import { Clock } from './clock.tsx';
import { DuelResult, Rematch } from './duel-result.tsx';
import { PacedDuel } from './paced-duel.ts';
import { RivalArt } from './rival-art.tsx';
import { describeRules, describeStanding, rivalsName } from './words.ts';
import '../../rps/match.css';

type Panel = 'link' | 'result';

export function DuelView({ opened }: { readonly opened: Duel }): JSX.Element {
  const paced = useMemo(() => new PacedDuel(new DuelSession(club.peek(), news.peek(), opened)), []);
  const [panel, setPanel] = useState<Panel | undefined>(opened.rival || opened.thrown ? undefined : 'link');
  const { duel, problem } = paced.known.value;
  const [rounds, isOver] = [paced.rounds.value, paced.isOver.value];
  const results = useMemo(() => rounds.map(({ result }) => result), [rounds]);
  const tally = tallyOf(results);
  const { held } = paced;
  const words = clubDuelWords.value;

  const you = { name: person.value?.name ?? '', art: <PlantArt type="sunflower" /> };
  const rival = { name: rivalsName(duel.rival), art: <RivalArt rival={duel.rival} /> };
  const title = duel.rival ? duelWords.value.match.versus(you.name, rival.name) : words.newDuel;

  const leaving = !duel.seated ? words.decline : duel.started ? words.resign : words.cancel;
  const close = (): void => setPanel(undefined);

  useTitle(needsYou(duel) ? `${words.standing.yourThrow} · ${title}` : title);
  useHurry(paced.pacer);
  useLayoutEffect(() => () => paced.close(), []);
  useLayoutEffect(() => {
    if (!isOver) return;
    dropQuestion();
    setPanel('result');
  }, [isOver]);
  if (problem) return <NoAnswer problem={problem} />;

  return (
    <div class="duel club-duel">
      <Arena
        title={title}
        mode={duel.mode}
        bestOf={duel.bestOf}
        left={you}
        right={rival}
        rival={rival.name}
        tally={tally}
        round={held ? undefined : rounds.at(-1)}
        isShaking={paced.isShaking.value}
        call={callOf(duel, held !== undefined)}
        ending={isOver && { again: <Rematch duel={duel} />, onResult: () => setPanel('result') }}
      >
        <Throws
          mode={duel.mode}
          isClosed={duel.status !== 'playing' || held !== undefined}
          held={held}
          onThrow={(gesture) => void paced.throw(gesture)}
        />
        <StatusBar paced={paced} onInvite={() => setPanel('link')} />
      </Arena>
      <div class="panel stack duel-statistics">
        <h2>{describeRules(duel)}</h2>
        <TallyView tally={tally} />
      </div>
      <div class="duel-tools">
        {duel.status === 'playing' && (
          <Button icon="close" onClick={() => askFirst(leaving, () => paced.resign())}>
            {leaving.action}
          </Button>
        )}
        <LinkButton icon="flag" href={CLUB}>
          {clubWords.value.title}
        </LinkButton>
      </div>
      <History match={{ results, roundAt: (index) => rounds[index] }} count={rounds.length} rival={rival.name} />
      {panel === 'link' && !duel.rival && (
        <Dialog title={words.invite} onClose={close}>
          <p>{words.sendTheLink}</p>
          <LinkToShare kind="duel" value={duel.id} />
        </Dialog>
      )}

      {panel === 'result' && <DuelResult duel={duel} results={results} onClose={close} />}
    </div>
  );
}

function callOf(duel: Duel, hasThrown: boolean): [heading: string, note?: string] {
  const words = clubDuelWords.value;
  if (duel.status !== 'playing') return [words.standing[duel.status]];
  if (hasThrown) return [words.thrown, words.secret];
  if (!duel.seated) return [describeStanding(duel), words.throwToAccept];
  return [duelWords.value.prompt, duel.started ? words.secret : words.mayThrowNow];
}

function StatusBar({ paced, onInvite }: { readonly paced: PacedDuel; readonly onInvite: () => void }): JSX.Element {
  const { duel, deadline, isAway } = paced.known.value;
  const words = clubDuelWords.value;
  // A round's showing mustn't be given away by what follows from it.
  const isRevealing = paced.isShaking.value || (duel.status !== 'playing' && !paced.isOver.value);
  const isSending = paced.held !== undefined && duel.thrown === null;
  const standing = isSending ? words.sending : isRevealing ? '' : describeStanding(duel);
  const isFree = !duel.rival && duel.status === 'playing';
  return (
    <div class={classes('duel-seal club-status', { 'club-status-away': isAway, 'club-status-yours': needsYou(duel) })}>
      {isAway ? <p role="alert">{words.reconnecting}</p> : <p>{standing}</p>}
      {deadline !== null && !isAway && <Clock deadline={deadline} isYours={needsYou(duel)} />}
      {isFree && (
        <Button tone="sun" icon="link" onClick={onInvite}>
          {words.invite}
        </Button>
      )}
    </div>
  );
}
