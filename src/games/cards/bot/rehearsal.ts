// Judges a card or a musician by playing sample hands with it and without it, so that combinations speak for themselves.
import { shuffled, stream } from '../../../core/random.ts';
import { FOES } from '../content/foes.ts';
import { MUSICIANS } from '../content/musicians.ts';
import type { Member } from '../rules/band.ts';
import type { Card, Voice } from '../rules/card.ts';
import { openingStanding } from '../rules/fight.ts';
import { intentOf } from '../rules/foe.ts';
import { perksOf, seatsOf } from '../rules/gig.ts';
import type { Situation, Turn } from '../rules/turn.ts';
import type { CardsView } from '../rules/view.ts';
import { voiceOf } from '../rules/voice.ts';
import { bestTurn, paceOf, worthOf, type Outlook } from './tactics.ts';

/** What a rehearsal needs to know of a run. */
export type Troupe = Pick<
  CardsView,
  'deck' | 'band' | 'level' | 'augment' | 'gains' | 'floor' | 'coins' | 'biggestTurn'
> & {
  readonly floorsLeft: number;
};

const SPARRING_PARTNERS = ['boar', 'bats', 'knight', 'witch'];
const TURNS = 3;
const OPENINGS = [0, 0.65, 0.65, 0.65, 0.65, 0.65];

interface Take {
  readonly situation: Situation;
  readonly hand: readonly Voice[];
  readonly turn: Turn;
  readonly worth: number;
  /** Its worth without the card that makes way for the one on trial. */
  worthWithout?: number;
}

/** Four short fights. The same floor and deck deal the same hands, so two rehearsals differ only by what is tried. */
export class Rehearsal {
  private readonly takes: Take[] = [];
  private readonly outlook: Outlook;

  constructor(private readonly troupe: Troupe) {
    const { deck, floor, coins } = troupe;
    // Growth is judged by `musicianGain`, and so is worth nothing here.
    this.outlook = { pace: paceOf(troupe), openings: OPENINGS, floorsLeft: 0 };
    const [perks, band, voices] = [
      perksOf({ ...troupe, band: [...troupe.band] }),
      seatsOf(troupe.band),
      deck.map(voiceOf),
    ];
    const random = stream(String(floor), 'rehearsal');
    const foeMaxHealth = Math.round(5 * this.outlook.pace);
    for (const foe of SPARRING_PARTNERS.map((id) => FOES.get(id))) {
      let standing = openingStanding(foe, Math.min(14, floor + 2), perks, perks.maxHealth, coins);
      for (let at = 0; at < TURNS; at++) {
        const health = Math.round(perks.maxHealth * (1 - 0.15 * at));
        standing = { ...standing, health, foeMaxHealth, foeHealth: Math.round(foeMaxHealth * (1 - 0.28 * at)) };
        const hand = shuffled(random, voices).slice(0, perks.handSize);
        const situation = { standing, perks, band, foe, intent: intentOf(foe, standing, perks), handSize: hand.length };
        const [turn, worth] = bestTurn(situation, hand, this.outlook, worthOf);
        this.takes.push({ situation, hand, turn, worth });
        standing = turn.now;
      }
    }
  }

  private mean(of: (take: Take, index: number) => number): number {
    return this.takes.reduce((sum, take, index) => sum + of(take, index), 0) / this.takes.length;
  }

  /** How much better a turn is with this card in the hand than with a usual one of the deck. */
  cardGain(card: Card): number {
    const voice = voiceOf({ ...card, id: -1 });
    const gain = this.mean((take, index) => {
      const { situation, hand, turn, worth } = take;
      const at = index % hand.length;
      const search = (cards: readonly Voice[], must?: Voice): number =>
        bestTurn(situation, cards, this.outlook, worthOf, must)[1];
      take.worthWithout ??= turn.tune.includes(hand[at]) ? search(hand.toSpliced(at, 1)) : worth;
      return Math.max(take.worthWithout, search(hand.with(at, voice), voice)) - worth;
    });
    return voice.kind.once && gain > 0 ? 0.8 * gain : gain;
  }

  /** How much better a turn is with a musician, in the place of `leaving` if one is named. */
  musicianGain(id: string, leaving?: string): number {
    const others = this.troupe.band.filter((member) => member.id !== leaving);
    // One who grows is judged as it will be halfway through the floors that are left.
    const { growth } = MUSICIANS.get(id);
    const share = growth ? this.mean(({ turn }) => Number(growth.on(turn))) : 0;
    const joining: Member = { id, tally: Math.round(1.6 * share * this.troupe.floorsLeft) };
    return this.gainOf({ band: [...others, joining] });
  }

  /** The member whom the band would miss least. */
  weakestMember(): string {
    const { band } = this.troupe;
    const gains = band.map((member) => this.gainOf({ band: band.filter((other) => other !== member) }));
    return band[gains.indexOf(Math.max(...gains))]!.id;
  }

  private gainOf(change: Partial<Troupe>): number {
    const other = new Rehearsal({ ...this.troupe, ...change });
    return other.mean(({ worth }) => worth) - this.mean(({ worth }) => worth);
  }
}
