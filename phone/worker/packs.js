// Puts the archives that building/archives.py makes into Python's file system.

/** @typedef {[path: string, content: Uint8Array][]} Pack */

const [FOLDER, FILE] = [0o40755, 0o100644];

/** A file of the site. @param {string} path */
export async function siteFile(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} path */
export const siteUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} path @returns {Promise<Pack>} */
export async function fetchPack(path) {
  const unzipped = (await siteFile(path)).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

/** @param {any} FS Emscripten's. @param {string} top @param {Pack} pack */
export function install(FS, top, pack) {
  // By nodes, since looking up each of some thousand paths would take a phone most of a second.
  const folders = new Map([["", FS.lookupPath(top).node]]);
  /** @param {string} path @param {number} mode @returns {any} */
  const create = (path, mode) => {
    const slash = path.lastIndexOf("/");
    const above = path.slice(0, Math.max(slash, 0));
    if (!folders.has(above)) folders.set(above, create(above, FOLDER));
    const parent = folders.get(above);
    return parent.node_ops.mknod(parent, path.slice(slash + 1), mode, 0);
  };
  for (const [path, contents] of pack) {
    Object.assign(create(path, FILE), { contents, usedBytes: contents.length });
  }
}
