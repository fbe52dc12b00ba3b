// A made-up town as an OpenStreetMap extract. Every restaurant has a name that tries to be markup.

export const HOSTILE = `<img src=x onerror="document.title='run'">`;
const [BLOCKS, STEPS] = [12, 4];

const varint = (number) =>
  number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
const signed = (number) => (number < 0 ? -2 * number - 1 : 2 * number);
const whole = (tag, number) => [...varint(8 * tag), ...varint(number)];
const bytes = (tag, content) => [...varint(8 * tag + 2), ...varint(content.length), ...content];
const text = (tag, content) => bytes(tag, Buffer.from(content));
const packed = (tag, numbers) => bytes(tag, numbers.flatMap(varint));

function block(kind, content) {
  const blob = bytes(1, content);
  const header = [...text(1, kind), ...whole(3, blob.length)];
  return [0, 0, 0, header.length, ...header, ...blob];
}

/** A grid of streets 110 m apart, with restaurants in one corner. */
export function townExtract() {
  const strings = ["", "highway", "residential", "amenity", "restaurant", "name", HOSTILE];
  const side = [...Array(BLOCKS * STEPS + 1).keys()];
  const id = (x, y) => 1 + x + y * side.length;
  const node = (number, x, y, keys, values) =>
    bytes(1, [
      ...whole(1, signed(number)),
      ...packed(2, keys),
      ...packed(3, values),
      ...whole(8, signed(Math.round(601_700_000 + y * 2500))),
      ...whole(9, signed(Math.round(249_400_000 + x * 5000))),
    ]);
  const corners = side.flatMap((y) =>
    side.flatMap((x) => (x % STEPS && y % STEPS ? [] : node(id(x, y), x, y, [], []))),
  );
  const food = [...Array(16).keys()].flatMap((n) =>
    node(10_000 + n, 2 + STEPS * (n % 4), 0.5 + STEPS * Math.floor(n / 4), [3, 5], [4, 6]),
  );
  const way = (number, ids) =>
    bytes(3, [
      ...whole(1, number),
      ...packed(2, [1]),
      ...packed(3, [2]),
      ...packed(
        8,
        ids.map((next, at) => signed(next - (ids[at - 1] ?? 0))),
      ),
    ]);
  const streets = side
    .filter((line) => line % STEPS === 0)
    .flatMap((line) => [
      ...way(
        2 * line + 1,
        side.map((x) => id(x, line)),
      ),
      ...way(
        2 * line + 2,
        side.map((y) => id(line, y)),
      ),
    ]);
  const table = bytes(
    1,
    strings.flatMap((string) => text(1, string)),
  );
  return Buffer.from([
    ...block("OSMHeader", text(4, "OsmSchema-V0.6")),
    ...block("OSMData", [...table, ...bytes(2, [...corners, ...food]), ...bytes(2, streets)]),
  ]);
}
