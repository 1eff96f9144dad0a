// A browser's storage can hang, with neither an answer nor an error.

const PATIENCE_TICKS = 32;
const TICK_MS = 250;

/**
 * It counts ticks, since a clock would also count the time for which Python blocks this thread.
 * @template Result @param {Promise<Result>} work @returns {Promise<Result>}
 */
export function inTime(work) {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const clock = setInterval(() => {
      if (++ticks < PATIENCE_TICKS) return;
      clearInterval(clock);
      reject(new DOMException("The storage does not answer.", "TimeoutError"));
    }, TICK_MS);
    work.then(resolve, reject).finally(() => clearInterval(clock));
  });
}
