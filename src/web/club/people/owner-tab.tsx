import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isUnnamedOwner, type Member } from '../../../app/club/people.ts';
import { today } from '../../../core/today.ts';
import { playerName } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { askFirst, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { downloadText } from '../../ui/files.ts';
import { toast } from '../../ui/notices.tsx';
import { useAction, useAnswer, useChanges, useList } from '../asking.ts';
import { LinkToShare } from '../link.tsx';
import { Listed, Name } from '../lists.tsx';
import { person, playAsMember, refreshPerson } from '../membership.ts';
import { Section, type TabProps } from '../tab.tsx';
import { Trouble, toastProblem } from '../trouble.tsx';
import { clubWords } from '../words.ts';
import { OneField, OwnName } from './one-field.tsx';

const DAY_SECONDS = 86_400;

export function OwnerTab({ who }: TabProps): JSX.Element {
  const { run } = useAction(toastProblem);
  const words = clubWords.value.owner;
  const downloadMarks = async (): Promise<void> => {
    const marks = await run((club) => club.marks());
    if (marks) downloadText(`rpz-marks-${today()}.csv`, marks, 'text/csv');
  };
  return (
    <>
      {isUnnamedOwner(who) && <FirstName />}
      <div class="club-columns">
        <Invitation />
        <Section title={words.title}>
          <p class="soft">{words.removing}</p>
          <p class="soft">{words.aboutMarks}</p>
          <Button icon="download" onClick={downloadMarks}>
            {words.marks}
          </Button>
        </Section>
      </div>
      <Members />
    </>
  );
}

function FirstName(): JSX.Element {
  const learn = async (): Promise<void> => {
    await refreshPerson();
    await playAsMember(person.peek());
  };
  return (
    <Section title={clubWords.value.owner.askName}>
      <OwnName value={playerName.value} onSaved={learn} />
    </Section>
  );
}

function Invitation(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { value, problem } = useAnswer((club) => club.invite(), [changes]);
  const words = clubWords.value;
  return (
    <Section title={words.owner.invitation}>
      <Trouble problem={problem} />
      {value && (
        <>
          <OneField
            label={words.join.code}
            value={value.invite ?? ''}
            save={(club, typed) => club.setInvite({ invite: typed.trim() || null })}
            onSaved={() => setChanges(changes + 1)}
          />
          <p class="soft">{value.invite === null ? words.owner.isOpen : words.owner.isClosed}</p>
          <LinkToShare kind="join" value={value.invite} />
        </>
      )}
    </Section>
  );
}

function Members(): JSX.Element {
  const [search, setSearch] = useState('');
  const [changes, setChanges] = useState(0);

  const [link, setLink] = useState<{ name: string; token: string; seconds: number }>();
  const list = useList(
    (club, after) => club.members({ search: search.trim() || undefined, after }),
    [search, changes, useChanges('members')],
  );
  const { run } = useAction(toastProblem);
  const words = clubWords.value.owner;

  const carryOut = async (act: 'reset' | 'remove', { id: member, name }: Member): Promise<void> => {
    if (act === 'reset') {
      const made = await run((club) => club.resetKey({ member }));
      setLink(made && { name, ...made });
    } else if (await run((club) => club.removeMember({ member }))) toast(clubWords.value.removed(name));
    setChanges(changes + 1);
  };
  const button = (act: 'reset' | 'remove', member: Member): JSX.Element => (
    <Button
      icon={act === 'reset' ? 'restart' : 'trash'}
      aria-label={`${words[act].action}: ${member.name}`}
      onClick={() => askFirst({ ...words[act], title: words[act].title(member.name) }, () => carryOut(act, member))}
    >
      {words[act].action}
    </Button>
  );
  return (
    <Section title={words.members}>
      <TextField label={words.search} inputMode="search" value={search} onInput={setSearch} />
      <Listed list={list} empty={words.nobody}>
        {(rows) => (
          <ul class="plain-list club-rows club-members">
            {rows.map((member) => (
              <li key={member.id}>
                <p class="club-row-words">
                  <strong>
                    <Name id={member.id} name={member.name} role={member.role} />
                  </strong>
                  <small class="soft">{words.devices(member.devices)}</small>
                </p>
                {member.role === 'member' && button('reset', member)}
                {member.role !== 'owner' && button('remove', member)}
              </li>
            ))}
          </ul>
        )}
      </Listed>

      {link && (
        <Dialog title={words.linkFor(link.name)} onClose={() => setLink(undefined)}>
          <p>{words.resetLink(link.seconds / DAY_SECONDS)}</p>
          <LinkToShare kind="sign-in" value={link.token} />
        </Dialog>
      )}
    </Section>
  );
}
