import type { App } from '../core/app';
import type { Job } from '../core/jobs';

const JOBS = Object.values(
  import.meta.glob<Job[]>(['../**/jobs.ts', '!../{app,core}/*'], { eager: true, import: 'jobs' }),
).flat();

// Soon after start-up, but out of its way.
const FIRST_RUN_MS = 5000;

/** Returns the function that stops them. One job's runs never overlap. */
export function startJobs(app: App): () => Promise<void> {
  const stopping = new AbortController();
  const runners = JOBS.map((job) => {
    let latest = Promise.resolve();
    let waiting = false;
    const wake = (): void => {
      if (waiting) return;
      waiting = true;
      latest = latest
        .then(() => {
          waiting = false;
          return stopping.signal.aborted ? undefined : job.run(app, stopping.signal);
        })
        .catch((error: unknown) => {
          app.services.health.note(error);
          app.services.log.error({ err: error, job: job.name }, 'job failed');
        });
    };
    const timers = [setTimeout(wake, FIRST_RUN_MS), setInterval(wake, job.everySeconds * 1000)];
    return { name: job.name, wake, timers, idle: () => latest };
  });
  app.services.wakeJob = (name) => runners.find((runner) => runner.name === name)?.wake();

  return async () => {
    stopping.abort();
    for (const timer of runners.flatMap(({ timers }) => timers)) clearTimeout(timer);
    await Promise.all(runners.map(({ idle }) => idle()));
  };
}
