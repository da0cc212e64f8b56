/**
 * Symmetric shadowcasting in a square of side 2 × reach + 1, with the eye at its centre.
 * `opaque` marks the tiles that block sight; `visible` gets 1 for each tile in view, the near side of walls included.
 */
export function castSight(reach: number, opaque: Uint8Array, visible: Uint8Array): void {
  const side = 2 * reach + 1;
  const centre = reach * side + reach;
  // Open country is the usual case, and needs no scan.
  const isOpen = !opaque.includes(1);
  visible.fill(Number(isOpen));
  if (isOpen) return;
  visible[centre] = 1;

  // One quarter of the view is scanned row by row, outward, between two slopes.
  const scan = (outward: number, across: number, depth: number, low: number, high: number): void => {
    for (let wasWall: boolean | undefined = false; wasWall === false && depth <= reach; depth++) {
      wasWall = undefined;
      const last = Math.ceil(depth * high - 0.5);
      for (let column = Math.floor(depth * low + 0.5); column <= last; column++) {
        const tile = centre + depth * outward + column * across;
        const isWall = opaque[tile] === 1;
        if (isWall || (column >= depth * low && column <= depth * high)) visible[tile] = 1;
        if (wasWall === !isWall) {
          const edge = (2 * column - 1) / (2 * depth);
          if (isWall) scan(outward, across, depth + 1, low, edge);
          else low = edge;
        }
        wasWall = isWall;
      }
    }
  };
  scan(side, 1, 1, -1, 1);
  scan(-side, 1, 1, -1, 1);
  scan(1, side, 1, -1, 1);
  scan(-1, side, 1, -1, 1);
}
