import { request } from 'node:http';
import { listen } from '../../support/http-stub';

/** A gateway that passes everything on, but times out on the answer to the first create of each path. */
export function losingFirstAnswers(target: string, paths: string[]) {
  const toLose = new Set(paths);
  return listen((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const passedOn = request(target + url, { method, headers }, (answer) => {
      if (method === 'POST' && toLose.delete(url))
        answer.resume().on('end', () => outgoing.writeHead(504).end());
      else answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(passedOn.on('error', () => outgoing.destroy()));
  });
}
