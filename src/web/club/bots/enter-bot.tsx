import type { JSX } from 'preact';
import { fileNameOf, type KeptBot } from '../../../app/bots/kept-bots.ts';
import { navigate } from '../../shell/router.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/notices.tsx';
import { BOTS } from '../addresses.ts';
import { useAction } from '../asking.ts';
import { member } from '../membership.ts';
import { toastProblem } from '../trouble.tsx';
import { clubWords } from '../words.ts';

/** For the lab. It leads on to the standings, or first to joining. */
export function EnterBotButton({ bot }: { readonly bot: KeptBot }): JSX.Element {
  const { run, isBusy } = useAction(toastProblem);
  const words = clubWords.value.bots;
  const enter = async (): Promise<void> => {
    if (member.value) {
      const file = fileNameOf(bot);
      if (!(await run((club) => club.enterBot({ file, source: bot.source })))) return;
      toast(words.entered(file));
    }
    navigate(BOTS);
  };
  return (
    <Button icon="flag" aria-disabled={isBusy} onClick={enter}>
      {member.value ? words.enterThis : clubWords.value.join.title}
    </Button>
  );
}
