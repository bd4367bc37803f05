import { request } from 'node:http';
import { listen } from '../../support/http-stub';

/** A gateway that passes everything on, but times out on the answer to the first create of each path. `:id` stands for any id. */
export async function losingFirstAnswers(target: string, paths: string[]) {
  const toLose = new Set(paths);
  const gateway = await listen((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const passedOn = request(target + url, { method, headers }, (answer) => {
      if (method === 'POST' && (toLose.delete(url) || toLose.delete(url.replaceAll(/\/\d+/g, '/:id'))))
        answer.resume().on('end', () => outgoing.writeHead(504).end());
      else answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(passedOn.on('error', () => outgoing.destroy()));
  });
  return { ...gateway, loseNext: (path: string) => void toLose.add(path) };
}

export type Loss = 'request' | 'answer';

/** A gateway that times out on the next write that `pattern` matches, before passing it on or after. */
export async function losingWrites(target: string) {
  let next: { loss: Loss; pattern: RegExp } | null = null;
  const gateway = await listen((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const loss = headers['idempotency-key'] && next?.pattern.test(url) ? next.loss : null;
    if (loss) next = null;
    const timeOut = () => outgoing.writeHead(504).end();
    if (loss === 'request') return void incoming.resume().on('end', timeOut);
    const passedOn = request(target + url, { method, headers }, (answer) => {
      if (loss) answer.resume().on('end', timeOut);
      else answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(passedOn.on('error', () => outgoing.destroy()));
  });
  return { ...gateway, loseNext: (loss: Loss, pattern = /./) => void (next = { loss, pattern }) };
}

/** A gateway that answers a CSV export with the file itself, as the specification's server does. */
export function answeringCsv(target: string, csv: string) {
  return listen((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    if (url.includes('export=csv'))
      return void outgoing.writeHead(200, { 'content-type': 'text/csv' }).end(csv);
    const passedOn = request(target + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(passedOn.on('error', () => outgoing.destroy()));
  });
}

/** A gateway that asks `admit` about each request: it may keep one waiting, or refuse it with a message. */
export function gatekeeping(target: string, admit: (call: string) => Promise<string | undefined>) {
  return listen((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    void admit(`${method} ${url}`).then((message) => {
      if (message) {
        outgoing.writeHead(409, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
        return;
      }
      const passedOn = request(target + url, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
      );
      incoming.pipe(passedOn.on('error', () => outgoing.destroy()));
    });
  });
}
