// Where this copy of the app keeps its files, in the browser's private file system.

/** SQLite's file and its log. It rebuilds the log's index, so that one stays in memory. */
export const DATABASE_FILES = ["games.sqlite3", "games.sqlite3-wal"];

const CREATE = { create: true };

export class Folders {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  async ours() {
    return (await navigator.storage.getDirectory()).getDirectoryHandle(this.name, CREATE);
  }

  /** They are numbered from 1. All but the last hold damaged games that were set aside. */
  async games({ afresh = false } = {}) {
    const ours = await this.ours();
    let last = 1;
    for await (const name of ours.keys()) last = Math.max(last, Number(name) || 0);
    return ours.getDirectoryHandle(String(afresh ? last + 1 : last), CREATE);
  }

  /** For files on their way to the player, such as a backup. */
  async answers() {
    return (await this.ours()).getDirectoryHandle("answers", CREATE);
  }

  async scratch() {
    return (await this.ours()).getDirectoryHandle("scratch", CREATE);
  }

  async dropScratch() {
    await (await this.ours()).removeEntry("scratch", { recursive: true });
  }
}
