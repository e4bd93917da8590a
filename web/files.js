// The game's files. All are held in memory, since the game cannot wait for a read, and changes are
// written to IndexedDB as soon as the frame that made them ends.

import { deferred, say, wake } from "./page.js";

// Each folder of a host has saves of its own.
const DATABASE = `runout ${new URL(".", location).pathname}`;
const TABLE = "files";
/** In milliseconds. */
const RETRY_AFTER = 10_000;

/** By path: `{ bytes, time }`. */
const files = new Map();
/** By path: the number of a change that is not known to have been stored. */
const unstored = new Map();
/** The file that the player last handed to the game, which is not kept. */
let lent;
let database;
let changes = 0;
let isFlushDue = false;
let retry;
/** The name of the error that stands, and the same until the game has been told. */
let fault, untoldFault;

function report(error) {
  if (!fault) untoldFault = error?.name ?? "UnknownError";
  fault ??= untoldFault;
  wake();
}

function resultOf(request) {
  const { promise, resolve, reject } = deferred();
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
  return promise;
}

/**
 * Raising the database's version has every other tab close it, and waits for their last writes.
 * So only one tab has the files at a time, and it has read all that the last one wrote.
 */
async function takeDatabase(onTaken) {
  for (;;) {
    const present = await resultOf(indexedDB.open(DATABASE));
    present.close();
    const request = indexedDB.open(DATABASE, present.version + 1);
    let hasRaised = false;
    request.onblocked = () => say("waitingForTab");
    request.onupgradeneeded = () => {
      hasRaised = true;
      if (!request.result.objectStoreNames.contains(TABLE)) request.result.createObjectStore(TABLE);
    };
    try {
      const taken = await resultOf(request);
      if (hasRaised) return watch(taken, onTaken);
      taken.close();
    } catch (error) {
      if (error.name === "QuotaExceededError")
        return watch(await resultOf(indexedDB.open(DATABASE)), onTaken);
      // Otherwise a tab that started at the same moment came first.
      if (error.name !== "VersionError") throw error;
    }
  }
}

function watch(taken, onTaken) {
  taken.onversionchange = () => {
    flush();
    taken.close();
    database = undefined;
    onTaken();
  };
  return taken;
}

/** If the browser refuses, the game plays from memory. */
export async function openFiles(onTaken) {
  try {
    const taken = await takeDatabase(onTaken);
    const table = taken.transaction(TABLE).objectStore(TABLE);
    const [paths, all] = await Promise.all([table.getAllKeys(), table.getAll()].map(resultOf));
    paths.forEach((path, index) => files.set(path, all[index]));
    // Not before, or files that could not be read would be replaced by new ones.
    database = taken;
    addEventListener("pagehide", flush);
  } catch (error) {
    report(error);
  }
  say("loading");
}

/**
 * One transaction has every change that may be missing, those of earlier ones included. What is
 * stored is therefore always all the files as they were at one moment.
 */
function flush() {
  isFlushDue = false;
  if (!database || unstored.size === 0) return;
  const sent = new Map(unstored);
  const failed = (error) => {
    report(error);
    clearTimeout(retry);
    retry = setTimeout(flush, RETRY_AFTER);
  };
  let transaction;
  try {
    transaction = database.transaction(TABLE, "readwrite", { durability: "strict" });
    const table = transaction.objectStore(TABLE);
    for (const path of sent.keys()) {
      if (files.has(path)) table.put(files.get(path), path);
      else table.delete(path);
    }
    transaction.onabort = () => failed(transaction.error);
    transaction.oncomplete = () => {
      for (const [path, change] of sent) {
        if (unstored.get(path) === change) unstored.delete(path);
      }
      fault = undefined;
    };
    // It then goes through even if the page is closed at once.
    transaction.commit();
  } catch (error) {
    transaction?.abort();
    failed(error);
  }
}

function noteChange(path) {
  unstored.set(path, ++changes);
  if (!isFlushDue) queueMicrotask(flush);
  isFlushDue = true;
}

export const read = (path) => (path === lent?.path ? lent : files.get(path))?.bytes;

/** `bytes` is a view of the game's memory. */
export function write(path, bytes) {
  files.set(path, { bytes: bytes.slice(), time: Date.now() });
  noteChange(path);
}

export function remove(path) {
  noteChange(path);
  return files.delete(path);
}

export function exists(path) {
  return Boolean(read(path)) || [...files.keys()].some((it) => it.startsWith(`${path}/`));
}

export function list(folder) {
  const [start, times] = [folder.replace(/\/?$/, "/"), {}];
  for (const [path, { time }] of files) {
    if (path.startsWith(start)) times[start + path.slice(start.length).split("/")[0]] = time;
  }
  return JSON.stringify(times);
}

export function takeFault() {
  const name = untoldFault;
  untoldFault = undefined;
  return name;
}

/** More than the game takes of any file, so it still refuses one that is cut to this. */
const MOST_LENT_BYTES = 2 ** 28 + 1;

/** Gives a `File` a path by which the game can read it. */
export async function lend(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_LENT_BYTES).arrayBuffer());
  lent = { path: `elsewhere/${file.name}`, bytes };
  return lent.path;
}
