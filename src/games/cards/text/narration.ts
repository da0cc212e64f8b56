import { FOES } from '../content/foes.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { hypeText } from '../rules/band.ts';
import type { CardsEvent, Side } from '../rules/events.ts';
import { describeIntent } from '../rules/foe.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { labelOf } from '../rules/voice.ts';
import { shapeText, statusesOf } from './fight.ts';

/** What the tune on the staff does to each side's health, once damage and healing are both counted. */
export function outcomeText({ standing, preview }: FightView): string {
  const [dealt, taken] = [standing.foeHealth - preview.foeHealth, standing.health - preview.health];
  const own = taken < 0 ? `heal ${-taken}` : `take ${taken}`;
  // The whole of a fatal attack is told, since that is what must be blocked.
  const excess = preview.events.reduce((sum, event) => sum + (event.type === 'hit' ? (event.excess ?? 0) : 0), 0);
  if (preview.health === 0) return `‼ You take ${taken + excess} and lose`;
  if (preview.foeHealth === 0) return `You deal ${dealt}${taken === 0 ? '' : `, ${own}`} and win!`;
  return dealt < 0 ? `Foe heals ${-dealt} and you ${own}` : `You deal ${dealt} and ${own}`;
}

export function spoilsText({ healed, coins }: { healed: number; coins: number }): string {
  return healed > 0 ? `+${healed} health, +${coins} coins.` : `+${coins} coins.`;
}

/** The foe's next move, as the tune on the staff would leave it. */
export function intentText({ intent, preview: { answer } }: FightView): string {
  return [...describeIntent(answer ?? intent), ...(answer ? [] : ['stopped'])].join(', ');
}

/** The foe's rule, and its own words in quotes. */
export function foeSays({ foe, standing }: FightView): string {
  const { gimmick, taunt } = FOES.get(foe);
  return gimmick ? `${gimmick.rule} "${gimmick.announce(standing)}"` : `"${taunt}"`;
}

/** The tune's Hype, and the part that each musician plays in it. */
export function bandText({ band }: CardsView, { preview }: FightView): string {
  const parts = band.map(({ id }, seat) => `${MUSICIANS.get(id).name} ${preview.parts[seat] || '-'}`);
  return [`Hype x${hypeText(preview.hype)}`, ...parts].join(', ');
}

/** The table, in sentences. */
export function describeFight(view: CardsView): string[] {
  const { fight, floor, foes, perks, health, coins } = view;
  if (!fight) return view.ending ? [] : [`You have ${health}/${perks.maxHealth} health and ${coins} coins.`];
  const { standing, preview, staff, hand } = fight;
  const placed = staff.map((id) => hand.find((card) => card.id === id)).map((card) => (card ? labelOf(card) : 'empty'));
  const own = [
    `${standing.health}/${perks.maxHealth} health`,
    `Groove ${standing.groove}`,
    ...Object.values(statusesOf(standing, perks, 'bard')),
  ];
  const its = [
    `${standing.foeHealth}/${standing.foeMaxHealth} health`,
    `${standing.foeBlock} block`,
    ...Object.values(statusesOf(standing, perks, 'foe')),
  ];
  const shape = shapeText(preview, perks);
  const last = standing.lastNotes.at(-1);
  return [
    `Floor ${floor} of ${foes.length}. You: ${own.join(', ')}.${last ? ` Your last note was ♪${last}.` : ''}`,
    `${FOES.get(fight.foe).name}: ${its.join(', ')}. Next: ${intentText(fight)}. ${foeSays(fight)}`,
    `Staff: ${placed.join(', ')}.${shape ? ` ${shape.name}: ${shape.bonus}.` : ''} ${bandText(view, fight)}. ${outcomeText(fight)}`,
  ];
}

/** What a turn brought about, a sentence for each thing. */
export function narrate(events: readonly CardsEvent[], foe: string): string[] {
  const does = (side: Side, verb: string): string => (side === 'bard' ? `You ${verb}` : `${foe} ${verb}s`);
  return events.flatMap((event) => {
    switch (event.type) {
      case 'hit':
        return `${does(event.on, 'take')} ${event.amount}${event.blocked > 0 ? ` (${event.blocked} blocked)` : ''}.`;
      case 'block':
        return `${does(event.on, event.amount < 0 ? 'lose' : 'gain')} ${Math.abs(event.amount)} block.`;
      case 'heal':
        return `${does(event.on, 'heal')} ${event.amount}.`;
      case 'status':
        return `${event.on === 'bard' ? 'You' : foe}: ${event.text}.`;
      case 'victory':
        return `${foe} is beaten! ${spoilsText(event)}`;
      case 'defeat':
        return 'You are beaten.';
      default:
        return [];
    }
  });
}
