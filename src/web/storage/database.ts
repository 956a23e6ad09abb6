// A connection to one IndexedDB database, opened when it is first needed.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';

/**
 * A page that is left may be kept in the back/forward cache. WebKit keeps its transactions open there, and they block
 * every later page. So a page aborts them when it is hidden, and runs them again if it is shown.
 */
let whenShown: Promise<unknown> | undefined;

export class Database<Schema extends DBSchema> {
  private opening: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly running = new Set<{ abort(): void }>();

  constructor(
    private readonly name: string,
    private readonly createStores: (database: IDBPDatabase<Schema>) => void,
  ) {
    addEventListener('pagehide', ({ persisted }) => persisted && this.letGo());
  }

  private letGo(): void {
    whenShown ??= new Promise((done) => addEventListener('pageshow', done, { once: true })).then(() => {
      whenShown = undefined;
    });
    for (const transaction of this.running) abortIfRunning(transaction);
    this.close();
  }

  private close(): void {
    this.opening?.then((connection) => connection.close()).catch(() => undefined);
    this.opening = undefined;
  }

  /** All that `use` writes is stored, or none of it. A connection that has failed is not kept: the next use opens another. */
  async transact<Stores extends StoreNames<Schema>[], Mode extends IDBTransactionMode, Result>(
    stores: Stores,
    mode: Mode,
    use: (transaction: IDBPTransaction<Schema, Stores, Mode>) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      await whenShown;
      try {
        this.opening ??= openDB<Schema>(this.name, 1, { upgrade: this.createStores, terminated: () => this.close() });
        return await this.run((await this.opening).transaction(stores, mode), use);
      } catch (error) {
        this.close();
        if (!whenShown) throw error;
      }
    }
  }

  private async run<Transaction extends { done: Promise<void>; abort(): void }, Result>(
    transaction: Transaction,
    use: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    this.running.add(transaction);
    try {
      return (await Promise.all([transaction.done, use(transaction)]))[1];
    } catch (error) {
      abortIfRunning(transaction);
      throw error;
    } finally {
      this.running.delete(transaction);
    }
  }
}

function abortIfRunning(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed.
  }
}

/** Without this, a browser that is short of room may clear the site's data away. It may also say no. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
