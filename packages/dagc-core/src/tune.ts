export const T = {
  foresight: 0.1,
  quote: 1,
  support: 0.005,
  context: 0.03,
  word: 1e-5,
  shells: 0.2,
  hot: 1e-4,
  hot2: 1,
  typed: 1,
  chars: 110,
};
