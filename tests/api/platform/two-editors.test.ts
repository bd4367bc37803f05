import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { teams } from '@shared/api/people/teams';
import { serverForFile } from '../../support/test-server';
import { adapterOf, writerFor } from '../../support/writer';

const server = await serverForFile();
const people = [await server.signedIn('admin'), await server.signedIn('admin')];
const members = [...people, await server.signedIn('consultant'), await server.signedIn('sales')].map(
  ({ id }) => id,
);
const adapter = await adapterOf(people[0]);
const FIELDS = ['name', 'description'] as const;

const typed = fc.option(fc.constantFrom('a', 'b'), { nil: undefined, freq: 3 });
const edit = fc.record({
  name: typed,
  description: typed,
  toggled: fc.subarray(members),
  insistsOn: fc.subarray([...FIELDS]),
  loss: fc.constantFrom(undefined, 'request' as const, 'answer' as const),
});

let count = 0;

test('two people edit one team: each change holds, and only a field that both changed is asked about', async () => {
  const property = fc.asyncProperty(
    fc.subarray(members),
    edit,
    edit,
    fc.boolean(),
    async (users, first, second, cutsIn) => {
      const label = `Time ${++count}`;
      const record = await people[0].call(teams.create, { body: { name: label, description: label, users } });
      const valueOf = (change, field) => (change[field] ? `${label} ${change[field]}` : label);
      const asked = new Set<string>();

      async function save(person: number, change: typeof first, before?: () => Promise<unknown>) {
        const writer = writerFor(people[person], adapter, {
          async chooseValues(differences) {
            for (const { field, stored, mine } of differences) {
              expect([stored, mine]).toEqual([valueOf(first, field), valueOf(second, field)]);
              asked.add(field);
            }
            return change.insistsOn;
          },
        });
        const body = {
          name: valueOf(change, 'name'),
          description: valueOf(change, 'description'),
          users: members.filter((id) => users.includes(id) !== change.toggled.includes(id)),
        };
        const shown = { ...record, users: record.users.toSorted((a, b) => a.id - b.id) };
        const press = () => writer.save(teams, body, { record: shown as never });
        Object.assign(writer.next, { loss: change.loss, before });
        await press().catch(press);
        // With nothing to send, there was no moment at which to cut in.
        await writer.next.before?.();
        await writer.arriveLate();
      }

      if (!cutsIn) await save(0, first);
      await save(1, second, cutsIn ? () => save(0, first) : undefined);

      const stored = await people[0].call(teams.show, { params: record });
      const clashing = FIELDS.filter(
        (field) => first[field] && second[field] && first[field] !== second[field],
      );
      expect(asked).toEqual(new Set(clashing));
      for (const field of FIELDS) {
        const secondStands = clashing.includes(field) ? second.insistsOn.includes(field) : second[field];
        expect(stored[field]).toBe(valueOf(secondStands ? second : first, field));
      }
      const toggled = [...first.toggled, ...second.toggled];
      expect(new Set(stored.users.map(({ id }) => id))).toEqual(
        new Set(members.filter((id) => users.includes(id) !== toggled.includes(id))),
      );
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 80 });
});
