import type { StartOptions } from '../../../../../core/game.ts';
import type { Entry, Page } from '../../../../../kit/terminal/page.ts';
import type { Exploit } from '../feats.ts';
import { PLAIN_LOADOUT, optionsOf } from '../loadout.ts';
import { outfitLists } from '../text/outfitting.ts';

/** The menus in which a kit, a letter and modifiers are chosen before a run. */
export class Outfitter {
  private chosen = PLAIN_LOADOUT;

  constructor(private readonly runs: readonly Exploit[]) {}

  get options(): StartOptions {
    return optionsOf(this.chosen);
  }

  entries(): Entry[] {
    return outfitLists(this.runs, this.chosen).map(({ title, state }, index) => ({
      label: title,
      note: state,
      opens: () => this.page(index),
    }));
  }

  private page(index: number): Page {
    const { title, state, rows } = outfitLists(this.runs, this.chosen)[index]!;
    const entries = rows.map(({ label, detail, isOn, lock, next }) => ({
      label: `${isOn ? '[√]' : '[ ]'} ${label}`,
      detail: () => [detail],
      disabled: lock,
      act: () => void (this.chosen = next ?? this.chosen),
    }));
    return { title: `${title}: ${state}`, entries };
  }
}
