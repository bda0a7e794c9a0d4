import type { JSX } from 'preact';
import type { Bot } from '../../../app/club/bots.ts';
import { faultText } from '../../../i18n/faults.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';
import { formatTime } from '../../shell/time.ts';
import { Button } from '../../ui/button.tsx';
import { askFirst, Dialog } from '../../ui/dialog.tsx';
import { downloadText } from '../../ui/files.ts';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices.tsx';
import { useAction, useAnswer } from '../asking.ts';
import { Trouble, toastProblem } from '../trouble.tsx';
import { clubTerms, clubWords, faultWords, rungWords } from '../words.ts';

interface BotDialogProps {
  readonly member: string;
  readonly changes: number;
  readonly onClose: () => void;
}

/** What only a bot's author and the owner may see. */
export function BotDialog({ member, changes, onClose }: BotDialogProps): JSX.Element {
  const { value: bot, problem } = useAnswer((club) => club.bot({ member }), [changes]);

  const { run } = useAction(toastProblem);
  const words = clubWords.value;
  const remove = async (file: string): Promise<void> => {
    if (!(await run((club) => club.removeBot({ member })))) return;
    toast(words.removed(file));
    onClose();
  };
  const askToRemove = (file: string): void =>
    askFirst({ title: words.confirmRemove(file), text: words.bots.removing, action: words.remove }, () => remove(file));
  return (
    <Dialog title={bot?.file ?? words.bots.details} class="club-bot" wide onClose={onClose}>
      <Trouble problem={problem} />
      {bot && (
        <>
          <div class="row">
            <p class="soft club-row-words">{words.bots.enteredAt(formatTime(bot.enteredAt))}</p>
            <Button icon="download" onClick={() => downloadText(bot.file, bot.source, 'text/plain')}>
              {words.bots.download}
            </Button>
            <Button icon="trash" onClick={() => askToRemove(bot.file)}>
              {words.remove}
            </Button>
          </div>
          <h3>{words.bots.results}</h3>
          <Meetings meetings={bot.meetings} />
          <h3>{clubTerms.value.bots.log}</h3>
          {bot.log ? <pre>{bot.log}</pre> : <p class="soft">{words.bots.noLog}</p>}
          <h3>{words.bots.source}</h3>
          <pre>{bot.source}</pre>
        </>
      )}
    </Dialog>
  );
}

function Meetings({ meetings }: Pick<Bot, 'meetings'>): JSX.Element {
  const words = clubWords.value.bots;
  if (meetings.length === 0) return <p class="soft">{clubTerms.value.bots.noResults}</p>;
  return (
    <ul class="plain-list club-rows">
      {meetings.map(({ opponent, isRung, score, beaten, fault }) => (
        <li key={`${isRung} ${opponent}`}>
          <p class="club-row-words">
            <strong>
              <bdi>{isRung ? rungsName(opponent) : opponent}</bdi> {isRung && <span class="chip">{words.rung}</span>}
            </strong>{' '}
            {fault && <small class="problem">{words.forfeited(faultText(faultWords.value, fault))}</small>}
          </p>
          {beaten && (
            <span class="chip">
              <Icon name="check" />
              {words.beaten}
            </span>
          )}{' '}
          <b>{words.signed(score)}</b>
        </li>
      ))}
    </ul>
  );
}

function rungsName(name: string): string {
  const rung = RUNG_NAMES.find((known) => known === name);
  return rung ? rungWords.value[rung].name : name;
}
