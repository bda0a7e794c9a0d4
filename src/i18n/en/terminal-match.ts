import { printable } from '../format.ts';

export const match = {
  askMode: 'Mode',
  askOpponent: 'Opponent',
  versus: (player: string, opponent: string): string => `${player} against ${opponent}`,
  howTo: 'Type a gesture, its first letters or its number. Also: rules, stats, help, quit.',
  typing: 'Type a gesture by its name, its first letters, its number or its emoji.',
  help: [
    ['rules', 'what beats what'],
    ['stats', 'your statistics, for this sitting and your lifetime'],
    ['habits', 'the habits that your throws show'],
    ['proof', 'the whole seal, and how to check it'],
    ['forget', 'make the mindreader forget all your throws so far'],
    ['player NAME', 'switch player'],
    ['quit', 'stop; "rpz rps --continue" goes on with the match'],
  ],
  sealed: (round: number, seal: string): string => `Round ${round}. The computer has chosen: seal ${seal}…`,
  opened: (proof: string): string => `Seal opened: ${proof}`,
  throws: (own: string, other: string, rival = 'Computer'): string => `You: ${own}   ${rival}: ${other}`,
  score: (name: string, wins: number, losses: number, rival = 'Computer'): string =>
    `Score: ${name} ${wins} - ${losses} ${rival}`,
  won: (wins: number, losses: number): string => `You win the match, ${wins} - ${losses}!`,
  lost: (wins: number, losses: number): string => `You lose the match, ${wins} - ${losses}.`,
  sitting: 'This sitting',
  lifetime: (name: string): string => `All the rounds that ${name} has played`,
  guestHasNoRecord: 'Nothing is remembered of the guest. Type "player NAME" to keep a record.',
  forgotten: (name: string): string => `The earlier throws of ${printable(name)} are forgotten. The statistics stay.`,
  throwsForgotten: 'The throws are forgotten.',
  overtaken: 'Another window has played since, so that was not played. This is the match as it stands now.',
  removed: (name: string): string => `${name} has been removed, and this match with them.`,
  watching: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  askNextRound: 'Enter for the next round, q to stop:',
  fairPlay:
    'The computer chooses before you do, and shows a seal: the SHA-256 of its gesture and a random nonce. After the round it shows both, so it cannot have changed its mind.',
  lastSeal: 'The last round was sealed with:',
  checkIt: 'This gives the same:',
  nextSeal: 'The coming round is sealed with:',
};
