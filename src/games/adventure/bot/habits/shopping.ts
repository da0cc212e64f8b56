import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { AdventureCommand } from '../../engine/commands.ts';
import type { Content } from '../../engine/content/content.ts';
import { COIN } from '../../engine/items/item.ts';
import type { ActorView, AdventureView } from '../../engine/view/view.ts';
import { Patience } from '../patience.ts';
import type { Advice, Situation, Tactic } from '../tactic.ts';
import type { Acquaintances } from './acquaintances.ts';
import { isAtLeisure } from './leisure.ts';
import { Provider, countsOf, type Deal, type Purchase } from './providing.ts';
import { wishesOf } from './wishes.ts';

/** It goes shopping only when it is about this near a seller anyway. */
const SHOPPING_RANGE = 45;
/** Kept back for tolls and fares. */
const NEST_EGG = 15;
const REVIEW_TICKS = seconds(8);

function waresOf(content: Content, seller: ActorView): Purchase[] {
  const { script } = content.breeds.get(seller.kind);
  const { wares = [] } = content.scripts.get(script!);
  return wares.filter(({ price }) => price.length > 0).map((ware) => ({ seller, ware }));
}

/** Crafts and buys its way to better gear. */
export class Shopping implements Tactic {
  private readonly patience = new Patience(seconds(40));
  private deals: readonly Deal[] = [];
  private reviewAt = 0;
  /** Wares that it was refused, such as those of a teacher who charges strangers double. It asks again at its next level. */
  private readonly refused = new Set<Purchase['ware']>();
  private zone?: string;
  private level = 0;

  /** `neglected` names the items, or the slots, that it does not shop for. */
  constructor(
    private readonly folk: Acquaintances,
    private readonly neglected: readonly string[] = [],
  ) {}

  after({ content, view }: Situation): Advice | undefined {
    if (view.tick >= this.reviewAt || view.zone.id !== this.zone) this.review(content, view);
    const [deal] = this.deals;
    if (!deal) return undefined;
    if ('recipe' in deal) {
      this.deals = this.deals.slice(1);
      return { type: 'craft', recipe: deal.recipe.id };
    }
    if (!isAtLeisure(content, view)) return undefined;
    this.patience.begin(view, deal.seller.id);
    return { goTo: view.actors.find(({ id }) => id === deal.seller.id) ?? deal.seller };
  }

  answer({ dialog }: AdventureView): AdventureCommand | undefined {
    const [deal] = this.deals;
    if (!deal || 'recipe' in deal || dialog!.speaker !== deal.seller.kind) return undefined;
    const { gives, price } = deal.ware;
    const option = dialog!.options.find(
      (offer) => !offer.disabled && offer.gives?.[0]?.item === gives.item && offer.price?.[0]?.item === price[0]!.item,
    );
    this.deals = option ? this.deals.slice(1) : [];
    if (!option) this.refused.add(deal.ware);
    return option?.command;
  }

  private review(content: Content, view: AdventureView): void {
    const { hero } = view;
    if (hero.stats.level !== this.level) this.refused.clear();
    this.level = hero.stats.level;
    // The way to one seller may lead out of range of the next, and must not undo the plan.
    const isOnItsWay = (seller: ActorView): boolean =>
      stepsBetween(seller, hero) <= SHOPPING_RANGE ||
      this.deals.some((deal) => 'seller' in deal && deal.seller.id === seller.id);
    const sellers = this.folk
      .of(view)
      .filter((seller) => isOnItsWay(seller) && !this.patience.isSpent(view, seller.id));
    const provider = new Provider(
      content,
      hero.stats,
      sellers.flatMap((each) => waresOf(content, each)).filter(({ ware }) => !this.refused.has(ware)),
    );
    const counts = { ...countsOf(hero), [COIN]: (hero.purse[COIN] ?? 0) - NEST_EGG };
    this.deals = [];
    for (const wish of wishesOf(content, hero).filter(
      (item) => !this.neglected.includes(content.items.get(item).slot ?? item),
    ))
      if (this.deals.length === 0) this.deals = provider.dealsFor(wish, counts) ?? [];
    if (this.deals.length === 0) for (const { id } of sellers) this.patience.renew(view, id);
    this.zone = view.zone.id;
    this.reviewAt = view.tick + REVIEW_TICKS;
  }
}
