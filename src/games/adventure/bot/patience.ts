import type { AdventureView } from '../engine/view/view.ts';

/** Gives up on each thing some time after first taking it up, so that nothing out of reach holds a bot for ever. */
export class Patience {
  private readonly since = new Map<string, number>();

  constructor(private readonly ticks: number) {}

  isSpent({ zone, tick }: AdventureView, thing: string | number): boolean {
    return tick - (this.since.get(`${zone.id} ${thing}`) ?? tick) > this.ticks;
  }

  begin({ zone, tick }: AdventureView, thing: string | number): void {
    const key = `${zone.id} ${thing}`;
    if (!this.since.has(key)) this.since.set(key, tick);
  }

  /** It is done, or will never be. */
  end({ zone }: AdventureView, thing: string | number): void {
    this.since.set(`${zone.id} ${thing}`, -Infinity);
  }

  renew({ zone }: AdventureView, thing: string | number): void {
    this.since.delete(`${zone.id} ${thing}`);
  }
}
