import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_BYTES, BOT_LANGUAGES } from '../../app/bots/kept-bots.ts';
import { addBot, addBotBeside, readBotFile } from '../../app/bots/own-bots.ts';
import { GAME_KINDS, type GameKind } from '../../app/records.ts';
import { navigate } from '../shell/router.ts';
import { rememberedChoice, setterOf } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Choices, ProblemNote, TextField } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { readUpTo } from '../ui/files.ts';
import { labWords } from '../workshop-words.ts';
import { botAddress, type Kept, keep } from './bots.ts';
import { starterFor } from './starters.ts';
import { describeBotProblem } from './words.ts';

const language = rememberedChoice('botLanguage', BOT_LANGUAGES, 'python');

export function NewBot(): JSX.Element {
  const [name, setName] = useState('');
  const [game, setGame] = useState<GameKind>('rps');
  const [isKeeping, setKeeping] = useState(false);
  const [refused, setRefused] = useState<Kept>();
  const words = labWords.value;

  const open = async (add: () => Promise<Kept>): Promise<void> => {
    if (isKeeping) return;
    setKeeping(true);
    const kept = await add().finally(() => setKeeping(false));
    if (kept.ok) navigate(botAddress(kept.value));
    else setRefused(kept);
  };
  const create = (): void => {
    const kind = { game, language: language.value };
    const bot = { ...kind, name: name.trim() || words.firstName, source: starterFor(kind) };
    void open(() => keep((store) => (name.trim() ? addBot : addBotBeside)(store, bot)));
  };
  const bringIn = (file: File): Promise<void> =>
    open(async () => {
      const read = readBotFile(game, file.name, await readUpTo(file, BOT_BYTES));
      return read.ok ? keep((store) => addBotBeside(store, read.value)) : read;
    });

  return (
    <form class="panel stack" onSubmit={create}>
      <h2>{words.newBot}</h2>
      <Choices
        label={words.game}
        options={GAME_KINDS}
        labelOf={(value) => words.games[value]}
        value={game}
        onChange={setGame}
      />
      <Choices
        label={words.language}
        options={BOT_LANGUAGES}
        labelOf={(value) => words.languages[value]}
        value={language.value}
        onChange={setterOf(language)}
      />
      <TextField label={words.name} value={name} placeholder={words.firstName} onInput={setName} />
      {refused?.ok === false && <ProblemNote>{describeBotProblem(refused.error)}</ProblemNote>}
      <div class="row">
        <Button type="submit" tone="primary" icon="edit">
          {words.create}
        </Button>
        <FileButton accept=".py,.js,.mjs,.cjs" invitation={words.dropFile} onFile={bringIn}>
          {words.openFile}
        </FileButton>
      </div>
    </form>
  );
}
