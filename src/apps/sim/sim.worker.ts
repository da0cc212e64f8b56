// Plays the jobs that it is sent, one at a time.
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './job.ts';
import { playJob } from './play-job.ts';

parentPort!.on('message', (job: Job) => {
  playJob(job, workerData as Int32Array).then(
    (played) => parentPort!.postMessage(played),
    (error: unknown) => parentPort!.postMessage({ fault: error instanceof Error ? error.message : String(error) }),
  );
});
