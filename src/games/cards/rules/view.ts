import type { Dialog, View } from '../../../core/game.ts';
import type { Member } from './band.ts';
import type { Card } from './card.ts';
import type { CardsCommand } from './commands.ts';
import { dialogOf } from './dialogs.ts';
import { situationOf, tuneOf } from './fight.ts';
import { BOSS_EVERY, isBossFloor, type Intent } from './foe.ts';
import { cardOf, perksOf, type Door, type Fight, type Gig, type Phase, type Song, type Ware } from './gig.ts';
import type { Perks } from './perks.ts';
import { previewOf, type Preview } from './preview.ts';
import type { Standing } from './standing.ts';
import { inBookOrder } from './voice.ts';

export interface FightView {
  readonly foe: string;
  readonly standing: Standing;
  readonly intent: Intent;
  readonly hand: readonly Card[];
  /** The id of the card on each slot. */
  readonly staff: readonly (number | null)[];
  /** Sorted by note, never in the order of drawing. */
  readonly draw: readonly Card[];
  readonly discard: readonly Card[];
  readonly aside: readonly Card[];
  readonly preview: Preview;
}

export interface CardsView extends View {
  readonly dialog: Dialog<CardsCommand> | null;
  readonly phase: Phase['name'];
  readonly tavern: boolean;
  /** The seed of a day's run, which is no secret, if it is played as the day sets it. */
  readonly daily: string | null;
  readonly instrument: string;
  readonly level: number;
  readonly augment: string | null;
  readonly perks: Perks;
  readonly floor: number;
  /** The foe of each floor. Of those ahead, only the next boss is known. */
  readonly foes: readonly (string | null)[];
  readonly health: number;
  readonly coins: number;
  readonly band: readonly Member[];
  /** What events have added to the perks. */
  readonly gains: Gig['gains'];
  readonly deck: readonly Card[];
  /** What the dialog is about, on the road, in a shop and at an event. */
  readonly doors: readonly Door[];
  readonly wares: readonly Ware[];
  readonly event: string | null;
  /** The most damage that one turn has dealt. */
  readonly biggestTurn: number;
  /** The feats whose cards and musicians are not offered. */
  readonly locked: readonly string[];
  readonly fight: FightView | null;
  readonly song: Song;
  /** The seed decides every shuffle, so it is told only when the run is over. */
  readonly ending: { readonly seed: string; readonly trophy: string | null; readonly found: readonly string[] } | null;
}

/** An empty tune is legal, but a front end asks for a card, so that a stray press never wastes a turn. */
export function isReady({ hand, staff }: FightView): boolean {
  return hand.length === 0 || staff.some((id) => id !== null);
}

export function viewOf(gig: Gig): CardsView {
  const { phase, floor, seed } = gig;
  const horizon = phase.name === 'fight' ? floor - 1 : floor;
  const isKnown = (at: number): boolean => at <= floor || (isBossFloor(at) && at <= horizon + BOSS_EVERY);
  const isOver = phase.name === 'won' || phase.name === 'lost';
  return {
    game: 'cards',
    tick: gig.tick,
    dialog: dialogOf(gig),
    phase: phase.name,
    tavern: gig.tavern,
    daily: gig.isDaily ? seed : null,
    instrument: gig.instrument,
    level: gig.level,
    augment: gig.augment,
    perks: perksOf(gig),
    floor,
    foes: gig.foes.map((id, index) => (isKnown(index + 1) ? id : null)),
    health: phase.name === 'fight' ? phase.standing.health : gig.health,
    coins: phase.name === 'fight' ? phase.standing.coins : gig.coins,
    band: gig.band,
    gains: gig.gains,
    deck: gig.deck,
    doors: phase.name === 'road' ? phase.doors : [],
    wares: phase.name === 'shop' ? gig.wares : [],
    event: phase.name === 'event' ? phase.id : null,
    biggestTurn: gig.biggestTurn,
    locked: gig.locked,
    fight: phase.name === 'fight' ? fightViewOf(gig, phase) : null,
    song: gig.song,
    ending: isOver ? { seed, trophy: phase.name === 'won' ? phase.trophy : null, found: gig.found } : null,
  };
}

function fightViewOf(gig: Gig, fight: Fight): FightView {
  const cards = (ids: number[]): Card[] => ids.map((id) => cardOf(gig, id)!);
  const situation = situationOf(gig, fight);
  return {
    foe: situation.foe.id,
    standing: fight.standing,
    intent: situation.intent,
    hand: inBookOrder(cards(fight.hand)),
    staff: fight.staff,
    draw: inBookOrder(cards(fight.draw)),
    discard: inBookOrder(cards(fight.discard)),
    aside: inBookOrder(cards(fight.aside)),
    preview: previewOf(situation, tuneOf(gig, fight)),
  };
}
