import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fingerprintOf, keepCopy } from '../../app/own-levels.ts';
import { orProblem, type StoreProblem } from '../../app/store.ts';
import { ok, type Result } from '../../core/result.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { type Level, zombieCount } from '../../lawn/level/level.ts';
import type { LevelProblem } from '../../lawn/level/mistakes.ts';
import type { Shared } from '../../lawn/share.ts';
import { PlantArt } from '../art/plants.tsx';
import { ShovelArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { changeStore } from '../attempt.ts';
import { ownLevelAddress, withWayBack } from '../lawn/addresses.ts';
import { href, useTitle } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Button, IconButton, LinkButton } from '../ui/button.tsx';
import { askFirst } from '../ui/dialog.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { toast } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { describeProblem } from '../words.ts';
import { inWorker } from '../worker/in-worker.ts';
import { builderWords } from '../workshop-words.ts';
import { unsavedDrafts } from './draft-storage.ts';
import { openLevel, seedFor } from './editor.ts';
import { downloadLevel, reportKept } from './level-files.ts';
import { OpenFile } from './open-file.tsx';
import { ShareLevelDialog } from './share-dialog.tsx';
import { DraftList } from './unsaved-drafts.tsx';
import './builder.css';

export function MyLevelsScreen(): JSX.Element {
  const listed = useStored(({ store }) => store.listLevels(), []);
  const names = listed?.ok ? listed.value : undefined;
  const words = builderWords.value;
  useTitle(words.myLevels);
  return (
    <div class="page my-levels">
      <div class="row">
        <h1 class="grow">{words.myLevels}</h1>
        <OpenFile />
        <LinkButton tone="sun" icon="edit" href={href('builder')}>
          {words.title}
        </LinkButton>
      </div>
      {listed?.ok === false && <Unreadable panel problem={listed.error} />}
      {names?.length === 0 && (
        <div class="panel stack dead-end">
          <ShovelArt />
          <p>{words.noLevels}</p>
        </div>
      )}
      <ul class="plain-list level-cards">
        {names?.map((name) => (
          <LevelCard key={name} name={name} />
        ))}
      </ul>
      {unsavedDrafts.value.length > 0 && (
        <section class="panel stack">
          <h2>{words.unsavedDrafts}</h2>
          <DraftList drafts={unsavedDrafts.value} />
        </section>
      )}
    </div>
  );
}

interface OwnLevel {
  readonly level: Level;
  readonly fingerprint: string;
}

async function readOwnLevel(name: string): Promise<Result<OwnLevel, LevelProblem | StoreProblem>> {
  const read = await orProblem(() => keeping.store.getLevel(name));
  if (!read.ok) return read;
  const xml = read.value ?? '';
  const level = await inWorker((tasks) => tasks.parseLevel(xml, `${name}.xml`));
  return level.ok ? ok({ level: level.value, fingerprint: fingerprintOf(name, xml) }) : level;
}

interface CardProps {
  readonly name: string;
}

function LevelCard({ name }: CardProps): JSX.Element {
  const read = useLoaded(() => readOwnLevel(name), [name]);

  const words = builderWords.value;
  const remove = (): Promise<void> =>
    changeStore(async () => {
      await keeping.store.deleteLevel(name);
      toast(words.deleted(name));
      document.querySelector('main')?.focus();
    });
  return (
    <li class="panel stack level-card">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {read?.ok && <Outline level={read.value.level} />}
      {read?.ok === false && <ProblemNote>{describeProblem(read.error).split('\n', 1)}</ProblemNote>}
      <div class="row">
        {read?.ok && <LevelActions name={name} {...read.value} />}
        <IconButton
          icon="trash"
          label={words.deleteLevel(name)}
          onClick={() => askFirst({ title: words.deleteLevel(name), text: words.deleteHelp }, remove)}
        />
      </div>
    </li>
  );
}

/** The plants that it offers, face to face with the zombies that it sends; and its size. */
function Outline({ level }: Pick<OwnLevel, 'level'>): JSX.Element {
  const zombies = useMemo(
    () => new Set([level.standing ?? [], ...dealLevel(level, '').waves].flat().map(({ type }) => type)),
    [level],
  );
  return (
    <>
      <div class="street-line">
        {level.plants.map((type) => (
          <span key={type}>
            <PlantArt type={type} />
          </span>
        ))}
        <span class="street-gap" />
        {[...zombies].map((type) => (
          <span key={type}>
            <ZombieArt type={type} />
          </span>
        ))}
      </div>
      <p class="soft">{builderWords.value.summary(level.waves.length, zombieCount(level))}</p>
    </>
  );
}

function LevelActions({ name, level, fingerprint }: CardProps & OwnLevel): JSX.Element {
  const [shared, setShared] = useState<Shared>();
  const words = builderWords.value;
  const copy = (): Promise<void> => changeStore(async (store) => reportKept(await keepCopy(store, { ...level, name })));
  return (
    <>
      <LinkButton tone="primary" icon="play" href={withWayBack(ownLevelAddress(name), href('my-levels'))}>
        {words.play}
      </LinkButton>
      <Button icon="edit" onClick={() => openLevel(level, { fingerprint })}>
        {words.edit}
      </Button>
      <IconButton icon="copy" label={words.copyLevel(name)} onClick={oncePerDoubleClick(copy)} />
      <IconButton
        icon="download"
        label={words.downloadLevel(name)}
        onClick={oncePerDoubleClick(() => downloadLevel(level))}
      />
      <IconButton
        icon="link"
        label={words.shareLevel(name)}
        onClick={() => setShared({ level, seed: seedFor(fingerprint) })}
      />
      {shared && <ShareLevelDialog shared={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
