// Whose hours a row holds.
import { hash } from 'node:crypto';
import type { ImportSettings } from '@shared/api/imports/imports';
import { NO_PASSWORD } from '../../core/passwords';
import { insertRecord, missingReference } from '../../core/records';
import { invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { createUser } from '../../people/users/changes';
import { toCreate, type Named } from '../planning/names';
import type { Outcome } from '../planning/outcome';
import { nameKey, type Publishing } from '../planning/plan';
import type { Who } from './entries';

export interface Person extends Named {
  email: string | null;
  /** Why their rows are refused. */
  refusal?: string;
}

export interface People {
  /** `rows` is how many rows name them so. */
  find: (who: Who, rows: number) => Person;
  describe: (outcome: Outcome) => void;
  create: (scope: Publishing) => Promise<void>;
}

const ONLY_OWN = 'Você só pode importar as suas próprias horas';

const refused = (refusal: string): Person => ({ id: 0, name: '', email: null, rows: 0, refusal });

/** Whom earlier imports were told that a name stands for, so that a repeated file finds its hours again. */
async function earlierChoices({ db }: Scope): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('imports')
    .select('settings')
    .where('status', '=', 'done')
    .orderBy('id')
    .execute();
  const choices = rows.flatMap(({ settings }) => (JSON.parse(settings) as ImportSettings).people ?? []);
  return new Map(choices.flatMap(({ key, user_id }) => (user_id ? [[key, user_id]] : [])));
}

async function createPerson(scope: Publishing, { name, email }: Person): Promise<number> {
  const role = await scope.db
    .selectFrom('roles')
    .select('id')
    .where('slug', '=', 'consultant')
    .executeTakeFirst();
  if (!role)
    throw invalid('people', 'O perfil Consultor foi removido. Cadastre as pessoas antes de importar.');
  const login =
    email ?? `pessoa-${hash('sha256', `${scope.importId} ${name}`).slice(0, 10)}@importada.invalid`;
  const user = {
    name,
    email: login,
    username: login,
    password_hash: NO_PASSWORD,
    role_id: role.id,
    active: 0 as const,
  };
  const { actor } = scope;
  return actor ? createUser({ ...scope, actor }, user) : (await insertRecord(scope, 'users', user)).id;
}

export async function loadPeopleNames(scope: Scope, settings: ImportSettings): Promise<People> {
  const users = await scope.db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'username', 'client_id'])
    .execute();
  const staff = users.filter(({ client_id }) => client_id === null);
  const byId = new Map(
    staff.map(({ id, name, email }): [number, Person] => [id, { id, name, email, rows: 0 }]),
  );
  const byName = Map.groupBy(staff, ({ name }) => nameKey(name));
  const byLogin = new Map(
    users.flatMap((user) => [user.email, user.username].map((login) => [login, user] as const)),
  );
  const earlier = await earlierChoices(scope);
  const choices = new Map(settings.people?.map((choice) => [choice.key, choice]));
  const unknown = new Map<string, Person>();

  function chosen(field: string, id: number): Person {
    const person = byId.get(id);
    if (!person) throw missingReference(field);
    return person;
  }
  const defaultId = settings.default_user_id ?? scope.actor?.id;
  const fallback = defaultId
    ? chosen('default_user_id', defaultId)
    : refused('A linha não diz de quem são as horas');

  function identify({ person, email }: Who, rows: number): Person {
    const name = person ?? email;
    if (!name) return fallback;
    // An e-mail outranks the name, since two people may share a name.
    const key = email ?? nameKey(name);
    const namesakes = email ? [] : (byName.get(key) ?? []);
    const match = namesakes.length === 1 ? namesakes[0] : byLogin.get(key);
    const choice = choices.get(key);
    const known = byId.get(match?.id ?? 0);
    if (known) return known;

    const stranger = unknown.get(key) ?? { id: 0, name, email, rows: 0 };
    unknown.set(key, stranger);
    stranger.rows += rows;
    if (choice?.user_id) return chosen('people', choice.user_id);
    const remembered = choice ? undefined : byId.get(earlier.get(key) ?? 0);
    if (remembered) return remembered;
    if (match) return refused(`${name} é usuário de um cliente, e não lança horas`);
    if (namesakes.length > 1) return refused(`Há mais de uma pessoa com o nome ${name}`);
    return (choice ? choice.create : settings.create_people)
      ? stranger
      : refused(`Pessoa não cadastrada: ${email ?? name}`);
  }

  return {
    find(who, rows) {
      const person = identify(who, rows);
      const allowed = !scope.actor || person.id === scope.actor.id || can(scope, 'activities.all');
      return allowed || person.refusal ? person : refused(ONLY_OWN);
    },
    describe(outcome) {
      outcome.unknown_people = [...unknown].map(([key, { name, email, rows }]) => ({
        key,
        name,
        email,
        rows,
        remembered_id: byId.get(earlier.get(key) ?? 0)?.id ?? null,
      }));
      outcome.created.people = toCreate(unknown.values()).length;
    },
    async create(publishing) {
      for (const person of toCreate(unknown.values())) {
        person.id = publishing.note('users', await createPerson(publishing, person));
      }
    },
  };
}
