import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MatchSession } from '../../src/app/match-session.ts';
import { explain } from '../../src/rps/sentences.ts';
import { expectAccessible, openPage, SCREEN_SIZES, startServer } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';
import {
  button,
  eventually,
  openMatch,
  overflowsSideways,
  peeking,
  scoreOf,
  serveWithStore,
  textOf,
} from './rps-support.ts';

const ANIMATED = { reducedMotion: 'no-preference' };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const roundsShown = (page) => page.locator('.duel-history li').count();

async function openSetup(options = {}) {
  const served = await serveWithStore();
  const page = await openPage(`${served.url}#/rps`, options);
  return { ...served, page, ...peeking(page, served.store) };
}

describe('setting a match up', () => {
  it('takes one click for a best of 3 against the random opponent, and a double click throws nothing', async () => {
    const { page, stored } = await openSetup();
    await button(page, 'Play').click();
    const spock = await button(page, 'Spock').boundingBox();
    await page.mouse.move(spock.x + 20, spock.y + 20);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await roundsShown(page)).toBe(0);
    const { player, setup } = await stored();
    expect([player, JSON.parse(setup)]).toEqual([null, { mode: 'extra', bestOf: 3, opponent: 'random' }]);
  });

  it('takes a name, an opponent, a mode and any odd length, and names what is wrong with them', async () => {
    const { page, stored } = await openSetup();
    await page.getByRole('radio', { name: /Rookie/ }).check();
    await page.getByRole('radio', { name: /Regular/ }).check();
    await page.getByRole('radio', { name: 'Other' }).check();
    for (const typed of ['4', '1001', '', '2.5', '1e1', '-3']) {
      await page.getByLabel('Best of how many?').fill(typed);
      await page.keyboard.press('Enter');
      expect(await page.getByRole('alert').innerText()).toBe('Give an odd number from 1 to 999.');
    }
    await page.getByLabel('Best of how many?').fill('999');
    await page.getByLabel('Your name').fill('x'.repeat(41));
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toBe('A name has 1 to 40 characters.');
    await expectAccessible(page);

    await page.getByLabel('Your name').fill(' <b>Al</b> ');
    await page.keyboard.press('Enter');
    expect(await textOf(page, '.duel-scoreboard')).toBe('<b>Al</b> 0 – 0 Best of 999 Rookie');
    expect(await page.locator('.duel-throws button').count()).toBe(3);
    await page.keyboard.press('4');
    expect(await roundsShown(page)).toBe(0);
    expect((await stored()).player).toBe('<b>Al</b>');
  });

  it('has the same choices after a reload, even with no match begun', async () => {
    const { page } = await openSetup();
    const choices = [/Mindreader/, /Regular/, 'Other'].map((name) => page.getByRole('radio', { name }));
    for (const choice of choices) await choice.check();
    await page.getByLabel('Best of how many?').fill('7');
    await page.reload();
    await eventually(() => Promise.all(choices.map((choice) => choice.isChecked()))).toEqual([true, true, true]);
    expect(await page.getByLabel('Best of how many?').inputValue()).toBe('7');
  });
});

describe('a match', () => {
  it('goes on after win, win, lose, draw in a best of 5, and tells each round', async () => {
    const { page, play, stored } = await openMatch({ bestOf: 5 });
    await play('win', 'win', 'lose');
    const [mine, theirs] = (await stored()).moves.at(-1).split(' ');
    expect(await textOf(page, '.duel-call')).toBe(`${explain(mine, theirs)} You lose the round.`);
    expect(await page.locator('.duel-arrow.duel-lit').getAttribute('data-rule')).toBe(`${theirs} ${mine}`);
    expect(await textOf(page, '.duel-sentences [aria-current=true]')).toBe(explain(mine, theirs));
    expect(await page.locator('#announcer').textContent()).toContain(
      `${explain(mine, theirs)}. You lose the round. Score: Ada 2 - 1 Computer`,
    );

    await play('draw');
    expect(await page.locator('.duel-arrow.duel-lit').count()).toBe(0);
    expect(await scoreOf(page)).toBe('2-1');
    expect(await textOf(page, '.tally')).toBe('Rounds 4 Wins 2 50% Draws 1 25% Losses 1 25%');
    expect(await page.locator('.duel-history-row .grow').allTextContents()).toEqual(['Draw', 'Loss', 'Win', 'Win']);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('records a win before showing it, and plays again in the same sitting', async () => {
    const { page, play, store, buttonFor } = await openMatch();
    await play('win');
    const held = [];
    await page.route('**/recordEnding', (route) => held.push(route), { times: 1 });
    await (await buttonFor('win')).click();
    await eventually(() => held.length).toBe(1);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await held[0].continue();
    const victory = page.getByRole('dialog', { name: 'Victory!' });
    await victory.getByText('Too little to go on').waitFor();
    expect(await store.leaderboard({ game: 'rps' })).toMatchObject([{ name: 'Ada', won: 1 }]);

    await button(victory, 'Play again').dblclick();
    await eventually(() => scoreOf(page)).toBe('0-0');
    await play('lose', 'lose');
    await page.getByRole('dialog', { name: 'Defeat' }).getByText('You lose the match, 0 - 2.').waitFor();
    expect(await store.leaderboard({ game: 'rps' })).toMatchObject([{ won: 1, played: 2 }]);
    await page.reload();
    expect(await textOf(page, '.tally')).toBe('Rounds 4 Wins 2 50% Draws 0 0% Losses 2 50%');
  });

  it('counts a double click once, and lets any later input cut the shake short', async () => {
    const { page } = await openMatch({ bestOf: null }, ANIMATED);
    const phase = () => page.locator('.duel-stage').getAttribute('data-phase');
    // From here on no timer fires by itself.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const rock = await button(page, 'Rock').boundingBox();
    await page.mouse.dblclick(rock.x + 20, rock.y + 20);
    expect([await phase(), await roundsShown(page)]).toEqual(['shake', 0]);
    await page.keyboard.press('2');
    expect([await phase(), await roundsShown(page)]).toEqual(['shake', 1]);
    await page.keyboard.press('Shift');
    expect(await phase()).not.toBe('shake');
    expect(await roundsShown(page)).toBe(2);
    await page.keyboard.press('3');
    await page.clock.runFor(1000);
    expect(await roundsShown(page)).toBe(3);
  });

  it('has no shake and no animation for a player who asks for less motion', async () => {
    const { page } = await openMatch();
    await page.keyboard.press('1');
    expect(await roundsShown(page)).toBe(1);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  it('draws one page of a history of thousands, and reaches the rest', async () => {
    const { page } = await openMatch({ player: null, bestOf: null, throws: Array(5000).fill('rock') });
    const first = () => textOf(page, '.duel-history li:first-child .soft');
    expect([await first(), await roundsShown(page)]).toEqual(['5,000', 25]);
    await button(page, 'Older').click();
    expect(await first()).toBe('4,975');
    await page.keyboard.press('1');
    expect([await first(), await roundsShown(page)]).toEqual(['5,001', 25]);
    await page.keyboard.press('h');
    const points = await page.locator('.duel-plot polyline').first().getAttribute('points');
    expect(points.split(' ').length).toBeLessThanOrEqual(401);
    expect(points).toMatch(/ 5001,-?\d+$/);
  });
});

describe('the seal', () => {
  it('gives nothing away before the round, and is proved after it', async () => {
    const { page, sealed } = await openMatch({ bestOf: null });
    const { gesture, nonce } = await sealed();
    const seal = sha256(`${gesture}:${nonce}`);
    await button(page, `Seal ${seal.slice(0, 8)}`).click();
    await page.getByRole('dialog').getByText(seal).waitFor();
    expect(await page.content()).not.toContain(nonce);
    await page.keyboard.press('Escape');

    await button(page, 'Paper').click();
    await button(page, 'Check last seal').click();
    await button(page, 'Seal is good').waitFor();
    await page.reload();
    await page.getByRole('button', { name: /^Round 1\./ }).click();
    const proof = await textOf(page, '.duel-proof');
    for (const part of ['round 1 was fair', seal, `printf '${gesture}:${nonce}' | sha256sum`]) {
      expect(proof).toContain(part);
    }
  });

  it('leaves the page the same whichever gesture is sealed, and catches a round that was altered', async () => {
    const { page, store, stored, play } = await openMatch({ bestOf: null });
    const markupWith = async (gesture) => {
      await store.putGame({ ...(await stored()), head: JSON.stringify({ sealed: { gesture, nonce: '00' } }) });
      await page.reload();
      return (await page.locator('.duel').innerHTML()).replace(sha256(`${gesture}:00`).slice(0, 8), '');
    };
    expect(await markupWith('lizard')).toBe(await markupWith('rock'));

    await play('draw');
    await store.putGame({ ...(await stored()), moves: ['rock paper 00'] });
    await page.reload();
    await button(page, 'Check last seal').click();
    expect(await page.locator('#announcer').textContent()).toContain('does not match Paper in round 1');
  });
});

describe('keeping a match', () => {
  it('has the same match, score and seal after a reload, and after starting another', async () => {
    const { page, play } = await openMatch({ bestOf: 9 });
    await play('win', 'lose', 'win');
    const look = async () => [page.url(), await textOf(page, '.duel-arena'), await textOf(page, '.tally')];
    const before = await look();
    await page.reload();
    expect(await look()).toEqual(before);

    await page.getByRole('link', { name: 'New match' }).click();
    await button(page, 'Play').click();
    await page.getByRole('link', { name: 'New match' }).click();
    await page.getByRole('link', { name: 'Continue Random, 3 rounds' }).click();
    await page.locator('.duel').waitFor();
    expect(await look()).toEqual(before);

    await page.goBack();
    await button(page, 'Delete: Random, 3 rounds').click();
    await button(page, 'Delete').click();
    await page.getByText('Unfinished matches').waitFor({ state: 'detached' });
    await page.goForward();
    await page.getByText('There is no such match').waitFor();
  });

  it('continues a match from the terminal, and hands it back', async () => {
    const { home, json } = realComputer();
    const begun = ['rps', '--best-of', '9', '--seed', 'x'];
    const { state } = json(begun, ['rock', 'spock']).at(-1);
    const { url } = await startServer({ home });
    const page = await openPage(url);
    await page.getByRole('link', { name: 'Continue (2 rounds)' }).click();
    await button(page, `Seal ${state.seal.slice(0, 8)}`).waitFor();
    expect(await scoreOf(page)).toBe(`${state.wins}-${state.losses}`);
    await page.keyboard.press('c');
    expect(await page.locator('#announcer').textContent()).toContain('Compare it with the one that you were shown');

    await button(page, 'Lizard').click();
    const resumed = () => json(['rps', '--continue']).at(-1).state;
    await eventually(resumed).toMatchObject({ rounds: 3, last: { player: 'lizard' } });
  });

  it('is one match in two tabs, and takes back a throw from a tab that had not heard', async () => {
    const { page, play, store, stored } = await openMatch({ bestOf: null, throws: Array(15).fill('rock') });
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.locator('.duel-throws').waitFor();
    await button(page, 'Rock').click();
    await eventually(() => roundsShown(second)).toBe(16);
    await button(second, 'Rock').click();
    await eventually(() => roundsShown(page)).toBe(17);
    await button(page, 'How it read you').click();
    await eventually(() => textOf(page, '.duel-habits')).toContain('Rock 17 times in 17');
    await page.keyboard.press('Escape');
    await second.close();

    // The terminal tells no tab of its rounds.
    const elsewhere = (await MatchSession.resume({ store }, await stored())).value;
    await page.route(
      '**/changeGame',
      async (route) => {
        elsewhere.play('paper');
        await elsewhere.kept();
        await route.continue();
      },
      { times: 1 },
    );
    await page.keyboard.press('5');
    await page.locator('.toast').getByText('Another window has played since').waitFor();
    await page.getByRole('button', { name: /^Round 18\. You: Paper/ }).waitFor();
    await play('win');
    expect(await store.listGames('Ada')).toMatchObject([{ played: 19 }]);
  });

  it('goes on under the name that the guest gives, then under a new name, and ends with a removal', async () => {
    const { page, url, store } = await openMatch({ player: null, bestOf: null, throws: Array(4).fill('rock') });
    await page.getByRole('button', { name: /Switch player/ }).click();
    await page.getByLabel('Your name').fill('Oldname');
    await page.keyboard.press('Enter');
    await eventually(() => textOf(page, '.duel-scoreboard')).toMatch(/^Oldname/);
    expect([await roundsShown(page), (await store.lifetimeTally('Oldname')).rounds]).toEqual([4, 4]);

    const second = await page.context().newPage();
    await second.goto(`${url}#/leaderboard/rps?player=Oldname`);
    await button(second, 'Rename').click();
    await second.getByLabel('New name').fill('Newname');
    await second.keyboard.press('Enter');
    await eventually(() => textOf(page, '.duel-scoreboard')).toMatch(/^Newname/);
    await second.close();

    await store.removePlayer('Newname');
    await page.keyboard.press('1');
    await page.getByRole('alert').getByText('Newname has been removed').waitFor();
    await button(page, 'New match for Guest').click();
    await eventually(() => textOf(page, '.duel-scoreboard')).toMatch(/^Guest 0/);
    expect(await store.listPlayers()).toEqual([]);
  });

  it('is replayed from the history once it is finished', async () => {
    const { page, url, play } = await openMatch();
    await play('win', 'lose', 'win');
    await page.getByRole('dialog', { name: 'Victory!' }).waitFor();
    await page.goto(`${url}#/history`);
    await page.getByRole('button', { name: /^Watch/ }).click();
    await button(page, 'Next round').click();
    await eventually(() => textOf(page, '.duel-call')).toContain('You win the round');
    await button(page, 'To the end').click();
    expect([await scoreOf(page), await roundsShown(page)]).toEqual(['2-1', 3]);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Round 2\./ }).click();
    await page.getByText('round 2 was fair').waitFor();
  });

  it('plays on while the server is away, and keeps the rounds when it is back', async () => {
    const { page, stop, home, port, stored } = await openMatch({ bestOf: null }, { expectedErrors: /Failed to load/ });
    await stop();
    for (const key of '123') await page.keyboard.press(key);
    expect(await roundsShown(page)).toBe(3);
    await startServer({ home, port });
    await eventually(async () => (await stored()).played).toBe(3);
  });

  it('stays where Back leads, even before the new match has been painted', async () => {
    const { page } = await openMatch({ bestOf: 9, throws: ['rock'] });
    const first = page.url();
    await page.getByRole('button', { name: /Switch player/ }).click();
    await page.getByLabel('Your name').fill('Bob');
    await page.keyboard.press('Enter');
    await button(page, 'New match for Bob').waitFor();
    await page.evaluate(() => {
      // Holds back whatever waits for a paint, as a busy phone does.
      const { setTimeout: later } = window;
      window.setTimeout = (work, delay = 0) => later(work, delay + 300);
      const watcher = new MutationObserver(() => {
        if (!document.querySelector('.duel-scoreboard')) return;
        watcher.disconnect();
        history.back();
        later(() => document.body.classList.add('settled'), 1000);
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await button(page, 'New match for Bob').click();
    await page.locator('body.settled').waitFor();
    expect(page.url()).toBe(first);
  });

  it("never puts one player's rounds on another's record", async () => {
    const { page, stored } = await openMatch({ bestOf: 9, throws: ['rock'] });
    await page.getByRole('button', { name: /Switch player/ }).click();
    await page.getByLabel('Your name').fill('Bob');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'This match belongs to Ada' }).waitFor();
    await button(page, 'New match for Bob').click();
    expect(await textOf(page, '.duel-scoreboard')).toBe('Bob 0 – 0 Best of 9 Random');
    await page.goBack();
    await button(page, 'Continue as Ada').click();
    await eventually(() => roundsShown(page)).toBe(1);
    expect((await stored()).player).toBe('Ada');
  });
});

describe('how it read you', () => {
  it('tells habits from earlier matches until it is made to forget, and the lifetime stays', async () => {
    const { page, store } = await openMatch({ opponent: 'mindreader', bestOf: null, throws: Array(30).fill('rock') });
    await page.getByRole('link', { name: 'New match' }).click();
    await button(page, 'Play').click();
    await button(page, 'Rock').click();
    await button(page, 'How it read you').click();
    await eventually(() => textOf(page, '.duel-habits')).toMatch(/(\d\d) times in \1 \(by chance: \d\)/);
    await button(page, 'Make it forget me').click();
    await button(page, 'Forget').click();
    await page.getByText('it takes 12 rounds, and you have played 0.').waitFor();
    expect(await store.recallRounds('Ada', 'extra', 100)).toEqual([]);

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Round 1\. The throws are forgotten/ }).waitFor();
    expect(await textOf(page, '.tally')).toMatch(/^Rounds 1 /);
    await page.getByRole('radio', { name: 'Lifetime' }).check();
    await eventually(() => textOf(page, '.tally')).toMatch(/^Rounds 31 /);
  });
});

describe('every way of playing', () => {
  it('plays a match and begins the next by keyboard alone', async () => {
    const { page, play } = await openSetup();
    const tabTo = async (target) => {
      await target.waitFor();
      for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press('Tab');
      }
    };
    await tabTo(page.getByRole('radio', { name: '3', exact: true }));
    await page.keyboard.press('ArrowRight');
    await tabTo(button(page, 'Play'));
    await page.keyboard.press('Enter');
    await page.getByText('Best of 5').waitFor();
    await play('win', 'win', 'win');
    await page.getByRole('dialog', { name: 'Victory!' }).waitFor();
    await page.keyboard.press('Enter');
    await eventually(() => scoreOf(page)).toBe('0-0');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: /^Round 1\. You: Rock\./ }).waitFor();
  });

  it.each([
    ['desktop', 'light', 'en-GB'],
    ['phone', 'dark', 'it-IT'],
    ['sideways', 'light', 'it-IT'],
  ])('fits the %s screen and satisfies axe, by touch (%s, %s)', async (size, colorScheme, locale) => {
    const viewport = SCREEN_SIZES[size];
    const options = { viewport, colorScheme, locale, hasTouch: true };
    const { page, buttonFor } = await openMatch({ player: '世'.repeat(40) }, options);
    const check = async (...inView) => {
      for (const selector of inView) {
        const { y, height } = await page.locator(selector).boundingBox();
        expect(y >= 0 && y + height <= viewport.height, selector).toBe(true);
      }
      expect(await overflowsSideways(page)).toBe(false);
      await expectAccessible(page);
    };
    await (await buttonFor('lose')).tap();
    await check('.duel-scoreboard', '.duel-stage', '.duel-throws', '.duel-seal', '.duel-diagram', '.tally');
    await page.locator('.duel-seal button').first().tap();
    await check('.duel-proof');
    await page.locator('.dialog-title button').tap();
    await (await buttonFor('lose')).tap();
    await page.locator('.duel-habits li').waitFor();
    await check('.duel-result .button-primary');
    await page.locator('.duel-ways-on a').first().tap();
    await check('.duel-start');
  });

  it('is fetched only when it is opened, as the leaderboard is', async () => {
    const { url } = await startServer();
    const page = await openPage(url);
    const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    await page.getByRole('link', { name: 'Play a match' }).waitFor();
    expect((await fetched()).join()).not.toMatch(/rps-screen|leaderboard-screen/);
    await page.getByRole('link', { name: 'Play a match' }).click();
    await button(page, 'Spock').waitFor();
    expect((await fetched()).join()).toMatch(/rps-screen/);
    expect((await fetched()).join()).not.toMatch(/leaderboard-screen/);
  });
});
