// IndexedDB, for what is too large for core/storage/web-storage.js.

/** One transaction on a database that has one store.
 * @param {string} database @param {string} name The store's.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>} The request's result. Undefined if storage is blocked or full. */
export async function inDatabase(database, name, mode, use) {
  try {
    const opening = indexedDB.open(database, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(name);
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    const transaction = opening.result.transaction(name, mode);
    const request = use(transaction.objectStore(name));
    opening.result.close(); // It waits for the transaction.
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    return undefined;
  }
}
