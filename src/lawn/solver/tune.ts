export const T = {
  breach: 5,
  mower: 3,
  action: 0.05,
  hot: 8,
  cold: 2,
  turn: 0,
  first: 20000,
  growth: 1.5,
  ihot: 3,
  icold: 0.5,
  iturn: 3,
};
