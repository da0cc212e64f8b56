import type { CityDetail } from '../../../games/adventure/chapters/city/rules/report.ts';
import type { MatchView } from '../../../games/adventure/engine/modes/match-view.ts';

export const cityOf = ({ mode }: MatchView): CityDetail => mode.detail as CityDetail;
