// What a player may do in a window, and what the model then expects.
import { bringGuestAlong } from '../../../src/app/guest.ts';
import { LawnSession } from '../../../src/app/lawn-session.ts';
import { MatchSession } from '../../../src/app/match-session.ts';
import { namedSlot, readNamedSave, saveGame } from '../../../src/app/saves.ts';
import { parseLevel } from '../../../src/lawn/level/parse.ts';
import { parseMove } from '../../../src/lawn/moves.ts';
import { parseSave, writeSave } from '../../../src/lawn/save.ts';

/** Lost in three turns, unless a Peashooter comes in the first two. */
const LEVEL = parseLevel(
  `<LevelInfo name="Doorstep" sun="300" mowers=""><Zombie type="basic" x="1" y="2" health="3"/></LevelInfo>`,
);
export const CHOICE = { level: LEVEL.value, source: { kind: 'file', id: 'doorstep' }, seed: 's' };
const MOVES = ['skip', 'skip', 'place peashooter 0 2', 'place sunflower 0 0'].map((text) => parseMove(text).value);

/** Each takes a window and the model, and may give what the checks are to allow. */
export const STEPS = {
  play: (window, model) => model.moved(window, window.lawn.play(model.pick(MOVES))),
  async playInBoth(_, model) {
    const moves = model.windows.map(({ lawn }) => lawn.play(model.pick(MOVES)));
    await Promise.all(model.windows.map((window, index) => model.moved(window, moves[index])));
    return { movers: model.windows };
  },
  undo: (window, model) => model.moved(window, window.lawn.undo()),
  redo: (window, model) => model.moved(window, window.lawn.redo()),
  restart: (window, model) => model.moved(window, window.lawn.restart()),
  again: (window, model) => model.begin(window, window.lawn.again(window.who.player)),
  playTest: (window, model) =>
    model.begin(window, LawnSession.start(window.keeping, window.who.player, CHOICE, 'play-test')),

  async save({ keeping, lawn, attempt, who }, model) {
    const name = model.pick(['one', 'two']);
    const slot = namedSlot(keeping.store, who.player, name).value;
    const isAsked = !(await saveGame(slot, lawn.game, { overwrite: false })).ok;
    const agrees = isAsked && model.pick([true, false]);
    if (agrees) await saveGame(slot, lawn.game, { overwrite: true });
    model.attemptOf.set(writeSave(lawn.game), attempt);
    return { agreedTo: agrees ? { owner: who, name } : undefined };
  },

  async load(window, model) {
    const { keeping, who } = window;
    const save = model.pick(await keeping.store.listSaves(who.player));
    if (!save) return;
    const attempt = model.attemptOf.get(await keeping.store.getSave(who.player, save.name));
    const saved = (await readNamedSave(keeping.store, who.player, save.name)).value;
    const lawn = await LawnSession.load(keeping, saved, who.player);
    if (attempt.owner === who) return model.begin(window, lawn, attempt);
    // The guest saved it and then gave it to a player. From the save it goes on as another attempt, always the same.
    const earlier = model.attemptOf.get(lawn.attemptId);
    await model.begin(window, lawn, earlier?.owner === who ? earlier : undefined);
  },

  saveFile({ lawn, attempt, who }, model) {
    if (who.player && attempt.owner === who && lawn.canUndo) model.files.push({ text: writeSave(lawn.game), attempt });
  },

  /** Another player's file earns nothing. */
  async loadFile(window, model) {
    const { keeping, who } = window;
    const file = model.pick(model.files);
    if (!file || who.isRemoved) return;
    const saved = parseSave(file.text, 'file').value;
    // Once its owner is gone, a file goes by the name in it.
    if (file.attempt.owner !== who && saved.player === who.name) return;
    const lawn = await LawnSession.load(keeping, saved, who.player);
    await model.begin(window, lawn, file.attempt.owner === who ? file.attempt : model.newAttempt(who, false));
  },

  /** The program is started anew, and goes on with one of the player's games, which the other window may have open. */
  async reopen(window, model) {
    const keeping = await model.keeping();
    const summary = model.pick(await keeping.store.listGames(window.who.player));
    const stored = summary && (await keeping.store.getGame(summary.id));
    window.keeping = keeping;
    if (stored?.kind === 'rps') window.match = (await MatchSession.resume(keeping, stored)).value;
    else if (stored)
      await model.begin(window, LawnSession.resume(keeping, stored).value, model.attemptOf.get(stored.id));
  },

  /** The window opens what the other has open, as a duplicated tab does. */
  async duplicate(window, model) {
    const { who, lawn, attempt, match } = model.windows.find((other) => other !== window);
    const { keeping } = window;
    const [game, duel] = await Promise.all([lawn, match].map((open) => open && keeping.store.getGame(open.id)));
    if (!game || attempt.owner !== who) return;
    window.who = who;
    window.match = duel ? (await MatchSession.resume(keeping, duel)).value : undefined;
    await model.begin(window, LawnSession.resume(keeping, game).value, attempt);
  },

  async switchPlayer(window, model) {
    const { lawn, attempt } = window;
    const who = model.pick(model.present);
    if (who === window.who) return;
    Object.assign(window, { who, match: undefined });
    const passed = await lawn.passTo(who.player);
    if (passed !== lawn) return model.begin(window, passed);
    const isFreeToGo = attempt.owner === model.guest && !(attempt.counts && attempt.best);
    model.expect(attempt.owner === who || isFreeToGo).toBe(true);
    attempt.owner = who;
  },

  async throw(window, model) {
    await model.atMatch(window);
    await model.throwIn(window);
  },

  async throwInBoth(_, model) {
    for (const window of model.windows) await model.atMatch(window);
    await Promise.all(model.windows.map((window) => model.throwIn(window)));
  },

  async rename({ keeping, who }, model) {
    if (!who.player || who.isRemoved) return;
    const name = `Name ${model.log.length}`;
    model.expect(await keeping.store.renamePlayer(who.name, name)).toBe('renamed');
    who.name = name;
  },

  /** Someone else takes the name at once. */
  async remove({ keeping }, model) {
    const who = model.pick(model.present.filter(({ player }) => player));
    await keeping.store.removePlayer(who.name);
    who.isRemoved = true;
    // A guest's window that never heard of the handing over goes on, as the guest's.
    const orphans = model.windows.filter(({ lawn, attempt }) => lawn.player === null && attempt.owner === who);
    const anew = new Map(orphans.map(({ attempt }) => [attempt, model.newAttempt(model.guest, attempt.counts)]));
    for (const window of orphans) window.attempt = anew.get(window.attempt);
    await model.enrol(who.name);
  },

  async forget({ keeping, who, match }) {
    await (match ? match.forget() : keeping.store.forgetThrows(who.player));
    return { forgotten: who };
  },

  async delete({ keeping, who }, model) {
    const deleted = model.pick(await keeping.store.listEndings(who.player))?.id;
    if (deleted) await keeping.store.deleteEnding(deleted);
    return { deleted };
  },

  async adoptGuest({ keeping, who }, model) {
    // A match of the guest's that is open elsewhere is its session's to follow, and has its own tests.
    if (!who.player || who.isRemoved || (await keeping.store.listGames(null)).some(({ kind }) => kind === 'rps'))
      return;
    await bringGuestAlong(keeping.store, who.player);
    for (const attempt of model.attempts) if (attempt.owner === model.guest) attempt.owner = who;
    return { heir: who };
  },
};

const WEIGHTS = {
  play: 10,
  playInBoth: 3,
  undo: 3,
  save: 3,
  load: 3,
  duplicate: 3,
  throw: 2,
  throwInBoth: 2,
  switchPlayer: 2,
  reopen: 2,
};
export const STEP_NAMES = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
