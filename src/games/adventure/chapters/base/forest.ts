import type { Draft } from '../../engine/maps/draft.ts';

/** The floor is dark wherever trees stand all round. */
export function shadeForest({ content, zone, width }: Draft): void {
  const { ground, scenery } = zone;
  const [pine, oak] = [content.scenery.indexOf('pine'), content.scenery.indexOf('oak')];
  const woods = content.grounds.indexOf('woods');
  const isTree = (tile: number): boolean => (scenery[tile] ?? pine) === pine || scenery[tile] === oak;
  for (let tile = 0; tile < ground.length; tile++) {
    if (isTree(tile) && isTree(tile - 1) && isTree(tile + 1) && isTree(tile + width)) ground[tile] = woods;
  }
}
