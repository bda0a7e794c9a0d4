import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BotStanding } from '../../../app/club/bots.ts';
import { BOT_BYTES, enterBotFile } from '../../../app/club/entering.ts';
import type { Column } from '../../leaderboard/ranking.tsx';
import { href, leaveDetour, takeDetour } from '../../shell/router.ts';
import { LinkButton } from '../../ui/button.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { readUpTo } from '../../ui/files.ts';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices.tsx';
import { BOTS, botAddress } from '../addresses.ts';
import { useAction, useAnswer, useChanges, useList } from '../asking.ts';
import { Listed, Ranking } from '../lists.tsx';
import { Section, type TabProps } from '../tab.tsx';
import { clubTerms, clubWords, describeClubProblem } from '../words.ts';
import { BotDialog } from './bot-dialog.tsx';

/** `id` is the member whose bot is looked into. */
export function BotsTab({ who, id }: TabProps): JSX.Element {
  const [ownChanges, setOwnChanges] = useState(0);
  const changes = useChanges('bots') + ownChanges;
  const about = useAnswer((club) => club.about(), []).value;
  const list = useList((club, after) => club.bots({ after }), [changes]);
  const { run, isBusy, problem } = useAction();
  const { number, bots: words } = clubWords.value;
  const terms = clubTerms.value.bots;

  const enter = async (file: File): Promise<void> => {
    if (!(await run(async (club) => enterBotFile(club, file.name, await readUpTo(file, BOT_BYTES))))) return;
    toast(words.entered(file.name));
    setOwnChanges(ownChanges + 1);
  };
  const details = ({ member, name }: BotStanding): JSX.Element | false =>
    (member === who.id || who.role === 'owner') && (
      <a
        class="button button-icon"
        href={botAddress(member)}
        aria-label={`${words.details}: ${name}`}
        onClick={(event) => takeDetour(event, botAddress(member))}
      >
        <Icon name="file" />
      </a>
    );
  const columns: Column<BotStanding>[] = [
    { heading: terms.columns.rungs, cell: ({ rungs }) => rungs },
    { heading: terms.columns.return, cell: (bot) => words.signed(bot.return) },
    { heading: terms.columns.forfeits, cell: ({ forfeits }) => number(forfeits) },
    { heading: <span class="visually-hidden">{words.details}</span>, cell: details },
  ];
  const action = about?.takesBots && (
    <>
      <LinkButton icon="code" href={href('lab')}>
        {words.write}
      </LinkButton>
      <FileButton tone="primary" aria-disabled={isBusy} invitation={words.drop} onFile={enter}>
        {words.enterFile}
      </FileButton>
    </>
  );
  return (
    <Section title={terms.title} action={action}>
      {about && <p class="soft">{about.takesBots ? words.pitch : describeClubProblem({ code: 'no-sandbox' })}</p>}
      {problem && <ProblemNote>{describeClubProblem(problem)}</ProblemNote>}
      <Listed list={list} empty={words.none}>
        {(rows) => (
          <Ranking
            caption={terms.rankedBy}
            rows={rows}
            columns={columns}
            mark={({ pending }) => pending > 0 && words.pending(pending)}
          />
        )}
      </Listed>

      {id && <BotDialog key={id} member={id} changes={changes} onClose={() => leaveDetour(BOTS)} />}
    </Section>
  );
}
