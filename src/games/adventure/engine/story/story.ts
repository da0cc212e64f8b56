import type { Content } from '../content/content.ts';
import { noteDeed, timesDone } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** Letters that the Void has taken, and the boss who keeps them. */
export interface Loss {
  readonly boss: string;
  /** In lower case. */
  readonly letters: string;
  /** What villagers say once they are back. */
  readonly remark: string;
}

export interface EndingPage {
  readonly title: string;
  readonly text: string;
  /** The place that it is set in. */
  readonly setting: string;
  /** The breeds that stand beside the hero. */
  readonly cast: readonly string[];
}

export interface Ending {
  readonly pages: readonly EndingPage[];
  readonly figures: readonly { readonly name: string; readonly value: string }[];
}

/** The story of the vanishing letters. */
export interface Story {
  /** The boss whose fall wins the game, and brings every letter back. */
  readonly finale: string;
  /** In the order of the journey. */
  readonly losses: readonly Loss[];
}

const ENDING_READ = 'read:ending';
/** How many of the latest returns are talked about. Until there are so many, some villagers have nothing to add. */
const RECENT = 3;

/** Every view asks about these deeds, and a name that is spelled anew each time is slow to look up. */
const victories: Record<string, string> = {};

const hasBeaten = (hero: Hero, boss: string): boolean => timesDone(hero, (victories[boss] ??= `beat:${boss}`)) > 0;

export function hasWon({ story }: Content, hero: Hero): boolean {
  return hasBeaten(hero, story.finale);
}

/** The letters that are still missing from the world, as one hero knows it. */
export function lostLetters(content: Content, hero: Hero): string {
  if (hasWon(content, hero)) return '';
  let lost = '';
  for (const { boss, letters } of content.story.losses) if (!hasBeaten(hero, boss)) lost += letters;
  return lost;
}

/** What a speaker says of letters that have come back. `voice` is any whole number, and picks among them. */
export function remarkOf({ story }: Content, hero: Hero, voice: number): string | undefined {
  const found = story.losses.filter(({ boss }) => hasBeaten(hero, boss)).slice(-RECENT);
  return found[voice % RECENT]?.remark;
}

/** Tells a hero of the letters that a win is about to bring back. */
export function announceLetters(stage: Stage, hero: Hero, boss: string): void {
  const { content } = stage;
  const lost = lostLetters(content, hero);
  const loss = content.story.losses.find((candidate) => candidate.boss === boss);
  if (!loss || !lost.includes(loss.letters)) return;
  const letters = boss === content.story.finale ? lost : loss.letters;
  stage.tell(hero, `Back in the world: ${Array.from(letters.toUpperCase()).sort().join(' ')}`, 'good');
}

export function isEndingDue(content: Content, hero: Hero): boolean {
  return hasWon(content, hero) && timesDone(hero, ENDING_READ) === 0;
}

export function replayEnding(hero: Hero): void {
  hero.deeds[ENDING_READ] = 0;
}

export function finishEnding(hero: Hero): void {
  noteDeed(hero, ENDING_READ);
  hero.revision++;
}

/** A hero's name has a gap from when the Void takes a letter of it until the story is won. */
export function writtenName(content: Content, hero: Hero): string {
  if (hero.nameGap === undefined || hasWon(content, hero)) return hero.name;
  return Array.from(hero.name, (letter, at) => (at === hero.nameGap ? '_' : letter)).join('');
}
