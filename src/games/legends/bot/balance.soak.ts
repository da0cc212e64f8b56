import { expect, test } from 'vitest';
import { STUDIES } from '../../../../balance/studies.ts';
import { isMiss } from '../../../../balance/study.ts';

test.each(['party', 'valor'])('%s meets every target of its study', async (game) => {
  const study = await STUDIES[game]();
  const jobs = study.jobs(Array.from({ length: study.seeds }, (_, at) => `soak-${at}`));
  const { sections } = study.report(jobs.map((job) => ({ job, result: study.play(job) })));
  expect(sections.flatMap(({ figures }) => figures.filter(isMiss))).toEqual([]);
});
