export const S = {
  floor: 2.3e-4,
  foresight: 1,
  lindy: 1,
  most: 40,
  half: 3,
  base: 0.2,
  margin: 1000,
  rescue: 300,
  inplace: 1,
};
