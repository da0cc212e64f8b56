const treading = () => ({
  before: ({ view: { bout } }) =>
    bout?.boss === 'blot' && bout.points.spots?.[0] ? { goTo: bout.points.spots[0] } : undefined,
});

export const tactics = { bosses: [treading] };
