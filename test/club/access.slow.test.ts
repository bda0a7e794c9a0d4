// Every route, as each sort of person. The table is written out, so that it checks the routes' own declarations.
import { expect, test } from 'vitest';
import { clubClient } from '../../src/app/club/client.ts';
import { ROUTE_NAMES } from '../../src/app/club/routes.ts';
import { newId } from '../../src/core/ids.ts';
import { codeOf, must, playRounds, seatedDuel, startClub } from '../support/club.ts';
import { firstPea, numberRunner, submission } from './samples.ts';

const OUT = 'not-signed-in';
const ANYONE = ['ok', 'ok', 'ok', 'ok', 'ok'];
const KNOWN = [OUT, OUT, 'ok', 'ok', 'ok'];
const MEMBERS = [OUT, OUT, 'members-only', 'ok', 'ok'];
const OWNER = [OUT, OUT, 'owner-only', 'owner-only', 'ok'];
const SEATED = [OUT, OUT, 'not-your-duel', 'not-your-duel', 'not-your-duel'];
const withKey = (code) => [OUT, code, code, code, code];
const authorOrOwner = (code) => [OUT, OUT, 'members-only', code, 'ok'];

/** What is asked, mostly of Ada's things; and the answers to no key, an unknown key, a guest, a member and the owner. */
const tableFor = ({ ada, duel, finished, level }) => ({
  about: [{}, ANYONE],
  health: [{}, ANYONE],
  openApi: [{}, ANYONE],
  join: [{ name: 'Eve' }, [OUT, 'wrong-invite', 'wrong-invite', 'ok', 'ok']],
  signIn: [{ token: 'a'.repeat(32) }, withKey('dead-link')],
  me: [{}, KNOWN],
  rename: [{ name: 'Ada' }, [OUT, OUT, 'members-only', 'name-taken', 'name-taken']],
  deviceLink: [{}, MEMBERS],
  myData: [{}, KNOWN],
  createDuel: [
    { id: duel, mode: 'extra', bestOf: 3, pace: 'live' },
    [OUT, OUT, 'members-only', 'id-taken', 'id-taken'],
  ],
  challenge: [{ id: duel }, ANYONE],
  takeSeat: [{ id: duel, name: 'Eve' }, withKey('seats-taken')],
  duel: [{ id: duel }, SEATED],
  throw: [{ id: duel, round: 1, gesture: 'rock' }, SEATED],
  resign: [{ id: duel }, SEATED],
  rematch: [{ id: finished }, SEATED],
  rivalry: [{ id: finished }, SEATED],
  duels: [{}, KNOWN],
  rivals: [{}, KNOWN],
  ratings: [{}, MEMBERS],
  board: [{ board: 'first-pea' }, MEMBERS],
  replay: [{ board: 'first-pea', member: ada }, [OUT, OUT, 'members-only', 'moves-withheld', 'moves-withheld']],
  sendGame: [firstPea(), MEMBERS],
  publish: [submission(), MEMBERS],
  levels: [{}, MEMBERS],
  level: [{ id: level }, MEMBERS],
  like: [{ id: level, likes: true }, MEMBERS],
  removeLevel: [{ id: level }, authorOrOwner('not-your-level')],
  enterBot: [{ file: 'bot.py', source: '1' }, MEMBERS],
  bots: [{}, MEMBERS],
  bot: [{ member: ada }, authorOrOwner('not-your-bot')],
  removeBot: [{ member: ada }, authorOrOwner('not-your-bot')],
  members: [{}, OWNER],
  invite: [{}, OWNER],
  setInvite: [{ invite: 'moss' }, OWNER],
  marks: [{}, OWNER],
  resetKey: [{ member: ada }, OWNER],
  removeMember: [{ member: ada }, OWNER],
  leave: [{}, withKey('ok')],
  signOut: [{}, withKey('ok')],
});

test('each route answers a stranger, a guest, a member and the owner as it should', async () => {
  const club = await startClub({ invite: 'moss', runner: numberRunner() });
  const [ada, bob, member, guest] = [
    await club.member('Ada'),
    await club.member('Bob'),
    await club.member('Mo'),
    club.stranger(),
  ];
  await seatedDuel(bob, guest);
  const [duel, finished] = [await seatedDuel(ada, bob), await seatedDuel(ada, bob, { bestOf: 1 })];
  await playRounds(ada, bob, finished, [['rock', 'paper']]);
  await must(ada.sendGame(firstPea()));
  await must(ada.enterBot({ file: 'ada.py', source: '2' }));
  const table = tableFor({ ada: ada.id, duel, finished, level: (await must(ada.publish(submission()))).id });
  expect(Object.keys(table).sort()).toEqual(ROUTE_NAMES.toSorted());

  const callers = [clubClient({ url: club.url }), club.stranger(), guest, member, await club.owner()];
  for (const [route, [input, expected]] of Object.entries(table)) {
    const answers = [];
    for (const caller of callers) answers.push(await codeOf(caller[route](input)));
    expect.soft(answers, route).toEqual(expected);
  }
  expect(club.logs.join()).not.toMatch(
    new RegExp([ada.key, member.key, duel, 'moss', club.ownerLink.slice(-32)].join('|')),
  );
});

test('fields that claim to be someone else, or to know the result, are ignored', async () => {
  const club = await startClub();
  const [ada, bob] = [await club.member('Ada'), await club.member('Bob')];
  const claims = {
    person: ada.id,
    person0: ada.id,
    member: ada.id,
    role: 'owner',
    seat: 0,
    winner: 0,
    won: true,
    turns: 1,
  };
  expect(await must(club.stranger().join({ name: 'Eve', ...claims }))).toMatchObject({ role: 'member' });
  const id = newId();
  await must(ada.createDuel({ id, mode: 'extra', bestOf: 1, pace: 'live', ...claims, person1: bob.id, started: 1 }));
  expect(await must(ada.challenge({ id }))).toMatchObject({ isOpen: true });
  await must(bob.takeSeat({ id }));
  await must(bob.throw({ id, round: 1, gesture: 'rock', ...claims }));
  expect(await must(ada.duel({ id }))).toMatchObject({ thrown: null, rivalHasThrown: true, status: 'playing' });
  expect(await must(bob.sendGame({ ...firstPea(), ...claims }))).not.toMatchObject({ turns: 1 });
  expect((await must(ada.board({ board: 'first-pea' }))).rows).toMatchObject([{ name: 'Bob' }]);
});

test('the OpenAPI document has every route, with what checks its input', async () => {
  const { paths } = await must((await startClub()).stranger().openApi());
  const operations = Object.values(paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(ROUTE_NAMES.toSorted());
  const { parameters, requestBody, security } = paths['/duels/{id}/throws'].post;
  expect(parameters).toMatchObject([{ name: 'id', in: 'path', required: true }]);
  expect(security).toEqual([{ key: [] }]);
  expect(requestBody.content['application/json'].schema).toMatchObject({
    required: ['round', 'gesture'],
    properties: { round: { minimum: 1 }, gesture: { enum: ['rock', 'paper', 'scissors', 'lizard', 'spock'] } },
  });
});
