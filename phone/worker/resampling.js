// Resizes and warps RGB pixels as OpenCV does, to within rounding, where they lie in Python's memory.
// OpenCV.js would need each picture copied to it, and takes longer to load than a photo to read.

/** @typedef {{ data: Uint8Array, width: number, height: number }} Picture */

/** @param {Picture} from @param {Picture} to */
export function halve({ data, width, height }, to) {
  const result = to.data;
  for (let y = 0, at = 0; y < to.height; y++) {
    const upper = 2 * y * width * 3;
    const lower = Math.min(2 * y + 1, height - 1) * width * 3;
    for (let x = 0; x < to.width; x++) {
      const left = 6 * x;
      const right = 3 * Math.min(2 * x + 1, width - 1);
      for (let channel = 0; channel < 3; channel++) {
        const above = data[upper + left + channel] + data[upper + right + channel];
        const below = data[lower + left + channel] + data[lower + right + channel];
        result[at++] = (above + below + 2) >> 2;
      }
    }
  }
}

/** @param {Picture} from @param {Picture} to */
export function resize({ data, width, height }, to) {
  const shares = Math.max(to.width, to.height) < Math.max(width, height) ? covered : nearestTwo;
  const columns = Array.from({ length: to.width }, (_, x) => shares(x, width, to.width));
  const row = new Float32Array(width * 3);
  const result = to.data;
  for (let y = 0, at = 0; y < to.height; y++) {
    const { first, weights } = shares(y, height, to.height);
    row.fill(0);
    for (let step = 0; step < weights.length; step++) {
      const start = (first + step) * row.length;
      const weight = weights[step];
      for (let i = 0; i < row.length; i++) row[i] += weight * data[start + i];
    }
    for (const { first, weights } of columns) {
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0.5;
        for (let step = 0; step < weights.length; step++) {
          sum += weights[step] * row[3 * (first + step) + channel];
        }
        result[at++] = sum;
      }
    }
  }
}

/**
 * The old pixels that a new one covers along one axis, each weighted by its share.
 * @param {number} index @param {number} oldLength @param {number} newLength
 */
function covered(index, oldLength, newLength) {
  const span = oldLength / newLength;
  const [start, end] = [index * span, Math.min((index + 1) * span, oldLength)];
  const first = Math.floor(start);
  const weights = [];
  for (let i = first; i < end; i++)
    weights.push((Math.min(i + 1, end) - Math.max(i, start)) / span);
  return { first, weights };
}

/** @type {typeof covered} */
function nearestTwo(index, oldLength, newLength) {
  const middle = ((index + 0.5) * oldLength) / newLength - 0.5;
  const at = Math.min(Math.max(middle, 0), oldLength - 1);
  const first = Math.floor(at);
  return { first, weights: at === first ? [1] : [first + 1 - at, at - first] };
}

/**
 * Bilinear, and black beyond the frame.
 * @param {Picture} from @param {Picture} to
 * @param {number[]} matrix The homography from `to` into `from`, row by row.
 */
export function warp({ data, width, height }, to, matrix) {
  const [xx, xy, x1, yx, yy, y1, wx, wy, w1] = matrix;
  const result = to.data.fill(0);
  for (let row = 0, at = 0; row < to.height; row++) {
    for (let column = 0; column < to.width; column++, at += 3) {
      const depth = wx * column + wy * row + w1;
      const x = (xx * column + xy * row + x1) / depth;
      const y = (yx * column + yy * row + y1) / depth;
      if (!(x > -1 && x < width && y > -1 && y < height)) continue;
      const left = Math.floor(x);
      const top = Math.floor(y);
      // A neighbour beyond the frame has no weight, and is looked up just inside it.
      const ofLeft = left < 0 ? 0 : left + 1 - x;
      const ofRight = left + 1 < width ? x - left : 0;
      const ofTop = top < 0 ? 0 : top + 1 - y;
      const ofBottom = top + 1 < height ? y - top : 0;
      const before = 3 * Math.max(left, 0);
      const after = 3 * Math.min(left + 1, width - 1);
      const upper = 3 * width * Math.max(top, 0);
      const lower = 3 * width * Math.min(top + 1, height - 1);
      for (let channel = 0; channel < 3; channel++) {
        const above =
          ofLeft * data[upper + before + channel] + ofRight * data[upper + after + channel];
        const below =
          ofLeft * data[lower + before + channel] + ofRight * data[lower + after + channel];
        result[at + channel] = ofTop * above + ofBottom * below + 0.5;
      }
    }
  }
}
