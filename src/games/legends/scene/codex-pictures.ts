import { DARK_GREY, GREEN } from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import { breathing, still, type Illustration, type Part } from '../../../kit/codex/illustration.ts';
import { CAMPAIGN } from '../content/campaign.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { itemsOf } from '../rules/items.ts';
import { idOf } from '../rules/roster.ts';
import type { Terrain } from '../rules/valor/state.ts';
import { BOSSES } from './bosses.ts';
import { heroLook, monsterLook } from './figures.ts';
import { LAND_LOOKS } from './lands.ts';
import { RED_CRYSTAL, itemLook } from './props.ts';
import { siteSprite } from './sites.ts';
import { GROUNDS } from './valor-board.ts';

/** Puts the middle of a sprite's lower edge at a point. */
function standing(sprite: Sprite, x: number, y: number): Part {
  const { bounds } = sprite.raster;
  return { sprite, x: x - bounds.x - (bounds.width >> 1), y: y - bounds.y - bounds.height };
}

function land(id: string): Illustration | undefined {
  const look = LAND_LOOKS[id];
  if (!look) return undefined;
  const wilds = [-24, -8, 8, 24].map((x) => standing(look.barrier, x, Math.abs(x) / 4));
  return still(look.ground, ...wilds, standing(look.rough.sprite, 0, 18));
}

/** The red Nexus, behind the two kinds of ground that there is most of. */
function battlefield(id: string): Illustration | undefined {
  const field = CAMPAIGN.find(({ name }) => idOf(name) === id);
  const props = Object.entries(field?.ground ?? {})
    .sort(([, a], [, b]) => b - a)
    .flatMap(([terrain]) => GROUNDS[terrain as Terrain].prop ?? []);
  const lanes = props.slice(0, 2).map((prop, side) => standing(prop, side === 0 ? -17 : 17, 18));
  return field && still(GREEN, standing(RED_CRYSTAL, 0, 0), ...lanes);
}

export function legendsPicture({ kind, id, name }: CodexEntry): Illustration | undefined {
  const isIt = (thing: { readonly name: string }): boolean => thing.name === name;
  switch (kind) {
    case 'class':
    case 'hero': {
      const hero = OUR_ROSTER.heroes.find((each) => (kind === 'class' ? each.class === id : isIt(each)));
      return hero && breathing(GREEN, heroLook(hero));
    }
    case 'monster': {
      const monster = OUR_ROSTER.monsters.find(isIt);
      return monster && breathing(GREEN, monsterLook(monster));
    }
    case 'boss':
      return BOSSES[name] && breathing(DARK_GREY, standing(BOSSES[name], 0, 0));
    case 'augment':
      return still(DARK_GREY, standing(siteSprite('shrine'), 0, 0));
    case 'place':
      return land(id) ?? battlefield(id);
    case 'condition': {
      const { colour, prop } = GROUNDS[id as Terrain];
      return prop && still(colour, { sprite: prop });
    }
    default: {
      const item = itemsOf(OUR_ROSTER).find(isIt);
      return item && still(DARK_GREY, itemLook(item));
    }
  }
}
