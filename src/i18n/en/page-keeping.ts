export const pageKeeping = {
  serverAway: 'The server is away. You can play on; start "rpz web" again to keep your games.',
  movesWaiting: 'The server is away. Your moves are waiting here, and are sent when "rpz web" is back.',
  serverBack: 'The server is back.',
  notKept: 'You can play, but nothing is being kept.',
  browserRefuses: 'You can play, but nothing is being kept in this browser.',
  updateReady: 'A new version is ready. Your games stay as they are.',
  update: 'Update',
  worksOffline: 'Ready to work offline.',
  backUp: 'Time to back up: your latest games are only in this browser.',
};
