// The main paths through the page. Each starts with empty storage, in a wide window. docs/testing.md says how to add one.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { clubClient, newKey } from '../../src/app/club/client.ts';
import { parseLink } from '../../src/app/club/links.ts';
import { builtInLevel } from '../../src/lawn/built-in.ts';
import { makeCode } from '../../src/lawn/share.ts';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { listener } from '../lab/lab-page.ts';
import { released } from '../promises/recordings.ts';
import { loadDatabase, RELEASED_BROWSER } from '../support/browser-data.ts';
import { eventually } from './eventually.ts';
import { type Visitor, WINDOWS } from './visitor.ts';

type Paths = Record<string, (you: Visitor) => Promise<void>>;

const tile = (x, y, holding = '') => ['gridcell', new RegExp(`^Column ${x}, lane ${y}:.*${holding}`)];
const turn = (number) => ['text', `Turn ${number}`];

async function arriveAs(you: Visitor, name) {
  await you.open();
  await you.click('button', /Switch player/);
  await you.fill('Your name', name);
  await you.click('button', "That's me");
  await you.see('button', new RegExp(`Playing as ${name}`));
}

async function plant(you: Visitor, name, x, y) {
  await you.click('button', new RegExp(`^${name}[,:]`));
  await you.click(...tile(x, y));
  await you.see(...tile(x, y, name));
}

/** Presses a key until a dialog opens. The game takes no keys after its end, so a press too many does nothing. */
async function pressToTheEnd(you: Visitor, key) {
  const press = () => you.press(key).then(() => you.count('dialog'));
  await eventually(async () => expect(await press()).toBe(1));
}

async function openBot(you: Visitor, file, source) {
  await you.open('#/lab');
  await you.see('text', /No bots yet|\.js$/);
  await you.look('lab');
  await you.run((...offered) => probe.offerFile(...offered), file, source);
  await you.click('button', 'Open a file');
}

/** Read from the table's text, since the file itself loads only in a browser. */
const SCREENS = readFileSync('src/web/shell/screens.ts', 'utf8').match(/(?<=^ {2}\[')[^']*(?=')/gm);

/** These lead on to a game, or need one. */
const NO_SCREEN_ALONE = ['start', 's', 'lawn', 'watch', 'tactic'];

export const PATHS: Paths = {
  async 'two on one device'(you) {
    await you.open('#/two');
    await you.click('button', 'Play');
    await you.click('button', 'Rock');
    await you.see('group', 'Player B throws.');
    await you.look('two-players');
  },

  async 'home, a match to its end, and the leaderboard'(you) {
    await arriveAs(you, 'Ada');
    await you.see('link', /Play a match/);
    await you.look('home');
    await you.click('link', 'More');
    await you.click('link', /Choose the opponent/);
    await you.see('radio', /Rookie/);
    await you.look('match-setup');
    await you.click('button', 'Play');
    await you.click('button', 'Spock');
    await you.see('button', /Round 1/i);
    await you.look('match');
    const isRound = ([width, height]) => width > 8 && width === height;
    expect((await you.sizes('.duel-pips i')).map(isRound)).toEqual([true, true, true, true]);

    await pressToTheEnd(you, '1');
    await you.see('dialog', /Victory|Defeat/);
    await you.look('match-result');
    await you.click('link', 'Leaderboard');
    await you.see('row', /Ada/);
    await you.look('leaderboard');
  },

  async 'a level won with a hint, and its replay'(you) {
    await you.open('#/levels');
    await you.see('link', /First Pea/);
    await you.look('levels');
    await you.click('link', /First Pea/);
    await you.click('button', 'Hint');
    await you.see('button', 'Do it');
    await you.look('lawn-hint');
    await you.click('button', 'Do it');
    await you.see('gridcell', /Peashooter/);
    await pressToTheEnd(you, 'w');
    await you.see('img', '1 of 3 stars');
    await you.look('lawn-won');
    await you.click('link', 'Watch it');
    await you.click('button', 'To the end');
    await you.see('text', /You won/);
    await you.look('replay');
  },

  async "a friend's challenge, beaten"(you) {
    const challenge = { player: 'Ada', hinted: false, turns: 13, mowersUsed: 0 };
    await you.open(`#/s/${makeCode({ level: builtInLevel('first-pea'), seed: '', challenge })}`);
    await you.see('text', 'To beat: 13');
    await plant(you, 'Peashooter', 0, 2);
    await pressToTheEnd(you, 'w');
    await you.see('text', /You beat Ada/);
    await you.see('text', /Best known: 11 turns/);
    await you.look('challenge');
  },

  async "a day's puzzle solved by its hints, and a first tactic"(you) {
    await you.open('#/today/2026-12-01');
    await you.see('heading', 'Puzzle of 2026-12-01');
    await you.look('today');
    for (const { kind } of dailyTactic('2026-12-01').line) {
      await you.press(kind === 'skip' ? 'h' : 'hh');
      await you.click('button', 'Do it');
    }
    await you.see('dialog', 'Solved!');
    await you.look('today-solved');
    await you.click('link', 'Train on tactics');
    await you.see('text', /Win in 1 move/);
    await you.click('link', 'Your progress');
    await you.see('img', /Your rating over 1 tactic/);
    await you.look('tactics');
  },

  async 'a lesson of the second campaign'(you) {
    await you.open('#/levels');
    await you.click('radio', /Crossed Lanes/);
    await you.see('link', /Cherry Picking/);
    await you.look('levels-second');
    await you.click('link', /Cherry Picking/);
    await plant(you, 'Cherry Bomb', 2, 3);
    await you.look('lawn-second-set');
    await you.click(...tile(6, 1));
    await you.see(...turn(2));
    await pressToTheEnd(you, 's');
    await you.see('img', '3 of 3 stars');
  },

  async 'a game reloaded, saved and loaded'(you) {
    await you.open('#/start/built-in/level?seed=picnic');
    await plant(you, 'Sunflower', 0, 1);
    await you.press('sss');
    await you.see(...turn(4));
    await you.reload();
    await you.see(...turn(4));
    await you.look('lawn');

    await you.click('button', 'Menu');
    await you.click('button', 'Save');
    await you.fill('Name of the save', 'Picnic');
    await you.look('save');
    await you.click('button', 'Save');
    await you.see('text', /^Saved as/);
    await you.press('s');
    await you.see(...turn(5));
    await you.open('#/saves');
    await you.see('button', 'Load: Picnic');
    await you.look('saves');
    await you.click('button', 'Load: Picnic');
    await you.click('button', 'Go back to the save');
    await you.see(...turn(4));
    await you.see(...tile(0, 1, 'Sunflower'));
  },

  async 'a level built, shared and opened by its link'(you) {
    await you.open('#/builder');
    await you.fill('Level name', 'Picnic');
    await you.fill('Number of waves', '1');
    await you.look('builder');
    await you.click('radio', 'Full');
    await you.click('radio', 'Wall-nut');
    await you.click('button', 'Column 5, lane 2: empty');
    await you.look('builder-full');
    await you.click('button', 'Share');
    const link = await you.see('textbox', 'Link');
    await you.see('text', /can be won/);
    await you.look('share');

    await you.open(link);
    await you.see('heading', 'Picnic');
    await you.see(...tile(5, 2, 'Wall-nut'));
  },
};

/** For what needs a server, or would only be the same without one. */
export const SERVED_PATHS: Paths = {
  async 'every screen, dark and in a narrow window'(you) {
    await you.open();
    await you.click('button', 'Dark theme');
    await you.resize(WINDOWS.narrow);
    await you.open('#/more');
    await you.click('link', /Level builder/);
    await you.see('textbox', 'Level name');
    for (const screen of SCREENS.filter((name) => !NO_SCREEN_ALONE.includes(name))) {
      await you.open(`#/${screen}`);
      await you.see('heading');
      await you.look(`narrow-${screen || 'home'}`);
    }
    await you.open('#/start/built-in/cold-feet');
    await plant(you, 'Snow Pea', 0, 2);
    await you.look('narrow-lawn');
  },
};

/** For what only a site without a server does. */
export const EXPORTED_PATHS: Paths = {
  async 'a bot that tries the network and the storage, and then never answers'(you) {
    const heard = await listener();
    await openBot(
      you,
      'eve.js',
      `export const tries = [() => fetch('http://${heard.address}/', { mode: 'no-cors' }), () => indexedDB.databases()];
      for (const attempt of tries) console.log(await (async () => attempt())().then(() => 'done', () => 'refused'));
      for (;;);`,
    );
    await you.click('button', 'Climb the ladder');
    await you.see('text', /a loop that never ends/);
    await you.see('text', '1 refused refused');
    expect(heard.connections).toBe(0);
  },

  async 'a bot in each language, with an error at its line and then on the ladder'(you) {
    const bots = [
      ['ada.js', "function play(mine) {\n  return mine.length > 9 ? oops : 'paper';\n}", 'Line 2'],
      ['ada.py', 'def play(mine, theirs):\n    return "paper"', undefined],
    ];
    for (const [file, source, line] of bots) {
      await openBot(you, file, source);
      await you.click('button', 'Climb the ladder');
      await you.see(...(line ? ['button', line] : ['heading', '1 of 10 rungs beaten']));
      await you.look(`lab-${file}`);
    }
    await you.click('radio', 'Step through');
    await you.click('button', 'Last throw');
    await you.see('text', /Throw 1,000 of 1,000/);
    await you.look('lab-steps');
  },

  async "the release's backup brought back"(you) {
    await you.open('#/data');
    await you.see('button', 'Download everything');
    await you.look('data');
    await you.offerFile(released('backup.json'));
    await you.click('button', 'Bring a backup back');
    await you.click('button', 'Zoë');
    // The backup also holds the guest's progress, which she is offered.
    await you.click('button', 'Leave it');
    await you.see('text', /The backup has been added/);
    await you.open('#/leaderboard/lawn');
    await you.see('row', /Zoë/);
    await you.look('leaderboard-lawn');
  },

  async 'all that the released page left in the browser'(you) {
    await you.open('icon.svg');
    await you.run(loadDatabase, RELEASED_BROWSER.database);
    await you.run((kept) => void Object.assign(localStorage, kept), RELEASED_BROWSER.localStorage);
    await you.open();
    await you.see('button', /Playing as Zoë/);
    await you.see('button', 'Light theme');
    // The database has four turns, and two more were waiting to be written.
    await you.click('link', /Continue.*Three Waves, turn 6/);
    await you.see(...tile(0, 1, 'Sunflower'));
    await you.open('#/saves');
    await you.click('button', 'Load: a/b: 🌻');
    await you.click('button', 'Go back to the save');
    await you.see(...turn(3));
    await you.open('#/my-levels');
    await you.see('text', 'Città/1 🌻');
    await you.open('#/builder');
    expect(await you.see('textbox', 'Level name')).toBe('Unsaved draft');
  },
};

/** For what only a club's page has. */
export const CLUB_PATHS: Paths = {
  async 'a duel against a friend, across a reload'(you) {
    await you.open();
    await you.click('link', 'Club');
    await you.fill('Your name', 'Ada');
    await you.look('join');
    await you.click('button', 'Join');
    await you.click('link', 'New duel');
    // On a busy machine, looking at a screen can take a live duel's whole minute.
    await you.click('radio', /At leisure/);
    await you.click('button', 'Make the link');
    const { url, value: id } = parseLink(await you.see('textbox', 'Link'));
    const friend = clubClient({ url, key: newKey() });
    await friend.takeSeat({ id, name: 'Bob' });
    await friend.throw({ id, round: 1, gesture: 'rock' });
    await you.see('text', 'Bob has thrown. Your throw');
    await you.click('button', 'Paper');
    await you.see('text', 'You win the round.');
    await you.reload();
    await you.click('button', 'Spock');
    await you.see('text', 'Waiting for Bob');
    await you.look('duel');
    await friend.throw({ id, round: 2, gesture: 'rock' });
    await you.see('text', 'Against Bob: 1 won, 0 lost');
    await you.look('duel-result');
    await you.resize(WINDOWS.narrow);
    await you.open('#/club');
    await you.see('link', /Bob.*You won/);
    await you.look('duels');
  },
};
