import http from 'node:http';

const WARM_UPS = 100;
const RUNS = 200;
const TURNS = 10;
const BUDGET_MS = 3000;

const agent = new http.Agent({ keepAlive: true });

interface RequestOptions {
  token?: string;
  body?: object;
  method?: string;
  signal?: AbortSignal;
}

/** Over `node:http`, which takes less of the two cores than `fetch`. Anything but a 2xx throws. */
export function request(
  url: string,
  { token = '', body, method = body ? 'POST' : 'GET', signal }: RequestOptions = {},
): Promise<Buffer> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    http
      .request(url, { method, headers, agent, signal }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        response.on('end', () => {
          const reply = Buffer.concat(chunks);
          if (response.statusCode < 300) resolve(reply);
          else reject(new Error(`${response.statusCode} from ${url}: ${String(reply)}`));
        });
      })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** Each run's milliseconds, one after another, while `goesOn`. */
export async function sample(
  run: () => Promise<unknown>,
  goesOn: (runs: number, elapsedMs: number) => boolean,
) {
  const samples: number[] = [];
  const began = performance.now();
  while (goesOn(samples.length, performance.now() - began)) {
    const start = performance.now();
    await run();
    samples.push(performance.now() - start);
  }
  return samples;
}

/** The p95 is by nearest rank. */
export function summarise(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return { median, p95: sorted[Math.ceil(sorted.length * 0.95) - 1] };
}

/** Takes turns among the subjects, so that a machine whose speed drifts treats them alike. */
export async function measureInTurn(subjects: (() => Promise<unknown>)[]) {
  for (const run of subjects)
    await sample(run, (runs, elapsed) => runs < WARM_UPS && elapsed < BUDGET_MS / 3);
  const samples = subjects.map((): number[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, run] of subjects.entries()) {
      samples[index].push(
        ...(await sample(run, (runs, elapsed) => runs < RUNS / TURNS && elapsed < BUDGET_MS / TURNS)),
      );
    }
  }
  return samples.map(summarise);
}

export async function requestsPerSecond(run: () => Promise<unknown>, clients: number, seconds: number) {
  const began = performance.now();
  const perClient = await Promise.all(
    Array.from({ length: clients }, () => sample(run, (_runs, elapsed) => elapsed < seconds * 1000)),
  );
  return perClient.flat().length / ((performance.now() - began) / 1000);
}
