import { inBox, stepsBetween, type Box, type Point } from '../../../core/grid.ts';
import { GREY, LIGHT_RED } from '../../../glyphs/palette.ts';
import { gauge, type Line, type Span } from '../../../kit/terminal/screen/text.ts';
import { tilesIn } from '../engine/bosses/arena.ts';
import type { ActorView, AdventureView } from '../engine/view/view.ts';
import type { Gallery } from '../scene/gallery.ts';
import { UNSEEN, nameOfActor, nameOfProp, nameOfTerrain } from '../text/narration.ts';
import { terrainAt } from './draw-land.ts';
import { marksOf } from './marks.ts';
import { actorSign, dropSign, propSign, type Sign } from './signs.ts';

interface Meaning {
  readonly at: Point;
  readonly sign: Sign;
  readonly name: string;
  readonly after?: readonly Span[];
}

/** What each sign in the picture stands for: first who is there, then what, and then the land, each nearest first. */
export function legendOf(gallery: Gallery, view: AdventureView, camera: Box): Line[] {
  const { content } = gallery;
  const { hero, actors, props, drops } = view;
  const passesForScenery = ({ disguise }: ActorView): boolean => disguise !== undefined && !content.props.has(disguise);
  const beings = actors
    .filter((actor) => actor.id !== hero.id && !passesForScenery(actor))
    .map((at): Meaning => ({
      at,
      sign: actorSign(gallery, at),
      name: nameOfActor(content, at).slice(0, at.health < 1 ? 16 : 22),
      after: at.health < 1 ? [' ', ...gauge(at.health, 4, LIGHT_RED)] : [],
    }));
  const things = [
    ...marksOf(view).flatMap(({ sign, name, tiles }) => tiles.map((at) => ({ at, sign, name }))),
    ...props.map((at) => ({ at, sign: propSign(gallery, at), name: nameOfProp(content, at) })),
    ...drops.map((at) => ({ at, sign: dropSign(gallery, at), name: content.items.get(at.item).name })),
  ];
  const land = tilesIn(camera)
    .map((at) => ({ at, sign: terrainAt(gallery, view, at), name: nameOfTerrain(content, view, at) }))
    .filter(({ sign, name }) => sign.text.trim() && name !== UNSEEN);

  const named = new Map<string, Line>();
  for (const group of [beings, things, land] as Meaning[][]) {
    const shown = group.filter(({ at }) => inBox(camera, at.x, at.y));
    for (const { sign, name, after = [] } of shown.sort((a, b) => stepsBetween(a.at, hero) - stepsBetween(b.at, hero)))
      // Water's sign is dark on its own background, which the legend has not.
      if (!named.has(name))
        named.set(name, [[`${sign.text} `, sign.colour || (sign.background ?? GREY)], name, ...after]);
  }
  return [...named.values()];
}
