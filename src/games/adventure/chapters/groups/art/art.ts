import { LIGHT_CYAN, WHITE, YELLOW, solid } from '../../../../../glyphs/palette.ts';
import { figures, flat, type Sprite } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import { AFTERGLOW } from '../../../engine/bosses/threats.ts';
import type { Puppet } from '../../../scene/motion.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../scene/sprites/boss-look.ts';
import { blob } from '../../../scene/sprites/dots.ts';
import { frameOf } from '../../../scene/tile.ts';
import { OPEN_TICKS } from '../mark.ts';
import { AMPERSAND, AT_SIGN, BRACKETS, COLON, HYPHEN } from './bodies.ts';
import { bodiesIn, drawAir, drawGround } from './trials.ts';

/** The parts of a body, each with how far right and down of its tile it is drawn. */
type Anatomy = (showing: Showing, body: Puppet, isOpen: boolean) => (readonly [Sprite, number, number])[];

const FLASH = solid(WHITE);
const SHADOW = flat(blob(9, 13, 14, 4, 0));

function burst(...recipes: string[]): NonNullable<BossLook['blows']>[string] {
  const frames = figures(...recipes);
  return ({ shot, tick }, { tiles, at, until }, age) => {
    for (const { x, y } of tiles) {
      const lasting = until > at && tick < until ? frameOf(frames, shot.time + x + y / 3, 8) : undefined;
      const frame = lasting ?? frames[Math.floor((age * frames.length) / AFTERGLOW)];
      if (frame) shot.list.sprite(frame, shot.x(x), shot.y(y));
    }
  };
}

const BLOWS: BossLook['blows'] = {
  stone: burst('☻ 8 5 -4 | • 7 4 -6', '• 7 0 1 | • 8 9 -2 | • 7 6 4', '∙ 7 -2 -3 | ∙ 8 12 -4 | ∙ 7 9 5'),
  tremor: burst('▲ 6 1 1 | ▲ 7 8 -1', '^ 7 1 2 | ∙ 6 10 -4', '· 7 0 -3 | · 6 10 -6'),
  embers: burst('▲ 12 1 0 | ▲ 12 8 2 | ♦ 14 2 3', '▲ 12 2 2 | ▲ 12 9 -1 | ♦ 14 8 2'),
  glare: burst('☼ 15 5 0 | • 13 5 0', '☼ 13 5 0', '· 13 2 -2 | · 15 8 2'),
  thorns: burst('▲ 2 1 3 | ▲ 2 9 3', '↑ 10 1 -2 | ↑ 10 9 0 | ▲ 2 5 3', '^ 2 1 6 | ^ 2 9 6'),
  icicle: burst('▼ 11 5 -9 | ▼ 15 5 -13', '▼ 11 5 1 | ▼ 15 5 -3', '* 15 0 1 | * 11 9 -1'),
  ink: burst('• 13 5 -8', '☻ 5 5 1 | • 13 -1 -2 | • 13 11 3', '∙ 13 -1 -4 | ∙ 5 11 -3 | • 5 5 2'),
};

/** Sparks circle a boss while it is on guard, and stars while it is dazed. Those go out one by one. */
function drawState({ shot, bout, tick }: Showing, x: number, y: number): void {
  const { openUntil, quarry, captive } = bout.numbers;
  if (quarry !== undefined || captive !== undefined) return;
  const count = openUntil === undefined ? 6 : Math.ceil((5 * (openUntil - tick)) / OPEN_TICKS);
  for (let spark = 0; spark < count; spark++) {
    const angle = shot.time * 3 + (2 * Math.PI * spark) / (openUntil === undefined ? 6 : 5);
    const [glyph, colour, lift, reach] = openUntil === undefined ? ['♦', LIGHT_CYAN, 0, 25] : ['*', YELLOW, 30, 16];
    shot.list.text(glyph, x + 5 + reach * Math.cos(angle), y - lift + (reach / 3) * Math.sin(angle), colour, {
      outlined: true,
    });
  }
}

function lookOf(anatomy: Anatomy): BossLook {
  return {
    hasTallCast: true,
    blows: BLOWS,
    under(showing) {
      showing.shot.list.surface = Surface.bright;
      drawGround(showing);
    },
    figures: (showing) =>
      bodiesIn(showing).map((body) => ({
        row: body.y,
        draw() {
          const { shot, bout, isCalm } = showing;
          const [x, y] = [shot.x(body.x), shot.y(body.y)];
          const ramp = !isCalm && shot.time - body.hitAt < 0.06 ? FLASH : undefined;
          shot.list.surface = Surface.bright;
          shot.list.sprite(SHADOW, x, y);
          for (const [sprite, right, down] of anatomy(showing, body, bout.numbers.openUntil !== undefined))
            shot.list.sprite(sprite, x + right, y + down, ramp);
          drawState(showing, x, y);
        },
      })),
    over: drawAir,
  };
}

const bob = ({ shot }: Showing, height: number): number => height * Math.sin(shot.time * 3);

const ANATOMIES: Readonly<Record<string, Anatomy>> = {
  colon: (showing, _body, isOpen) => [
    [COLON.base, 0, 0],
    isOpen ? [COLON.fallen, 0, -17] : [COLON.head, 0, -30 + bob(showing, 2)],
  ],
  hyphen: ({ shot }, { actor }, isOpen) => [
    [HYPHEN[isOpen ? 2 : Math.floor(shot.time * 7) % 2]![Number(actor.facing === 'west')]!, 0, isOpen ? 4 : -1],
  ],
  'at-sign': ({ bout, tick }, { actor }) => [
    [AT_SIGN[Number(bout.threats.some(({ tag, until }) => tag === 'glare' && tick < until))]![actor.facing], 0, 0],
  ],
  brackets: (showing, { actor }) => [
    [BRACKETS[Number(showing.bout.numbers.captive! > 0)]![Number(actor.guise === 'closing')]!, 0, 6 + bob(showing, 1)],
  ],
  ampersand: (showing, _body, isOpen) => [[AMPERSAND[Number(isOpen)]!, 0, isOpen ? 2 : bob(showing, 2) - 2]],
};

const PORTRAITS: Readonly<Record<string, Sprite>> = {
  colon: COLON.head,
  hyphen: HYPHEN[0]![0]!,
  'at-sign': AT_SIGN[0]!.south,
  brackets: BRACKETS[0]![0]!,
  ampersand: AMPERSAND[0]!,
};

export const GROUPS_ART = {
  bosses: Object.fromEntries(Object.entries(ANATOMIES).map(([id, anatomy]) => [id, lookOf(anatomy)])),
  creatures: Object.fromEntries(
    Object.entries(PORTRAITS).map(([id, sprite]) => [id, { isDrawnByBoss: true, sprite: () => sprite }]),
  ),
  conditions: { bracketed: [flat('* 15 -1 -8 | * 11 11 2'), flat('* 11 -2 1 | * 15 11 -8')] },
} satisfies Partial<Art>;
