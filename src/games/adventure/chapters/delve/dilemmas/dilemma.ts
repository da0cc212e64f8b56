import type { RareRoom } from '../../../engine/dungeon/floor-plan.ts';
import { COIN } from '../../../engine/items/item.ts';
import { held } from '../../../engine/items/ledger.ts';
import { rowsOf } from '../../../engine/maps/stamp.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import type { Meeting, Offer, Script } from '../../../engine/village/script.ts';
import { beginTalk } from '../../../engine/village/talk.ts';
import { bleed, bloodWarning, whyNotBleed } from '../deals.ts';
import { floorNumber } from '../route.ts';

/** A rare room, with a thing in it that offers a few choices. One may be made, and each has a cost. */
export interface Dilemma {
  readonly room: RareRoom;
  readonly prop: PropKind;
  readonly script: Script;
}

interface Plan {
  /** The kind of prop whose picture it takes. In Delve it replaces that kind. */
  readonly prop: string;
  readonly name: string;
  readonly text: string;
  /** The upper half of its floor, down to the middle row. The lower half mirrors it. */
  readonly map: string;
  readonly choices: (meeting: Meeting) => readonly Offer[];
}

/** Any choice is final, so it asks first. */
function settling(prop: string, offer: Offer): Offer {
  return {
    ...offer,
    asks: offer.asks ?? offer.detail,
    then: null,
    act(meeting) {
      const { stage, hero } = meeting;
      stage.props.within(hero, 1).find(({ kind }) => kind === prop)!.open = true;
      noteDeed(hero, 'dilemma');
      offer.act?.(meeting);
    },
  };
}

export function dilemma({ prop, name, text, map, choices }: Plan): Dilemma {
  const upper = rowsOf(map);
  return {
    room: { prop, rows: [...upper, ...upper.slice(0, -1).toReversed()] },
    prop: {
      id: prop,
      name,
      text,
      verb: ({ open }) => (open ? undefined : 'Look at'),
      use: beginTalk,
    },
    script: {
      id: prop,
      title: name,
      page: (meeting) => ({ lines: [text], offers: choices(meeting).map((offer) => settling(prop, offer)) }),
    },
  };
}

/** An offer that costs maximum health. */
export function forBlood({ stage, hero }: Meeting, points: number, offer: Offer): Offer {
  const detail = `${offer.detail ?? ''} ${bloodWarning(stage, hero, points)}`.trim();
  return {
    ...offer,
    detail,
    disabled: offer.disabled ?? whyNotBleed(stage, hero, points),
    act(meeting) {
      bleed(stage, hero, points);
      offer.act?.(meeting);
    },
  };
}

/** A sum of coins that keeps its worth, as prices rise from floor to floor. */
export function coinsOn({ stage }: Meeting, each: number): { item: string; count: number } {
  return { item: COIN, count: each * (1 + floorNumber(stage.zone.id)) };
}

/** A share of a hero's coins as a price, which is no less than `least`. */
export function shareOfCoins({ hero }: Meeting, share: number, least: number): { item: string; count: number } {
  return { item: COIN, count: Math.max(least, Math.floor(share * held(hero, COIN))) };
}
