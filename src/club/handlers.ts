import { isLoopback } from '../app/club/links.ts';
import { entries } from './bots/entries.ts';
import type { Handlers } from './club.ts';
import { readSetting } from './data/settings.ts';
import { playing } from './duels/playing.ts';
import { records } from './duels/records.ts';
import { openApiDocument } from './http/openapi.ts';
import { boards } from './lawn/boards.ts';
import { games } from './lawn/games.ts';
import { levels } from './lawn/levels.ts';
import { joining } from './people/joining.ts';
import { leaving } from './people/leaving.ts';
import { ownersTools } from './people/owner.ts';

export interface Site {
  readonly version: string;
  readonly publicUrl: string | null;
  /** The best guess at how others on the network reach it. */
  readonly networkUrl: string | null;
}

/** A handler for every route. */
export function handlersFor({ version, publicUrl, networkUrl }: Site): Handlers {
  let document: ReturnType<typeof openApiDocument> | undefined;
  return {
    about: async ({ database, botQueue }, _, { host }) => ({
      club: 'rock-paper-zombies',
      version,
      // Any address but loopback has just been shown to work, which a guess has not.
      url: publicUrl ?? (isLoopback(`http://${host.toLowerCase()}/`) ? networkUrl : null),
      needsInvite: (await readSetting(database.db, 'invite')) !== null,
      takesBots: await botQueue.takesBots(),
    }),
    async health({ database }) {
      await database.db.selectFrom('clock').select('id').execute();
      return { ok: true };
    },
    async openApi() {
      document ??= openApiDocument(version, publicUrl);
      return document;
    },
    ...joining,
    ...leaving,
    ...ownersTools,
    ...playing,
    ...records,
    ...games,
    ...boards,
    ...levels,
    ...entries,
  };
}
