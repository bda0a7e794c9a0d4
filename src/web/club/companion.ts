// What the club adds to other screens. A club's page fetches it at once, so that it is there when the club is away.
import { summonToDuels } from './duels/summons.tsx';
import { sendFinishedGames } from './lawn/sending.ts';

export { EnterBotButton } from './bots/enter-bot.tsx';
export { DuelLink } from './duels/duel-link.tsx';
export { Reminder } from './duels/summons.tsx';
export { AfterLawnGame, Placing } from './lawn/after-game.tsx';

export function accompany(): void {
  sendFinishedGames();
  summonToDuels();
}
