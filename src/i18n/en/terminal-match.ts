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
    ['forget', 'make the mindreader forget your earlier throws'],
    ['player NAME', 'switch player'],
    ['quit', 'stop; "rpz rps --continue" goes on with the match'],
  ],
  sealed: (round: number, seal: string): string => `Round ${round}. The computer has chosen: seal ${seal}…`,
  opened: (proof: string): string => `Seal opened: ${proof}`,
  throws: (player: string, computer: string): string => `You: ${player}   Computer: ${computer}`,
  score: (name: string, wins: number, losses: number): string => `Score: ${name} ${wins} - ${losses} Computer`,
  won: (wins: number, losses: number): string => `You win the match, ${wins} - ${losses}!`,
  lost: (wins: number, losses: number): string => `You lose the match, ${wins} - ${losses}.`,
  sitting: 'This sitting',
  lifetime: (name: string): string => `All the rounds that ${name} has played`,
  guestHasNoRecord: 'Nothing is remembered of the guest. Type "player NAME" to keep a record.',
  forgotten: (name: string): string => `The earlier throws of ${printable(name)} are forgotten. The statistics stay.`,
  fairPlay:
    'The computer chooses before you do, and shows a seal: the SHA-256 of its gesture and a random nonce. After the round it shows both, so it cannot have changed its mind.',
  lastSeal: 'The last round was sealed with:',
  checkIt: 'This gives the same:',
  nextSeal: 'The coming round is sealed with:',
};
