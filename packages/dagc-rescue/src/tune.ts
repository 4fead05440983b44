export const S = {
  floor: 1.3e-4,
  foresight: 1,
  lindy: 1,
  most: 12,
  half: 3,
  base: 0.2,
  margin: 4000,
  rescue: 300,
  inplace: 1,
};
