import { CARDS } from '../../src/games/cards/content/cards.ts';
import { openingStanding } from '../../src/games/cards/rules/fight.ts';
import { cards } from '../../src/games/cards/rules/game.ts';
import { foeOf, perksOf } from '../../src/games/cards/rules/gig.ts';

/** "strum:4+louder" is a Strum on note 4 with one upgrade. */
function cardOf(text, id) {
  const [, kind, note, upgrades] = /^([a-z-]+)(?::(\d))?(.*)$/.exec(text);
  return { id, kind, note: Number(note ?? CARDS.get(kind).note), upgrades: upgrades.split('+').slice(1) };
}

/** A first-floor fight under the real rules: base attack 11, and 200 health so that it lasts. `holding` cards are left unplayed. */
export function fightWith(foe = 'boar', { augment = null, level = 1, band = [], holding = 0, ...standing } = {}) {
  const gig = { ...cards.create({ seed: 'scenario', level }), augment, floor: 1, song: [[]] };
  gig.foes[0] = foe;
  gig.band = band.map((id) => ({ id, tally: 0 }));
  const perks = perksOf(gig);
  const opening = openingStanding(foeOf(gig), 1, perks, perks.maxHealth);
  const fight = (gig.phase = {
    name: 'fight',
    standing: { ...opening, foeHealth: 200, foeMaxHealth: 200, ...standing },
    random: [1, 2, 3, 4],
    draw: gig.deck.map((card) => card.id),
    hand: [],
    discard: [],
    aside: [],
    staff: [null, null, null],
  });
  fight.hand = fight.draw.splice(0, holding);
  const kindsOf = (ids) => ids.map((id) => gig.deck.find((card) => card.id === id).kind);
  return {
    gig,
    fight,
    /** Hands the bard these cards and performs them. A dash leaves a slot empty. `shown` is the table beforehand. */
    play(tune = '') {
      const before = fight.standing;
      const events = [];
      tune
        .split(' ')
        .filter(Boolean)
        .forEach((text, slot) => {
          if (text === '-') return;
          const card = cardOf(text, gig.nextCard++);
          gig.deck.push(card);
          fight.hand.push(card.id);
          cards.apply(gig, { type: 'place', card: card.id, slot }, () => {});
        });
      const shown = structuredClone(cards.view(gig).fight);
      const held = [...fight.hand];
      cards.apply(gig, { type: 'perform' }, (event) => events.push(event));
      const now = fight.standing;
      return {
        ...now,
        dealt: before.foeHealth - now.foeHealth,
        taken: before.health - now.health,
        events,
        shown,
        kept: kindsOf(held.filter((id) => fight.hand.includes(id))),
        aside: kindsOf(fight.aside),
      };
    },
  };
}
