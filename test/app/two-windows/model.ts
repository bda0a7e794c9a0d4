// Two windows on one store, driven at random beside a model of who has finished what. After every step:
//   history:  no finished game has changed or gone, except by remove, forget or delete;
//   counts:   each attempt counts once, for its owner, with its best result, and each throw once;
//   replaced: no save, and no moves of another window, have been replaced without a question.
import { expect } from 'vitest';
import { LawnSession } from '../../../src/app/lawn-session.ts';
import { MatchSession } from '../../../src/app/match-session.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';
import { formatMove } from '../../../src/lawn/moves.ts';
import { writeSave } from '../../../src/lawn/save.ts';
import { outcome } from '../../../src/rps/gestures.ts';
import { CHOICE, STEP_NAMES, STEPS } from './steps.ts';

const MATCH = { mode: 'regular', bestOf: 3, opponent: 'rookie', seed: 's' };

const startsWith = (long, short) => short.every((item, index) => item === long[index]);
/** Less is better. */
const rankOf = ({ won, turns }) => (won ? turns : Infinity);

/** Someone as the model knows them: the guest has no `player`. */
const person = (player) => ({ player, name: player?.name ?? null, isRemoved: false, throws: 0, matches: new Set() });

export class TwoWindows {
  guest = person(null);
  people = [this.guest];
  /** Each has an `owner`, whether it `counts`, and the `best` verdict so far. */
  attempts = [];
  /** The attempt of each stored game and each save's text. */
  attemptOf = new Map();
  files = [];
  windows = [];
  log = [];

  constructor(open, seed) {
    this.open = open;
    this.random = seededRandom(seed);
  }

  async run(steps) {
    // The checks read everything at every step, which is too slow through a server.
    this.store = this.open.served ?? (await this.open());
    for (const name of ['Ada', 'Bob']) await this.enrol(name);
    for (const who of this.people.slice(0, 2)) {
      const window = { who, keeping: await this.keeping() };
      await this.begin(window, LawnSession.start(window.keeping, who.player, CHOICE));
      this.windows.push(window);
    }
    let before = await this.look();
    for (let step = 0; step < steps; step++) {
      const [window, name] = [this.pick(this.windows), this.pick(STEP_NAMES)];
      const held = this.windows.map(({ lawn }) => ({ id: lawn.id, moves: JSON.parse(writeSave(lawn.game)).moves }));
      this.log.push(`${this.windows.indexOf(window)}:${name}`);
      const allowed = { movers: [window], ...(await STEPS[name](window, this)) };
      for (const { lawn, attempt } of allowed.movers) {
        await lawn.kept();
        this.attemptOf.set(lawn.id, attempt);
      }
      const seen = held.filter((_, index) => allowed.movers.includes(this.windows[index]));
      const after = await this.look();
      this.checkHistory(before, after, allowed);
      await this.checkCounts();
      await this.checkNothingReplaced(before, after, { seen, ...allowed });
      before = after;
    }
  }

  pick(items) {
    return items.length > 0 ? pick(this.random, items) : undefined;
  }

  async keeping() {
    return { store: await this.open(), onTrouble: (problem) => expect.unreachable(problem.code) };
  }

  async enrol(name) {
    this.people.push(person(await this.store.enrolPlayer(name)));
  }

  get present() {
    return this.people.filter(({ isRemoved }) => !isRemoved);
  }

  newAttempt(owner, counts) {
    this.attempts.push({ owner, counts });
    return this.attempts.at(-1);
  }

  async begin(window, lawn, attempt = this.newAttempt(window.who, lawn.purpose === 'record')) {
    Object.assign(window, { lawn, attempt });
    await lawn.kept();
    this.attemptOf.set(lawn.id, attempt).set(lawn.attemptId, attempt);
  }

  /** After a move: a game that is over must be in its owner's history, move for move. */
  async moved({ lawn, attempt }, { ok }) {
    await lawn.kept();
    if (!ok || lawn.state.status === 'playing' || attempt.owner.isRemoved) return {};
    if (!attempt.best || rankOf(lawn.verdict) < rankOf(attempt.best)) attempt.best = lawn.verdict;
    const kept = await this.store.getEnding(lawn.endingId);
    this.expect(kept).toMatchObject({ player: attempt.owner.name, moves: lawn.movesPlayed().map(formatMove) });
    return {};
  }

  async atMatch(window) {
    if (window.match?.match.status === 'playing') return;
    window.match = await MatchSession.start(window.keeping, window.who.player, MATCH);
  }

  /** A throw counts unless its window has said that it was not played. */
  async throwIn({ match, who }) {
    const round = match.play(this.pick(['rock', 'paper'])).value;
    await match.kept();
    if (match.hasTakenBack(round)) return;
    who.throws++;
    if (match.match.status !== 'playing') who.matches.add(match.attemptId);
  }

  expect(value, check = 'the step') {
    return expect(value, `${check}, after ${this.log.join(' ')}`);
  }

  /** All that is stored, as `{owner, …}` by id. */
  async look() {
    const { store } = this;
    const [endings, games, saves] = [new Map(), new Map(), new Map()];
    for (const owner of this.present) {
      for (const { id } of await store.listEndings(owner.player))
        endings.set(id, { ...(await store.getEnding(id)), player: null, owner });
      for (const { id } of await store.listGames(owner.player)) games.set(id, { ...(await store.getGame(id)), owner });
      for (const { name } of await store.listSaves(owner.player)) {
        saves.set(`${owner.player?.id} ${name}`, { owner, name, text: await store.getSave(owner.player, name) });
      }
    }
    return { endings, games, saves };
  }

  checkHistory(before, after, { deleted, forgotten, heir }) {
    const check = (value) => this.expect(value, 'history');
    for (const [id, { owner, ...ending }] of before.endings) {
      const { owner: ownerNow, ...now } = after.endings.get(id) ?? {};
      if (id === deleted || owner.isRemoved) check(ownerNow).toBeUndefined();
      else {
        const isErased = owner === forgotten && ending.kind === 'rps';
        check(now).toEqual(isErased ? { ...ending, moves: ending.moves.map(resultOf) } : ending);
        check(ownerNow).toBe(owner === this.guest ? (heir ?? owner) : owner);
      }
    }
  }

  async checkCounts() {
    const check = (value) => this.expect(value, 'counts');
    const { store } = this;
    const named = this.present.filter(({ player }) => player);
    check((await store.listPlayers()).sort()).toEqual(named.map(({ name }) => name).sort());
    for (const who of this.present) {
      const results = await store.listResults(who.player);
      const earned = this.attempts.filter(({ owner, counts, best }) => owner === who && counts && best);
      check(
        results
          .filter(({ kind }) => kind === 'lawn')
          .map(rankOf)
          .sort(),
      ).toEqual(earned.map(({ best }) => rankOf(best)).sort());
      if (!who.player) continue;
      check(results.filter(({ kind }) => kind === 'rps')).toHaveLength(who.matches.size);
      check((await store.lifetimeTally(who.player)).rounds).toBe(who.throws);
    }
  }

  async checkNothingReplaced(before, after, { seen, agreedTo, heir }) {
    const check = (value) => this.expect(value, 'replaced');
    const savesNow = [...after.saves.values()];
    for (const [key, { owner, name, text }] of before.saves) {
      if (owner.isRemoved || (owner === agreedTo?.owner && name === agreedTo.name)) continue;
      const now =
        heir && owner === this.guest
          ? savesNow.find((save) => save.owner === heir && save.text === text)
          : after.saves.get(key);
      const [old, current] = [text, now?.text ?? '{}'].map((json) => JSON.parse(json));
      check(current.id === old.id && startsWith(current.moves, old.moves) && current.position >= old.position).toBe(
        true,
      );
    }
    for (const [id, { kind, owner, moves }] of before.games) {
      // A window may undo its own moves and make others, but only moves that it has seen.
      const isOwnDoing = seen.some((game) => game.id === id && startsWith(game.moves, moves));
      if (kind === 'rps' || owner.isRemoved || isOwnDoing) continue;
      const now = await this.store.getGame(id);
      check(startsWith(now?.moves ?? [], moves)).toBe(true);
    }
  }
}

function resultOf(move) {
  const [player, computer] = move.split(' ');
  return computer ? outcome(player, computer) : move;
}
