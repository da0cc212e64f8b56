import type { Looks } from '../../scene/looks.ts';
import { CONTEST_ART } from './art/art.ts';

export const looks: Looks = {
  art: [CONTEST_ART],
  vignettes: {
    'last-camp': ['grass', 'tent free-for-all-portal tent campfire crate'],
    'last-hills': ['grass', 'oak chest pine rock bush'],
    'last-desert': ['dune', 'date-palm chest mesa skull cactus'],
    'last-jungle': ['moss', 'kapok chest banana-plant fern bamboo'],
    'last-floe': ['snow', 'fir chest ice-peak ice-crystal driftwood'],
    'war-camp': ['grass', 'tent tribes-portal tent campfire anvil'],
    'war-lands': ['grass', 'cold-tower gong heal-tower palisade palisade'],
  },
};
