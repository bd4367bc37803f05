// Whether a data folder and a database are the two halves of one installation. The checks write nothing.
import path from 'node:path';
import { namesIn } from '../../core/folders';
import { keysFolder } from '../../core/keyring';
import { readSetting } from '../../core/settings';
import { StartupError } from '../../core/startup-error';
import type { Database } from '../../db/database';
import { checkSqlite } from '../../db/sqlite-health';
import { looksLikeItsFolder } from './evidence';
import { sqliteFile, type Location } from './location';
import { pair, readMarker, type Marker } from './marker';
import { automaticFolder, backupsFolder, backupsIn } from './names';
import { appliedMigrations, isInUse } from './own-tables';

const PAIRING_MIGRATION = '0017-installation';

interface Identity {
  id: string | undefined;
  pairing?: string | null;
  data_folder?: string | null;
}

/** Null for an empty database. */
async function readIdentity({ reader, dialect }: Database): Promise<Identity | null> {
  const applied = await appliedMigrations(reader, dialect);
  if (applied.length === 0) return null;
  const id = await readSetting(reader, 'installation_id');
  if (!applied.includes(PAIRING_MIGRATION)) return { id };
  return {
    id,
    ...(await reader.selectFrom('installation').select(['pairing', 'data_folder']).executeTakeFirst()),
  };
}

const holdsKeysOrFiles = (dataDir: string): boolean =>
  [keysFolder(dataDir), path.join(dataDir, 'files')].some((folder) => namesIn(folder).length > 0);

/** How a folder with no marker, as 0.1.0 left it, shows that it once had a database. */
const holdsData = (dataDir: string): boolean =>
  holdsKeysOrFiles(dataDir) || backupsIn(backupsFolder(dataDir)).length > 0;

function wayBack(location: Location): string {
  const { dataDir } = location;
  // With no marker, nothing tells this installation's backups from the others in a chosen folder.
  const [latest] = backupsIn(
    backupsFolder(dataDir),
    ...(readMarker(dataDir) ? [automaticFolder(location)] : []),
  );
  return latest
    ? `O backup mais recente é ${latest.path}. Para voltar a ele, use o comando restore.`
    : 'Restaure um backup com o comando restore ou, para começar do zero, use uma pasta vazia em --data.';
}

const lostDatabase = (location: Location): Error =>
  new StartupError(
    `A pasta ${location.dataDir} é de uma instalação, mas ` +
      (location.databaseUrl
        ? 'este banco PostgreSQL está vazio. Confira --database-url. '
        : `o banco ${sqliteFile(location.dataDir)} está vazio ou foi removido. Se ela usa o PostgreSQL, informe --database-url. `) +
      wayBack(location),
  );

const nothingHere = ({ dataDir, databaseUrl }: Location): Error =>
  new StartupError(
    `Não há dados do Expediente ${databaseUrl ? 'neste banco PostgreSQL' : `em ${dataDir}`}. Confira --data e --database-url.`,
  );

const anotherInstallation = (dataDir: string): Error =>
  new StartupError(
    `A pasta ${dataDir} é de outra instalação, e não deste banco de dados. Confira --data e --database-url.`,
  );

const wrongFolder = (dataDir: string, known?: string | null): Error =>
  new StartupError(
    `A pasta ${dataDir} não é a pasta de dados deste banco, onde ficam as chaves e os anexos dele. ` +
      (known && known !== dataDir ? `Ele foi usado com ${known}. ` : '') +
      'Confira --data. Se a pasta certa se perdeu, veja o comando adopt-folder.',
  );

/** Runs before the SQLite file is opened, since opening creates it. */
export function checkFolder(location: Location): void {
  const { dataDir, databaseUrl, purpose } = location;
  if (databaseUrl || purpose === 'desktop') return;
  const marker = readMarker(dataDir);
  if (marker?.database === 'postgres')
    throw new StartupError(
      `A pasta ${dataDir} é de uma instalação que usa o PostgreSQL. Informe --database-url. Para usar o SQLite, restaure um backup em uma pasta nova.`,
    );
  if (purpose === 'restore') return;
  const state = checkSqlite(sqliteFile(dataDir), 0);
  if (state === 'damaged')
    throw new StartupError(`O banco ${sqliteFile(dataDir)} está danificado. ${wayBack(location)}`);
  if (state === 'sound') return;
  if (marker || holdsData(dataDir)) throw lostDatabase(location);
  if (purpose) throw nothingHere(location);
}

function checkEmptyDatabase(location: Location, marker: Marker | null): void {
  const { dataDir, purpose, restoredId } = location;
  if (purpose === 'restore') {
    if (marker && marker.installation_id !== restoredId) throw anotherInstallation(dataDir);
    return;
  }
  if (marker || holdsData(dataDir)) throw lostDatabase(location);
  if (purpose) throw nothingHere(location);
}

export async function checkDatabase(database: Database, location: Location): Promise<void> {
  const { dataDir, purpose } = location;
  const isInFolder = database.dialect === 'sqlite';
  if (purpose === 'desktop' || (purpose === 'restore' && isInFolder)) return;

  let identity = await readIdentity(database);
  const marker = readMarker(dataDir);
  // Another process may have made both halves between those two reads.
  if (marker) identity ??= await readIdentity(database);
  if (!identity) return checkEmptyDatabase(location, marker);
  if (marker && marker.installation_id !== identity.id) throw anotherInstallation(dataDir);
  if (purpose === 'adopt' || (isInFolder && marker)) return;

  if (identity.pairing && !isInFolder) {
    if (identity.pairing !== marker?.pairing) throw wrongFolder(dataDir, identity.data_folder);
  } else if (!(await isInUse(database))) {
    // A database with no users has made no keys or files, so those in the folder are another's.
    if (!marker && purpose !== 'restore' && holdsKeysOrFiles(dataDir)) throw lostDatabase(location);
  } else if (!isInFolder && !(await looksLikeItsFolder(database.reader, dataDir))) {
    throw wrongFolder(dataDir);
  }
}

/** Pairs the halves that passed the checks, once the database is migrated. */
export async function ensurePaired(database: Database, { dataDir, purpose }: Location): Promise<void> {
  const { reader, dialect } = database;
  if (!(await appliedMigrations(reader, dialect)).includes(PAIRING_MIGRATION)) return;
  await database.write(async (tx) => {
    const known = await tx.selectFrom('installation').selectAll().forUpdate().executeTakeFirstOrThrow();
    if (known.pairing === readMarker(dataDir)?.pairing) {
      if (known.data_folder !== dataDir)
        await tx.updateTable('installation').set({ data_folder: dataDir }).execute();
      return;
    }
    // A process that started at the same moment, in another folder, got there first.
    if (known.pairing && dialect === 'postgres' && purpose !== 'adopt')
      throw wrongFolder(dataDir, known.data_folder);
    await pair(tx, dialect, dataDir);
  });
}
