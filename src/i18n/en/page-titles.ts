export const pageTitles = {
  classic: { level: 'Three Waves', 'long-night': 'The Long Night' },
  campaigns: { first: 'Lane by Lane', second: 'Crossed Lanes' },
  daily: (date: string): string => `Daily puzzle ${date}`,
  tactic: (id: string): string => `Tactic ${id}`,
  today: (date: string): string => `Puzzle of ${date}`,
  fresh: { easy: 'Easy lawn', medium: 'Medium lawn', hard: 'Hard lawn', expert: 'Expert lawn' },
  stars: (earned: number, most: number): string => `${earned} of ${most} stars`,
};
