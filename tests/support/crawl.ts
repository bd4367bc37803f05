// Fetches all that one user can get out of the API, knowing nothing of any endpoint but its declaration.
import { accessLevel, type Holder } from '@shared/api/core/access';
import type { Endpoint } from '@shared/api/core/endpoint';
import { upload, type ApiClient } from './api-client';
import { readPdf } from './pdf';
import { readSheet } from './spreadsheet';

interface Fetched {
  call: string;
  status: number;
  /** How many rows the reply has, or says that there are. */
  counts: unknown[];
  /** The reply, and the words of every file that it links to. */
  text: string;
}

interface Plan {
  endpoints: Endpoint[];
  /** Tried in each parameter of a path, in every combination. */
  ids: number[];
  queries: object[];
  /** Sent to every endpoint that takes one. */
  body?: object;
}

async function wordsOf(url: string) {
  // Not every link is a file: the description of the API names its own address.
  const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
  const start = bytes.toString('latin1', 0, 4);
  if (start === '%PDF') return readPdf(bytes);
  return start === 'PK\u0003\u0004' ? JSON.stringify(await readSheet(bytes)) : bytes.toString();
}

const paramSets = ({ path }: Endpoint, ids: number[]) =>
  [...path.matchAll(/:(\w+)/g)].reduce<object[]>(
    (sets, [, name = '']) => sets.flatMap((set) => ids.map((id) => ({ ...set, [name]: id }))),
    [{}],
  );

function inputsOf(endpoint: Endpoint, { ids, queries, body }: Plan) {
  const formats = [undefined, ...(endpoint.exports ?? [])];
  return paramSets(endpoint, ids).flatMap((params) =>
    (endpoint.query ? queries : [{}]).flatMap((query) =>
      formats.map((format) => ({
        params,
        query: { ...query, export: format },
        body: endpoint.body && body,
        files: endpoint.upload && [upload('foto.txt', 'Foto')],
      })),
    ),
  );
}

/** Follows only the links that lead back to `origin`. */
export async function crawl(origin: string, user: ApiClient & Holder, plan: Plan) {
  const fetched: Fetched[] = [];
  for (const endpoint of plan.endpoints) {
    for (const input of inputsOf(endpoint, plan)) {
      const { status, body } = await user.send(endpoint, input);
      const json = JSON.stringify(body);
      const links = (json.match(/https?:[^"\\\s]+/g) ?? []).filter((url) => url.startsWith(`${origin}/`));
      fetched.push({
        call: `${endpoint.method} ${endpoint.path} ${JSON.stringify([input.params, input.query.export])}`,
        status,
        counts: [body.total, body.lastPage, (body.data ?? body).length],
        text: [json, ...(await Promise.all(links.map(wordsOf)))].join('\n'),
      });
      // Refused before any parameter was read.
      if (status === 403 && accessLevel(user, endpoint) === 'none') break;
    }
  }
  return fetched;
}
