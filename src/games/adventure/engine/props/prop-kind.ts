import type { Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';

/** A kind of thing that stands still and can be used. */
export interface PropKind {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The catalog in which a prop's `holds` is an id. */
  readonly holds?: 'loot' | 'scripts' | 'places' | 'crops' | 'items';
  /** Walking into it does nothing, so that nobody buys or chooses by accident. */
  readonly isDeliberate?: boolean;
  /** In a party, each hero may use it once. */
  readonly isPersonal?: boolean;
  /** It notices a hero who stands in the open within this distance. */
  readonly watch?: number;
  /** What one of them is called in a prompt, if not by the kind's name. */
  nameOf?(prop: Prop, stage: Stage): string;
  /** Without it, every one is. */
  isSolid?(prop: Prop): boolean;
  /** What using it is called, or nothing if it has no use now. */
  verb?(prop: Prop, stage: Stage): string | undefined;
  /** How far along it is, for one that grows. */
  growth?(prop: Prop, stage: Stage): number;
  /** Why a hero cannot use it now. */
  objection?(stage: Stage, hero: Hero, prop: Prop): string | undefined;
  /** While it has an objection, it has no prompt. Walking into it still tells why. */
  readonly promptsOnlyIfUsable?: boolean;
  /** What a hero should know before using it. */
  warning?(stage: Stage, hero: Hero, prop: Prop): string | undefined;
  readonly use?: (stage: Stage, hero: Hero, prop: Prop) => void;
  onEnter?(stage: Stage, hero: Hero, prop: Prop): void;
  onStruck?(stage: Stage, hero: Hero, prop: Prop): void;
}
