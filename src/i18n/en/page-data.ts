import { quote } from '../format.ts';

export const pageData = {
  title: 'Your data',
  inDataFolder:
    'Games, saves, levels, bots and the leaderboard are in this computer\'s data folder, which the terminal shares. To back them up, stop "rpz web" and copy that folder.',
  inBrowser:
    'Games, saves, levels, bots and the leaderboard are kept in this browser and nowhere else. Download them to be safe, or to move to another device.',
  refused:
    'This browser refuses storage, so games, saves, levels, bots and the leaderboard go when the page closes. Download them to keep them.',
  persistent: 'This browser has agreed to keep them until you clear them.',
  erasable:
    'This browser may erase them when it runs short of space, and Safari does after a week without a visit. Installing the game on the home screen usually prevents that.',
  lastBackup: (date: Date): string => `Last backup: ${date.toLocaleDateString('en-GB', { dateStyle: 'long' })}.`,
  noBackup: 'No backup has been made here yet.',
  counts: { players: 'Players', results: 'Finished games', saves: 'Saves', levels: 'Levels', bots: 'Bots' },
  download: 'Download everything',
  restore: 'Bring a backup back',
  dropHere: 'Drop a backup to bring it back',
  restored: 'The backup has been added.',
  howItMerges: 'A backup is added to what is here. Where a save, level or bot of the same name differs, both are kept.',
  nothingChanged: 'Nothing has changed.',
  problems: {
    'too-big': 'That file is too big to be a backup.',
    'not-a-backup': 'That file is not a backup of this game, or it is cut short.',
    'newer-backup': 'That backup is from a newer version of the game. Update to open it.',
  },
  damaged: (field: string): string => `That backup is damaged: ${quote(field)} is missing or wrong.`,
};
