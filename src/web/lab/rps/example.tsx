import type { JSX } from 'preact';
import type { BotLanguage } from '../../../app/bots/kept-bots.ts';
import { addBotBeside } from '../../../app/bots/own-bots.ts';
import { RUNG_NAMES, type RungName } from '../../../rps/ladder/names.ts';
import { navigate } from '../../shell/router.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { copyText } from '../../ui/files.ts';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { toast } from '../../ui/notices.tsx';
import { benchWords, rungWords } from '../../workshop-words.ts';
import { Editor } from '../bench/editor.tsx';
import { botAddress, keep } from '../bots.ts';
import { describeBotProblem } from '../words.ts';

const FILES = import.meta.glob<string>('../../../../examples/ladder/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function exampleFor(rung: RungName, language: BotLanguage): string {
  const number = String(RUNG_NAMES.indexOf(rung) + 1).padStart(2, '0');
  return Object.entries(FILES).find(([path]) => path.includes(`/${language}/${number}-`))?.[1] ?? '';
}

interface ExampleProps {
  readonly rung: RungName;
  readonly language: BotLanguage;
  readonly onClose: () => void;
}

export function ExampleDialog({ rung, language, onClose }: ExampleProps): JSX.Element {
  const words = benchWords.value.ladder;
  const { name, habit } = rungWords.value[rung];
  // Its first line says the same, in English.
  const source = exampleFor(rung, language).replace(/ .*/, ` ${name}: ${habit}`);
  const open = async (): Promise<void> => {
    const kept = await keep((store) => addBotBeside(store, { game: 'rps', language, name: `anti-${name}`, source }));
    if (kept.ok) navigate(botAddress(kept.value));
    else toast(describeBotProblem(kept.error), 'problem');
  };
  return (
    <Dialog wide class="example" title={words.example(name)} onClose={onClose}>
      <Editor label={words.example(name)} language={language} source={source} />
      <div class="row row-end">
        <Button icon="copy" onClick={() => copyText(source)}>
          {words.copyExample}
        </Button>
        <Button tone="primary" icon="plus" onClick={oncePerDoubleClick(open)}>
          {words.useExample}
        </Button>
      </div>
    </Dialog>
  );
}
