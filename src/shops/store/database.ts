import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Libsql from 'libsql';
import { at, describeError, InputError } from '../../support/errors.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';

/** "SHLF": tells our files from other programs' databases. */
const APPLICATION_ID = 0x53484c46;
const BUSY_TIMEOUT = 15_000;

const NOT_OURS = 'not a shelfscan database; name another file with --db';
const EXPLANATIONS: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: NOT_OURS,
  SQLITE_CORRUPT: 'the database is damaged; restore a copy, or name another file with --db',
  SQLITE_BUSY: `another program has kept the database locked for ${BUSY_TIMEOUT / 1000} s`,
};

const TAKE_READ_LOCK = 'BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1';
/** At once rather than at the first write, so that two programs queue instead of failing. */
const TAKE_WRITE_LOCK = 'BEGIN IMMEDIATE';

type Parameter = string | number | null;

/** One SQLite file. It keeps the rollback journal, so that between writes a copy of that one file is whole. */
export class Database {
  private readonly path: string;
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  /** Opens a file and brings it up to date. `:memory:` names a database that is never saved. */
  constructor(path: string, migrations = MIGRATIONS) {
    this.path = path;
    if (path.trim() === '') throw new InputError('the name of the database file is empty');
    this.connection = at(path, () => {
      if (path === ':memory:') return new Libsql(path);
      // An absolute path, since the library would take "libsql://…" for a server.
      const file = resolve(path);
      mkdirSync(dirname(file), { recursive: true });
      // The system says why a file cannot be opened, and SQLite does not.
      if (!existsSync(file)) closeSync(openSync(file, 'a'));
      else if (!statSync(file).isFile()) throw new Error('not a file');
      // SQLite would take a file of one byte for an empty one, and write over it.
      else if (statSync(file).size === 1) throw new Error(NOT_OURS);
      accessSync(file, constants.R_OK);
      return new Libsql(file);
    });
    try {
      this.execute(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}; PRAGMA foreign_keys = ON`);
      if (this.version(migrations.length) < migrations.length) this.migrate(migrations);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.locked(TAKE_READ_LOCK, () => this.explained(() => this.statement(sql).all(parameters) as Row[]));
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: Parameter[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...parameters).map((row) => Object.values(row)[0] as Value);
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.transaction(() =>
      this.explained(() => this.statement(sql).run(parameters)),
    );
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Does all of `work` or none. Inside another transaction, it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    return this.locked(TAKE_WRITE_LOCK, work);
  }

  /** What `work` would give, with all of its writes undone. */
  dryRun<Result>(work: () => Result): Result {
    return this.locked(TAKE_WRITE_LOCK, work, 'ROLLBACK');
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  /**
   * No prepared statement may wait for a lock: libsql leaves one that times out running, after which the connection
   * cannot commit and never lets go of the file. So `exec`, which cleans up, takes each lock first.
   */
  private locked<Result>(takeLock: string, work: () => Result, end = 'COMMIT'): Result {
    if (this.connection.inTransaction) return work();
    try {
      this.execute(takeLock);
      const result = work();
      this.execute(end);
      return result;
    } finally {
      if (this.connection.inTransaction) this.execute('ROLLBACK');
    }
  }

  execute(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  private statement(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const explanation = EXPLANATIONS[(cause as { code?: string }).code ?? ''];
      throw new InputError(`${this.path}: ${explanation ?? describeError(cause)}`, { cause });
    }
  }

  private version(newest: number): number {
    const [header] = this.all<{ application_id: number; user_version: number; objects: number }>(
      'SELECT *, (SELECT count(*) FROM sqlite_schema) AS objects FROM pragma_application_id, pragma_user_version',
    );
    if (!header || (header.objects === 0 && header.application_id === 0 && header.user_version === 0)) return 0;
    if (header.application_id !== APPLICATION_ID)
      throw new InputError(`${this.path}: another program's database; name another file with --db`);
    if (header.user_version > newest) {
      throw new InputError(
        `${this.path}: written by a newer shelfscan (database version ${header.user_version}; this release reads up to ${newest}); upgrade shelfscan`,
      );
    }
    return header.user_version;
  }

  private migrate(migrations: readonly Migration[]): void {
    this.transaction(() => {
      // Read again: another program may have migrated while this one waited for the lock.
      for (const migration of migrations.slice(this.version(migrations.length))) {
        if (typeof migration === 'string') this.execute(migration);
        else migration(this);
      }
      this.execute(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
  }
}
