// Breadth-first search over any positions. For the cheapest path over a map, path.ts is faster.

/** A puzzle as its positions, and the moves between them. */
export interface Puzzle<State, Move> {
  /** The same for two positions that play alike. */
  keyOf(state: State): string | number;
  movesFrom(state: State): Iterable<readonly [Move, State]>;
}

export interface Reached<State, Move> {
  readonly state: State;
  /** The fewest moves that lead to it. */
  readonly moves: readonly Move[];
}

/** Every position that can be reached, nearest first, up to a number of them. */
export function* explore<State, Move>(
  puzzle: Puzzle<State, Move>,
  start: State,
  most = Infinity,
): Generator<Reached<State, Move>> {
  const seen = new Set([puzzle.keyOf(start)]);
  const queue: Reached<State, Move>[] = [{ state: start, moves: [] }];
  yield queue[0]!;
  for (const from of queue) {
    for (const [move, state] of puzzle.movesFrom(from.state)) {
      if (seen.size === seen.add(puzzle.keyOf(state)).size) continue;
      if (queue.push({ state, moves: [...from.moves, move] }) > most) return;
      yield queue.at(-1)!;
    }
  }
}

/** The fewest moves that solve a puzzle. */
export function solve<State, Move>(
  puzzle: Puzzle<State, Move>,
  start: State,
  isSolved: (state: State) => boolean,
  most?: number,
): readonly Move[] | undefined {
  for (const { state, moves } of explore(puzzle, start, most)) if (isSolved(state)) return moves;
  return undefined;
}
