import { fileOf, type Rule } from './rule.ts';

const WRITES = /\b(insertInto|updateTable|deleteFrom|insertRows|(insert|update|delete)Record)$/;

/** Who may write each table of hours. The generator of benchmark data writes in bulk, and then recomputes. */
const WRITERS: Record<string, RegExp> = {
  activity_slices: /^server\/work\/ledger\//,
  activities: /^server\/(work\/(ledger|activities)|scale)\//,
};

export const ledgerWrites: Rule = {
  create: (context) => ({
    CallExpression(node) {
      for (const argument of node.arguments) {
        const table = argument.type === 'Literal' ? String(argument.value) : '';
        if (!Object.hasOwn(WRITERS, table) || WRITERS[table]?.test(fileOf(context))) continue;
        if (WRITES.test(context.sourceCode.getText(node.callee)))
          context.report({ node: argument, message: `Write ${table} through server/work/ledger.` });
      }
    },
  }),
};
