// A match at a real terminal, while other windows change it and its player.
import { expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

async function atMatch(pc, name, ...flags) {
  const terminal = pc.sitDown(['rps', '--free', '--mode', 'regular', ...flags]);
  await terminal.answers('Your name', name);
  return terminal;
}

test('a throw at a seal that another window has opened is not played', async () => {
  const pc = computer();
  const terminal = await atMatch(pc, 'Ada');
  await terminal.answers('Round 1.', 'rock');
  await terminal.sees('Round 2.');
  const { seal } = (await pc.json(['rps', '--name', 'Ada', '--continue'], ['rock'])).at(-1).state;
  await terminal.answers('> ', 'paper');
  await terminal.sees('Another window has played since');
  await terminal.answers(`Round 3. The computer has chosen: seal ${seal.slice(0, 8)}`, 'rock');
  await terminal.answers('Round 4.', 'stats');
  await terminal.sees('All the rounds that Ada has played\nRounds 3 ');
});

test('a rename is followed, and after a removal the guest starts afresh', async () => {
  const pc = computer();
  const terminal = await atMatch(pc, 'Oldname');
  await terminal.answers('Round 1.', 'rock');
  await terminal.sees('Round 2.');
  await pc.rpz(['player', 'rename', 'Oldname', 'Newname']);
  await terminal.answers('> ', 'rock');
  await terminal.sees('Score: Newname');
  await pc.rpz(['player', 'remove', 'Newname', '--yes']);
  await terminal.answers('Round 3.', 'rock');
  await terminal.sees('Newname has been removed');
  await terminal.sees('Guest against Random');
  expect(await pc.json(['player', 'Newname'])).toMatchObject([{ error: { code: 'no-such-player' } }]);
});

test("the guest's match goes on under a name; in a pipe a name starts a new one", async () => {
  const pc = computer();
  const terminal = await atMatch(pc, '');
  for (const round of [1, 2, 3, 4]) await terminal.answers(`Round ${round}.`, 'rock');
  await terminal.answers('Round 5.', 'player Ada');
  await terminal.sees('Ada against Random');
  await terminal.answers('Round 5.', 'player Bob');
  await terminal.answers('Round 1.', 'player Ada');
  await terminal.answers('Round 1.', 'stats');
  await terminal.sees('This sitting\nRounds 4 ');
  await terminal.sees('All the rounds that Ada has played\nRounds 4 ');

  const piped = await pc.json(['rps', '--free'], ['rock', 'player Cy']);
  expect(piped.at(-1).state).toMatchObject({ player: 'Cy', rounds: 0 });
});

test('forget reaches the open match, which goes on with its score and seal, even after a break', async () => {
  const pc = computer();
  const lines = [...Array(20).fill('rock'), 'forget', 'habits'];
  const [before, , habits] = (await pc.json(['rps', '--name', 'Ada', '--free'], lines)).slice(-3);
  expect(habits).toMatchObject({ reading: { kind: 'too-little', rounds: 0 }, state: before.state });
  const resumed = await pc.rpz(['rps', '--name', 'Ada', '--continue'], ['habits']);
  expect(resumed.stdout).toMatch(/Round 21\..*you have played 0/s);
});

test('a finished match is replayed with its proofs, or with only its score once it is forgotten', async () => {
  const pc = computer();
  const { state } = (await pc.json(['rps', '--name', 'Ada', '--seed', 's'], Array(50).fill('rock'))).at(-1);
  const [[{ id }]] = await pc.json(['history', '--name', 'Ada']);
  const replay = async () => (await pc.rpz(['history', id, '--name', 'Ada'])).stdout;
  const ending = `Score: Ada ${state.wins} - ${state.losses} Computer\n\nYou`;
  expect(await replay()).toContain(`Seal opened: ${state.last.computer}:${state.last.nonce}\n${ending}`);
  await pc.json(['rps', '--name', 'Ada'], ['forget']);
  expect(await replay()).toContain(ending);
  expect(await replay()).not.toMatch(/You: |Seal/);
});
