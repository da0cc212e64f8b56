/** Parsing JSON takes up to thirty times its text's memory, so readers first count the lists, objects and members in it. */
export function hasMoreParts(json: string, most: number): boolean {
  const parts = /[[{,]/g;
  for (let count = 0; parts.test(json); count++) if (count === most) return true;
  return false;
}

/**
 * An engine builds a layout for each new sequence of keys, at many times the cost of a value. Real data repeats a few, so a
 * reader that allows many parts counts these too. The answer means nothing for a text that is not JSON.
 */
export function hasMoreShapes(json: string, most: number): boolean {
  const shapes = new Map<string, number>();
  const outer: number[] = [];
  let [shape, start, end] = [0, 0, 0];
  for (let at = 0; at < json.length && shapes.size <= most; at++) {
    const char = json[at];
    if (char === '"') {
      for (start = ++at; at < json.length && json[at] !== '"'; at++) if (json[at] === '\\') at++;
      end = at;
    } else if (char === '{') {
      outer.push(shape);
      shape = 0;
    } else if (char === '}') {
      if (outer.length === 0) break;
      shape = outer.pop()!;
    } else if (char === ':') {
      const keys = `${shape} ${json.slice(start, end)}`;
      if (!shapes.has(keys)) shapes.set(keys, shapes.size + 1);
      shape = shapes.get(keys)!;
      start = end;
    }
  }
  return shapes.size > most;
}
