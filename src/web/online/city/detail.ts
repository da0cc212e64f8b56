import type { CityDetail } from '../../../adventure/modes/city/report.ts';
import type { MatchView } from '../../../adventure/modes/match-view.ts';

export const cityOf = ({ mode }: MatchView): CityDetail => mode.detail as CityDetail;
