import { fileOf, type Rule } from './rule.ts';

/** The files that may reach the server without a writer, and so hold no screen. */
const PLUMBING = /^renderer\/(stores|host|ui\/writing)\//;
const RAW_MODULE = /(^|\/)(stores\/wire|client\/writing\/writer)$/;
const MESSAGE = 'Write through the writer of useForm or useWrite, and read through useQuery or call.';

export const oneWayToWrite: Rule = {
  create: (context) => ({
    Literal(node) {
      const text = String(node.value);
      if ((text === 'api:request' || RAW_MODULE.test(text)) && !PLUMBING.test(fileOf(context)))
        context.report({ node, message: MESSAGE });
    },
  }),
};
