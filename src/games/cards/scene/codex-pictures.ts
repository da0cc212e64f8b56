import { BLACK, BLUE, DARK_GREY, MAGENTA, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { figure, flat, type Sprite } from '../../../glyphs/sprite.ts';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import { breathing, still, type Illustration } from '../../../kit/codex/illustration.ts';
import { CARDS } from '../content/cards.ts';
import { BARDS } from './bard.ts';
import { CARD_ICONS } from './card-icons.ts';
import { AUGMENT_ICONS, TYPE_COLOURS, TYPE_MARKS, UPGRADE_BADGES } from './marks.ts';
import { MUSICIAN_FIGURES } from './musicians.ts';
import { PORTRAITS } from './portraits.ts';
import { EVENT_PICTURES } from './road.ts';

/** Three notes, at their heights on the staff. */
const tune = (...notes: number[]): Sprite =>
  figure(notes.map((note, slot) => ({ glyph: '♪', colour: slot === 2 ? YELLOW : WHITE, x: 9 * slot, y: -3 * note })));

/** A rule is shown by a card or a foe that is known for it. */
const RULES: Readonly<Record<string, Sprite | undefined>> = {
  climb: tune(1, 3, 5),
  fall: tune(5, 3, 1),
  echo: tune(2, 5, 2),
  groove: CARD_ICONS.vamp,
  hype: CARD_ICONS.crescendo,
  rest: CARD_ICONS.tacet,
  wild: CARD_ICONS.slide,
  opener: CARD_ICONS.intro,
  block: TYPE_MARKS.defense,
  cheer: CARD_ICONS.cheer,
  jest: CARD_ICONS.jest,
  earworm: CARD_ICONS.earworm,
  thorns: AUGMENT_ICONS['studded-jacket'],
  power: CARD_ICONS['power-chord'],
  'once-per-fight': CARD_ICONS.fermata,
  drowsy: CARD_ICONS.lullaby,
  guards: PORTRAITS.knight,
  pierces: PORTRAITS.ghost,
  fury: PORTRAITS.wolf,
  hexes: PORTRAITS.witch,
  spikes: PORTRAITS.cactus,
};

export function cardsPicture({ kind, id }: CodexEntry): Illustration | undefined {
  const icon = (ground: number, sprite?: Sprite): Illustration | undefined => sprite && still(ground, { sprite });
  switch (kind) {
    case 'card':
      return icon(TYPE_COLOURS[CARDS.get(id).type].dark, CARD_ICONS[id]);
    case 'augment':
      return icon(DARK_GREY, AUGMENT_ICONS[id]);
    case 'place':
      return icon(DARK_GREY, EVENT_PICTURES[id]);
    case 'item': {
      const glyph = UPGRADE_BADGES[id];
      return glyph ? icon(YELLOW, flat([{ glyph, colour: BLACK, x: 0, y: 0 }])) : undefined;
    }
    case 'condition':
      return icon(MAGENTA, RULES[id]);
    default: {
      const sprite = (kind === 'class' ? BARDS : kind === 'hero' ? MUSICIAN_FIGURES : PORTRAITS)[id];
      return sprite && breathing(BLUE, { sprite });
    }
  }
}
