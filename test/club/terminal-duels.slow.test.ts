import { describe, expect, test } from 'vitest';
import { newId } from '../../src/core/ids.ts';
import { must, playRounds, seatedDuel, startClub } from '../support/club.ts';
import { computer } from '../support/computer.ts';
import { idIn, joined } from './terminal.ts';

async function withAda() {
  const club = await startClub();
  return { club, ada: await joined(club.url, 'Ada'), bob: await club.member('Bob') };
}

/** Ada at a terminal, in a duel that Bob has made. */
async function adaSeated(rules = {}) {
  const { club, ada, bob } = await withAda();
  const id = newId();
  await must(bob.createDuel({ id, mode: 'extra', bestOf: 1, pace: 'live', ...rules }));
  const person = ada.sitDown(['club', 'duel', `${club.url}#/club/duel/${id}`]);
  await person.sees('Round 1');
  return { club, ada, bob, id, person };
}

describe('a script', () => {
  test('gets the link at once, and each throw is answered when its round is decided', async () => {
    const { ada, club } = await withAda();
    const [made, ...rest] = await ada.json(['club', 'duel', '--mode', 'regular']);
    expect(rest).toEqual([]);
    expect(made).toMatchObject({
      ok: true,
      link: expect.stringContaining(`${club.url}#/club/duel/`),
      state: { status: 'playing', rounds: 0, wins: 0, draws: 0, losses: 0, last: null },
    });

    const guest = computer();
    const [adas, guests] = await Promise.all([
      ada.json(['club', 'duel', made.link], ['spock', 'rock', 'rules', 'rock', 'paper', 'rock']),
      guest.json(['club', 'duel', made.link, '--name', 'Cy'], ['rock', 'scissors', 'rock']),
    ]);
    expect(adas.map(({ state, error }) => error?.code ?? [state.rounds, state.status])).toEqual([
      [0, 'playing'],
      'unknown-gesture',
      [1, 'playing'],
      [1, 'playing'],
      [2, 'playing'],
      [3, 'won'],
    ]);
    expect(guests.at(-1).state).toMatchObject({
      ...{ status: 'lost', rounds: 3, wins: 0, draws: 1, losses: 2, opponent: 'Ada' },
      last: { player: 'rock', opponent: 'paper', result: 'lose' },
    });

    expect(await guest.json(['club', 'duel', made.link], ['rock'])).toMatchObject([{ state: { status: 'lost' } }]);
    expect((await guest.json(['club', 'levels']))[0].error.code).toBe('members-only');
    await joined(club.url, 'Cy', guest);
    expect(await guest.json(['club', 'rivals'])).toMatchObject([[{ name: 'Ada', won: 0, lost: 1 }]]);
  });

  test('finds its duels and whose throw it is, returns by a short id, and asks for a rematch', async () => {
    const { ada, bob } = await withAda();
    const id = idIn((await ada.club('duel', '--leisure', '--best-of', '1')).link);
    expect(await ada.club('duels')).toMatchObject([{ id, waitingFor: 'seat' }]);
    await must(bob.takeSeat({ id }));
    await must(bob.throw({ id, round: 1, gesture: 'lizard' }));
    const { stdout } = await ada.rpz(['club', 'duels']);
    expect(stdout).toMatch(new RegExp(`${id.slice(0, 6)} +Bob .* your throw, 72 h left`));
    expect(JSON.stringify([await ada.club('duels'), await ada.club('duel', id)])).not.toContain('lizard');

    expect((await ada.rpz(['club', 'duel', id.slice(0, 6)], ['rock'])).stdout).toMatch(
      /Rock crushes Lizard[\s\S]*You win the duel, 1 - 0!\nYour rating: \d+ \(\+\d+\)\nAgainst Bob: 1 won, 0 lost\n\n.*\nAda: Rock 1, .* Lizard 0, .*\nBob: Rock 0, .* Lizard 1, /,
    );
    expect(await ada.club('ratings')).toMatchObject([{ rank: 1, name: 'Ada' }, { name: 'Bob' }]);
    const rematch = await ada.club('duel', id, '--rematch');
    expect(idIn(rematch.link)).toBe((await must(bob.duel({ id }))).rematch);
  });

  test('is told what is wrong with a link', async () => {
    const { club, ada, bob } = await withAda();
    const full = `${club.url}#/club/duel/${await seatedDuel(bob, club.stranger())}`;
    const codes = [];
    for (const link of [full, full.slice(0, -3), club.url, club.ownerLink]) {
      codes.push((await ada.club('duel', link)).error.code);
    }
    expect(codes).toEqual(['seats-taken', 'no-such-duel', 'bad-link', 'bad-link']);
    expect((await ada.rpz(['club', 'duel', full, '--leisure'])).status).toBe(2);
  });
});

describe('a person', () => {
  test('sees the clock and the news, and plays a rematch', async () => {
    const { bob, id, person } = await adaSeated();
    await must(bob.throw({ id, round: 1, gesture: 'paper' }));
    await person.sees('Bob has thrown.');
    await person.answers(' s] > ', 'scissors');
    await person.sees('You win the duel, 1 - 0!');
    await person.sees('A rematch?');

    const rematch = await must(bob.rematch({ id }));
    await person.answers('Bob asks for a rematch.', 'y');
    await person.answers('Round 1', 'rock');
    await person.answers('You have thrown ✊ Rock. Waiting for Bob.', 'paper');
    await person.sees("can't be changed");
    await must(bob.resign({ id: rematch.id }));
    await person.sees('Bob resigned');
    await person.answers('Against Bob: 2 won, 0 lost', 'quit');
    await person.sees('[exit 0]');
  });

  test('throws while the club is away, and loses nothing', async () => {
    const { club, bob, id, person } = await adaSeated({ bestOf: 3 });
    await club.stop();
    await person.answers("The club isn't answering.", 'rock');
    await person.sees('will be sent as soon as');
    await club.start();
    await person.sees('You have thrown');
    await must(bob.throw({ id, round: 1, gesture: 'lizard' }, { patience: 5_000 }));
    await person.answers('Score: Ada 1 - 0 Bob', 'quit');
    await person.sees(`rpz club duel "${club.url}#/club/duel/${id}" --name Ada`);
  });

  test('is told when time has run out', async () => {
    const { club, ada, bob, id, person } = await adaSeated();
    await must(bob.throw({ id, round: 1, gesture: 'paper' }));
    await club.pass(61);
    await person.sees("You lose the duel, at 0 - 0. You didn't throw in time.");
    expect((await ada.rpz(['club', 'duels', '--finished'])).stdout).toMatch(/0 - 0 +lost. You didn't throw in time/);
  });

  test("reads each side's habits afterwards, in Italian too", async () => {
    const { club, ada, bob } = await withAda();
    const id = idIn((await ada.club('duel', '--best-of', '59', '--mode', 'regular')).link);
    await must(bob.takeSeat({ id }));
    const second = club.stranger();
    await must(second.signIn({ token: idIn((await ada.club('link')).link) }));
    await playRounds(second, bob, id, Array(30).fill(['paper', 'rock']));
    expect((await ada.rpz(['club', 'duel', id])).stdout).toMatch(/You kept a winning[\s\S]*Bob threw Rock 30/);
    expect((await ada.rpz(['club', 'duel', id, '--lang', 'it'])).stdout).toContain('Hai vinto il duello, 30 - 0!');
  });

  test('who follows a link gives a name that is free, and throws', async () => {
    const { ada } = await withAda();
    const { link } = await ada.club('duel');
    const guest = computer().sitDown(['club', 'duel', link]);
    await guest.sees('Ada challenges you');
    await guest.answers('Your name:', 'ada');
    await guest.sees('A member is already called "Ada"');
    await guest.answers('Your name:', 'Cy');
    await guest.answers('Cy against Ada', 'spock');
    await guest.sees('You have thrown 🖖 Spock');
    expect((await ada.rpz(['club', 'duel', link])).stdout).toContain('Ada against Cy (guest)');
  });
});
