/** What the service worker tells the page of its download. */
export interface Progress {
  version: string;
  /** In bytes, as is `total`. */
  done: number;
  total: number;
  isWhole: boolean;
  trouble: "offline" | "outdated" | "no room" | null;
}

/** Why nothing is being saved, as a key of `words`. */
export type Trouble = "full" | "refused" | "silent" | "busy" | "newer" | "damaged" | null;

/** What the page tells a new worker. */
export interface Start {
  storageName: string;
  version: string;
  address: string;
  /** When this version first started, as `Date.now` gives it. */
  updated: number;
  usesSnapshot: boolean;
  touchPoints: number;
}

export interface Started {
  trouble: Trouble;
  canReadPixels: boolean;
  isFromSnapshot: boolean;
  engine: string;
}

export interface Request {
  route: string;
  body?: string | ArrayBuffer | Blob;
  languages: string;
  isChange?: boolean;
}

export interface Answer {
  head: ResponseInit;
  body: Blob;
  trouble: Trouble;
}

/** What the worker found for "Check this phone". */
export interface Checked {
  /** How many of the sample's `tiles` it read as a computer does. */
  right: number;
  tiles: number;
  readSeconds: number;
  saveSeconds: number;
  isReloaded: boolean;
  pythonBytes: number;
}
