// The choices before a run and the news after it, as the page and the terminal both show them.
import { relicFor } from '../../spelling/relics/relics.ts';
import { FEATS, MODIFIERS_PER_WIN, isAchieved, nearestFeat, openModifiers, prizeOf } from '../feats.ts';
import type { Exploit, Feat } from '../feats.ts';
import { KITS, type Loadout } from '../loadout.ts';
import { MODIFIERS, worthOf } from '../modifiers.ts';

export interface OutfitRow {
  readonly label: string;
  readonly detail: string;
  /** The item to show beside it. */
  readonly item?: string;
  readonly isOn: boolean;
  /** What would unlock it. */
  readonly lock?: string;
  /** The loadout after choosing it. */
  readonly next?: Loadout;
}

export interface OutfitList {
  readonly title: string;
  /** What is chosen, in a word or two. */
  readonly state: string;
  readonly rows: readonly OutfitRow[];
}

function progressOf({ text, need, measure }: Feat, runs: readonly Exploit[]): string {
  return `${text} (${Math.min(need, measure(runs))}/${need})`;
}

function kitList(runs: readonly Exploit[], chosen: Loadout): OutfitList {
  const own = { label: "Your class's own", detail: 'A spell, and for some a shield.', item: 'lantern' };
  const others = KITS.all.map(({ id, name, text, items }): OutfitRow => {
    const feat = FEATS.find(({ kit }) => kit === id)!;
    const lock = isAchieved(feat, runs) ? undefined : progressOf(feat, runs);
    return {
      label: name,
      detail: text,
      item: items[0]!.item,
      isOn: chosen.kit === id,
      lock,
      next: { ...chosen, kit: id },
    };
  });
  return {
    title: 'Kit',
    state: chosen.kit ? KITS.get(chosen.kit).name : 'Your own',
    rows: [{ ...own, isOn: !chosen.kit, next: { ...chosen, kit: undefined } }, ...others],
  };
}

function letterList(runs: readonly Exploit[], chosen: Loadout): OutfitList {
  const open = FEATS.flatMap((feat) => (isAchieved(feat, runs) ? feat.letters : [])).sort();
  const none = { label: 'None', detail: `Feats have unlocked ${open.length} of the 26 letters to start with.` };
  const letters = open.map((letter): OutfitRow => {
    const { id, name, text } = relicFor(letter);
    const label = `${letter}, the ${name}`;
    return { label, detail: text, item: id, isOn: chosen.letter === letter, next: { ...chosen, letter } };
  });
  return {
    title: 'Letter',
    state: chosen.letter ?? 'None',
    rows: [{ ...none, isOn: !chosen.letter, next: { ...chosen, letter: undefined } }, ...letters],
  };
}

function modifierList(runs: readonly Exploit[], chosen: Loadout): OutfitList {
  const rows = MODIFIERS.all.map((modifier, index): OutfitRow => {
    const { id, name, text, worth } = modifier;
    const wins = Math.floor(index / MODIFIERS_PER_WIN) + 1;
    const lock = openModifiers(runs).includes(modifier) ? undefined : `Win ${wins === 1 ? 'a run' : `${wins} runs`}`;
    const isOn = chosen.modifiers.includes(id);
    const modifiers = MODIFIERS.ids.filter((other) => (other === id ? !isOn : chosen.modifiers.includes(other)));
    return { label: `${name} +${worth}%`, detail: text, item: id, isOn, lock, next: { ...chosen, modifiers } };
  });
  return { title: 'Modifiers', state: `+${worthOf(chosen.modifiers.map((id) => MODIFIERS.get(id)))}% score`, rows };
}

function featList(runs: readonly Exploit[]): OutfitList {
  const rows = FEATS.map((feat) => ({
    label: progressOf(feat, runs),
    detail: `Unlocks ${prizeOf(feat)}.`,
    isOn: isAchieved(feat, runs),
  }));
  return { title: 'Feats', state: `${rows.filter(({ isOn }) => isOn).length} of ${rows.length}`, rows };
}

export function outfitLists(runs: readonly Exploit[], chosen: Loadout): OutfitList[] {
  return [kitList(runs, chosen), letterList(runs, chosen), modifierList(runs, chosen), featList(runs)];
}

/** Such as "Sapper, E, 2 modifiers". It is empty for a plain run. */
export function loadoutInWords({ kit, letter, modifiers: { length } }: Loadout): string {
  const parts = [kit && KITS.has(kit) && KITS.get(kit).name, letter];
  return [...parts, length > 0 && `${length} modifier${length > 1 ? 's' : ''}`].filter(Boolean).join(', ');
}

/** What a run has unlocked, and the feat that is nearest after it. */
export function newsOf(before: readonly Exploit[], run: Exploit): { unlocked?: string; nearest?: string } {
  const after = [...before, run];
  const prizes = [
    ...FEATS.filter((feat) => isAchieved(feat, after) && !isAchieved(feat, before)).map(prizeOf),
    ...(openModifiers(after).length > openModifiers(before).length ? [`${MODIFIERS_PER_WIN} modifiers`] : []),
  ];
  const next = nearestFeat(after);
  return {
    unlocked: prizes.length > 0 ? `Unlocked: ${prizes.join(', ')}!` : undefined,
    nearest: next && `Nearest feat: ${progressOf(next, after)}, for ${prizeOf(next)}.`,
  };
}
