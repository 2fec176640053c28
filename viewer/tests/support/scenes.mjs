const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** An empty floor of 30 by 20. */
export const field = { floor: { outline: rectangle(0, 0, 30, 20) } };

/** The same, parted by a river between x = 13 and 17. */
export const banks = { floor: { ...field.floor, holes: [rectangle(13, -1, 17, 21)] } };

/** An OBJ of closed boxes, each given by its least and its greatest corner. */
export function boxes(...all) {
  const faces = ["1 2 6 5", "3 7 8 4", "1 3 4 2", "5 6 8 7", "1 5 7 3", "2 4 8 6"];
  const corner = (ends, i) => `v ${ends[i & 1][0]} ${ends[(i >> 1) & 1][1]} ${ends[i >> 2][2]}\n`;
  const text = (ends, box) =>
    Array.from({ length: 8 }, (_, i) => corner(ends, i)).join("") +
    faces.map((face) => `f ${face.replace(/\d/g, (number) => Number(number) + 8 * box)}\n`).join("");
  return all.map(text).join("");
}

export const slab = (left, right, top) => [
  [left, top - 0.3, 0],
  [right, top, 20],
];
