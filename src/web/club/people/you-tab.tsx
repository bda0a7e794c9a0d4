import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, ClubClient } from '../../../app/club/client.ts';
import { isPlayedBy } from '../../../app/club/finished-games.ts';
import { player } from '../../shell/player.ts';
import { navigate } from '../../shell/router.ts';
import { Button } from '../../ui/button.tsx';
import { askFirst, Dialog } from '../../ui/dialog.tsx';
import { downloadText } from '../../ui/files.ts';
import { nameOf } from '../../words.ts';
import { CLUB } from '../addresses.ts';
import { useAction } from '../asking.ts';
import { dropWaitingGames } from '../lawn/sending.ts';
import { LinkToShare } from '../link.tsx';
import { forgetMembership, member, refreshPerson, sendGamesOf } from '../membership.ts';
import { Section, type TabProps } from '../tab.tsx';
import { toastProblem } from '../trouble.tsx';
import { clubWords } from '../words.ts';
import { OwnName } from './one-field.tsx';

export function YouTab({ who }: TabProps): JSX.Element {
  const [link, setLink] = useState<{ token: string; seconds: number }>();

  const { run } = useAction(toastProblem);
  const words = clubWords.value.own;
  const isGuest = who.role === 'guest';

  const download = async (): Promise<void> => {
    const data = await run((club) => club.myData());
    if (data) downloadText('rpz-club-data.json', `${JSON.stringify(data, null, 2)}\n`, 'application/json');
  };
  const part = async (way: 'signOut' | 'leave'): Promise<void> => {
    if (!(await run((club: ClubClient): Answer<object> => club[way]()))) return;
    if (way === 'leave') await dropWaitingGames(who.id);
    forgetMembership();
    navigate(CLUB, { replace: true });
  };
  const askToPart = (way: 'signOut' | 'leave'): void => askFirst(words[way], () => part(way));
  return (
    <div class="club-columns">
      {!isGuest && (
        <Section title={words.title}>
          <OwnName value={who.name} onSaved={refreshPerson} />
          <WhoseGames />
        </Section>
      )}
      <Section title={words.devices}>
        <p class="soft">{isGuest ? words.guestsKey : words.aboutKeys}</p>
        <div class="row">
          {!isGuest && (
            <Button tone="sun" icon="link" onClick={async () => setLink(await run((club) => club.deviceLink()))}>
              {words.addDevice}
            </Button>
          )}
          <Button onClick={() => askToPart('signOut')}>{words.signOut.action}</Button>
        </div>
      </Section>
      <Section title={words.data}>
        <p class="soft">{words.aboutData}</p>
        <div class="row">
          <Button icon="download" onClick={download}>
            {words.download}
          </Button>
          {who.role !== 'owner' && (
            <Button tone="danger" icon="trash" onClick={() => askToPart('leave')}>
              {words.leave.action}
            </Button>
          )}
        </div>
      </Section>
      {link && (
        <Dialog title={words.addDevice} onClose={() => setLink(undefined)}>
          <p>{words.deviceLink(link.seconds / 60)}</p>
          <LinkToShare kind="sign-in" value={link.token} />
        </Dialog>
      )}
    </div>
  );
}

function WhoseGames(): JSX.Element {
  const [sender, local] = [member.value, player.value];
  const words = clubWords.value.own;
  if (!sender || isPlayedBy(sender, local)) return <p class="soft">{words.gamesAreSent}</p>;
  return (
    <>
      <p>{clubWords.value.lawn.anothersGames(nameOf(local), sender.name)}</p>
      <Button onClick={() => sendGamesOf(local)}>{words.isMe(nameOf(local))}</Button>
    </>
  );
}
