import type { BotFault } from '../../core/bot-faults.ts';
import { playBotGame } from '../../lawn/arena/game.ts';
import type { LawnBot } from '../../lawn/arena/protocol.ts';
import { botSeedFor } from '../../lawn/arena/tournament.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { makeCode } from '../../lawn/share.ts';
import type { Fault } from '../../rps/arena/bout.ts';
import { banOf, formAfter } from './form.ts';
import type { GameOrder, Stage } from './messages.ts';
import { Performer } from './performer.ts';

/** One game, in a process of its own. */
export async function playGame({ entrants, course, game, settings, isLogged }: GameOrder, stage: Stage): Promise<void> {
  const [{ name, prepared, form }] = entrants;
  const absence = banOf(form) ?? (prepared.kind === 'broken' ? prepared.fault : undefined);
  const performer =
    prepared.kind === 'process' ? new Performer<string>(prepared.recipe, form.style, settings.timeout) : undefined;
  const seed = botSeedFor(settings.seed, name, course);
  const asItIs = (line: string): string => line;

  const bot: LawnBot = async (prompt) => {
    await stage.breathe(1);
    const line = `${JSON.stringify(prompt)}\n`;
    const ask = () =>
      prompt.level
        ? performer?.open(
            () => seed,
            () => line,
            asItIs,
          )
        : performer?.ask(line, asItIs);
    const answer = absence ?? (await ask()) ?? '';
    return typeof answer === 'string' ? answer : onTheLawn(answer);
  };
  const { outcome, history } = await playBotGame(dealLevel(course.level, course.seed), bot, settings.turns);

  const { fault, turns } = outcome;
  // A move that one level refuses may be right in the next.
  const falseStart = turns === 0 && fault?.code !== 'refused-move' ? fault : null;
  const result = { ...outcome, code: makeCode({ ...course, history }) };
  stage.report({ kind: 'result', result, forms: [formAfter(form, performer?.style, falseStart)] });
  const text = await performer?.dismiss();
  if (text && isLogged) stage.report({ kind: 'errors', bot: name, heading: `${course.level.name}, #${game}`, text });
}

/** Only a bot that poses as its harness can say that there. */
function onTheLawn(fault: Fault): BotFault {
  return fault.code === 'not-a-gesture' ? { ...fault, code: 'out-of-turn' } : fault;
}
