// The groups that this phone knows on a public server, and their keys. A laptop's is never kept.

import { memory } from "./phone.js";

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {string} name
 * @property {string} key The last one that was seen to work.
 * @property {string} [next] A replacement that has not been tried yet.
 * @property {string[]} former Old links and waiting parcels may still carry these.
 * @property {boolean} [isClosed] Its key was refused. A new link opens it again.
 */

export const isPublic = document.querySelector('meta[name="cascadia-groups"]') !== null;

// Two servers may share a host, under different paths.
const GROUPS = `groups ${location.pathname}`;
const LAST = `last-group ${location.pathname}`;

/** @returns {Group[]} */
const load = () => JSON.parse(memory.get(GROUPS) ?? "[]");

/** @param {Group[]} groups */
const save = (groups) => memory.set(GROUPS, JSON.stringify(groups));

/** @param {string} key */
const holding = (key) => load().find((it) => [it.key, it.next, ...it.former].includes(key));

/** @param {Group} group */
function put(group) {
  const groups = load();
  const index = groups.findIndex(({ id }) => id === group.id);
  groups[index < 0 ? groups.length : index] = group;
  save(groups);
}

export const keyring = {
  get groups() {
    return load().filter(({ isClosed }) => !isClosed);
  },

  /** The key that a link with none opens. Empty starts a new group. */
  get last() {
    return memory.get(LAST) ?? "";
  },

  set last(key) {
    memory.set(LAST, key);
  },

  /** The newest key of the same group. @param {string} key */
  newest(key) {
    const group = holding(key);
    return group?.next ?? group?.key ?? key;
  },

  /** The server has let this key in. @param {string} id @param {string} name @param {string} key */
  opened(id, name, key) {
    /** @type {Group} */
    const known = load().find((it) => it.id === id) ?? { id, name, key, former: [] };
    if (known.key === key) put({ ...known, name, isClosed: false });
    else if (!known.former.includes(key))
      put({ id, name, key, former: [...known.former, known.key] });
  },

  /** @param {string} key @param {string} next */
  offered(key, next) {
    const group = holding(key);
    if (group) put({ ...group, next });
  },

  /** Returns another key of the same group to try, if there is one. @param {string} key */
  refused(key) {
    const group = holding(key);
    if (group?.next === key) put({ ...group, next: undefined });
    const other = group?.next === key ? group.key : this.newest(key);
    if (other !== key) return other;
    if (group) put({ ...group, isClosed: true });
    if (this.last === key) this.last = "";
    return null;
  },

  /** @param {string} key */
  forget(key) {
    const id = holding(key)?.id;
    save(load().filter((it) => it.id !== id));
  },
};
