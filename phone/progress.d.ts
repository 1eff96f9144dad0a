/** What the service worker tells the page of its download. */
export interface Progress {
  version: string;
  /** In bytes, as is `total`. */
  done: number;
  total: number;
  isWhole: boolean;
  trouble: "offline" | "outdated" | "no room" | null;
}
