import { villager, type Villager, type VillagerPlan } from '../../../engine/village/villager.ts';

export const local = (plan: VillagerPlan): Villager => villager(plan, 'hills');
