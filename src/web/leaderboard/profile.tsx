import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findPlayer, isSamePlayer, type Profile, playerNameOf, profileOf } from '../../app/players.ts';
import type { Store } from '../../app/store.ts';
import { parseNewName } from '../../core/names.ts';
import type { PlayerName } from '../../core/schemas.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { PlantArt } from '../art/plants.tsx';
import { ScissorsArt } from '../art/rivals.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { attempt } from '../attempt.ts';
import { Portrait, TrophyArt } from '../rps/portraits.tsx';
import { TallyView } from '../rps/tally.tsx';
import { followPlayer, player } from '../shell/player.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Button } from '../ui/button.tsx';
import { askFirst, Dialog } from '../ui/dialog.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { toast } from '../ui/notices.tsx';
import { RenameDialog } from '../ui/rename-dialog.tsx';
import { boardWords, describeProblem, gameWords } from '../words.ts';

interface ProfileProps {
  readonly typed: string;
  /** The player has this new name, or has been removed. */
  readonly onChanged: (name: PlayerName) => void;
  readonly onClose: () => void;
}

/** Someone who has given a name here is a player to the page before the store has heard of them. */
async function findProfile(store: Store, typed: string): Promise<{ profile: Profile; isStored: boolean } | null> {
  const stored = await findPlayer(store, typed);
  const name = stored ?? (isSamePlayer(typed, player.value) ? playerNameOf(player.value) : null);
  return name === null ? null : { profile: await profileOf(store, name), isStored: stored !== undefined };
}

export function ProfileDialog({ typed, onChanged, onClose }: ProfileProps): JSX.Element | null {
  const [isRenaming, setRenaming] = useState(false);
  const found = useStored(({ store }) => findProfile(store, typed), []);
  const words = boardWords.value;
  if (!found) return null;
  if (!found.ok || !found.value) {
    return (
      <Dialog title={words.records.player} onClose={onClose}>
        {found.ok ? (
          <ProblemNote>{words.records.noSuchPlayer(typed)}</ProblemNote>
        ) : (
          <Unreadable problem={found.error} />
        )}
      </Dialog>
    );
  }

  const { profile, isStored } = found.value;
  const { name } = profile;
  const warning = { title: words.confirmRemove, text: words.records.askRemove(name), action: words.remove };
  const remove = async (store: Store): Promise<void> => {
    await store.removePlayer(name);
    await followPlayer();
    toast(words.records.removed(name));
    onChanged(null);
  };
  const rename = (typed: string, refuse: (reason: string) => void): Promise<void> =>
    attempt(async (store) => {
      const parsed = parseNewName(typed);
      if (!parsed.ok) return refuse(describeProblem(parsed.error));
      const outcome = await store.renamePlayer(name, parsed.value);
      if (outcome === 'name-taken') return refuse(words.records.nameTaken(parsed.value));
      if (outcome === 'no-such-player') return refuse(words.records.noSuchPlayer(name));
      await followPlayer();
      toast(words.records.renamed(name, parsed.value));
      setRenaming(false);
      onChanged(parsed.value);
    });
  return (
    <Dialog title={name} class="profile" wide onClose={onClose}>
      <Lifetime {...profile} />
      {isStored && (
        <div class="row row-end">
          <Button icon="edit" onClick={() => setRenaming(true)}>
            {words.rename}
          </Button>
          <Button icon="trash" onClick={() => askFirst(warning, () => attempt(remove))}>
            {words.remove}
          </Button>
        </div>
      )}
      {isRenaming && (
        <RenameDialog
          title={words.rename}
          label={words.newName}
          name={name}
          onRename={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </Dialog>
  );
}

function Lifetime({ rps, lawn, rounds }: Profile): JSX.Element {
  const words = boardWords.value;
  return (
    <div class="profile-games">
      <section class="stack">
        <h3>{words.games.rps}</h3>
        <dl class="profile-facts">
          <Fact art={rps.won > 0 ? <TrophyArt /> : <ScissorsArt />} label={words.matchesWon} value={words.outOf(rps)} />
          {OPPONENT_NAMES.map((opponent) => (
            <Fact
              key={opponent}
              art={<Portrait opponent={opponent} />}
              label={gameWords.value.rps.opponents[opponent].name}
              value={words.outOf(rps.against[opponent] ?? { won: 0, played: 0 })}
            />
          ))}
        </dl>
        <TallyView tally={rounds} />
      </section>
      <section class="stack">
        <h3>{words.games.lawn}</h3>
        <dl class="profile-facts">
          <Fact art={<PlantArt type="sunflower" />} label={words.levelsWon} value={words.number(lawn.score)} />
          <Fact art={<ZombieArt type="basic" damaged />} label={words.gamesWon} value={words.outOf(lawn)} />
        </dl>
      </section>
    </div>
  );
}

interface FactProps {
  readonly art: JSX.Element;
  readonly label: string;
  readonly value: string;
}

function Fact({ art, label, value }: FactProps): JSX.Element {
  return (
    <div>
      <dt>
        {art}
        {label}
      </dt>{' '}
      <dd>{value}</dd>
    </div>
  );
}
