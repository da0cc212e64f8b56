import type { Content } from '../../../engine/content/content.ts';
import type { Exploit } from '../feats.ts';
import type { DelveView } from '../game.ts';
import { LAST_FLOOR } from '../route.ts';

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function headline(cause?: string): string {
  return cause === undefined ? 'You came out alive!' : `Slain by ${cause}`;
}

/** Who got how far, and when. */
export function account(content: Content, { hero, delve, difficulty }: DelveView): string {
  const who = `Level ${hero.stats.level} ${content.classes.get(hero.class).name}`;
  return `${who}, floor ${delve.floor} of ${LAST_FLOOR}, ${clock(delve.seconds)}, on ${difficulty}`;
}

/** For a run that is over. */
export function exploitOf({ hero, delve: { floor, verdict } }: DelveView): Exploit {
  return { class: hero.class, floor, cause: verdict!.cause, tallies: verdict!.tallies };
}

/** Each line of the score: what it is for, how it is reckoned, and its points. */
export function scoreRows({ delve: { score }, difficulty }: DelveView): (readonly [string, string, string])[] {
  return [
    ...score.lines.map(({ name, count, each }) => [name, `${count} x ${each}`, String(count * each)] as const),
    ...(score.factor === 1 ? [] : [[`On ${difficulty}`, '', `x ${score.factor}`] as const]),
    ...(score.bonus === 0 ? [] : [['Modifiers', '', `+${score.bonus}%`] as const]),
  ];
}
