// Function bots that wait, still running, for their next opponent: starting one costs as much as all its matches with it.
import { randomInt } from 'node:crypto';
import type { OutsideTeam } from './outside-team.ts';

export class GreenRoom {
  readonly #waiting = new Map<string, OutsideTeam>();

  take(bot: string): OutsideTeam | undefined {
    const team = this.#waiting.get(bot);
    this.#waiting.delete(bot);
    return team;
  }

  /** A round robin comes back to each bot in turn, so sending away the one that has waited longest would be the worst choice. */
  async admit(bot: string, team: OutsideTeam, room: number): Promise<void> {
    const names = [...this.#waiting.keys()];
    const isFull = names.length >= room && !this.#waiting.has(bot);
    const leaving = this.take(isFull ? (names[randomInt(names.length)] ?? bot) : bot);
    this.#waiting.set(bot, team);
    team.rest();
    await leaving?.dismiss();
  }
}
