// The groups that this phone knows on a public server, and their keys. A laptop's is never kept.

import { memory } from "../phone.js";

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {string} name
 * @property {string} key The last one that was seen to work.
 * @property {string} [next] A replacement that has not been tried yet.
 * @property {string[]} former Old links may carry these, and a restored server may take one.
 */

// Two servers may share a host, under different paths.
const GROUPS = `groups ${location.pathname}`;
const LAST = `last-group ${location.pathname}`;

/** @returns {Group[]} */
const load = () => JSON.parse(memory.get(GROUPS) ?? "[]");

/** @param {Group[]} groups */
const save = (groups) => memory.set(GROUPS, JSON.stringify(groups));

/** Likeliest first. @param {Group} group */
const keysOf = ({ next, key, former }) => [next ?? [], key, [...former].reverse()].flat();

/** @param {Group} group */
function put(group) {
  const groups = load();
  const index = groups.findIndex(({ id }) => id === group.id);
  groups[index < 0 ? groups.length : index] = group;
  save(groups);
}

export const keyring = {
  get groups() {
    return load();
  },

  /** The key that a link with none opens. Empty starts a new group. */
  get last() {
    return memory.get(LAST) ?? "";
  },

  set last(key) {
    memory.set(LAST, key);
  },

  /** @param {string} key */
  groupWith(key) {
    return load().find((group) => keysOf(group).includes(key));
  },

  /** Every key of the same group, likeliest first. @param {string} key */
  alternatives(key) {
    const group = this.groupWith(key);
    return group ? keysOf(group) : [key];
  },

  /**
   * The server has let this key in. The group's other keys are kept.
   * @param {string} id @param {string} key @param {string} [name]
   */
  opened(id, key, name) {
    const known = load().find((it) => it.id === id) ?? { id, name: "…", key, former: [] };
    const isSame = key === known.key;
    const former = isSame ? known.former : keysOf(known).reverse();
    put({
      ...known,
      name: name ?? known.name,
      key,
      next: isSame ? known.next : undefined,
      former: former.filter((it) => it !== key),
    });
  },

  /** @param {string} key @param {string} next */
  offered(key, next) {
    const group = this.groupWith(key);
    if (group) put({ ...group, next });
  },

  /** Gives up a replacement that failed. @param {string} key */
  refused(key) {
    const group = this.groupWith(key);
    if (group?.next === key) put({ ...group, next: undefined, former: [key, ...group.former] });
  },

  /** @param {string} key */
  forget(key) {
    const id = this.groupWith(key)?.id;
    save(load().filter((it) => it.id !== id));
  },
};
