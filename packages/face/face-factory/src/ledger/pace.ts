/** How many workers may run at once: halved by a 429, and won back one at a time. */
export interface Pace {
  limit: number;
  width: number;
  /** Counts the halvings. Orders that went out together fail together, and must halve the width only once. */
  epoch: number;
  cleanReturns: number;
  /** Halvings since the last clean return. */
  streak: number;
  rateLimits: number;
  /** Each order counts as its share of the width at the time. */
  waves: number;
}

export function startPace(limit: number): Pace {
  return { limit, width: limit, epoch: 0, cleanReturns: 0, streak: 0, rateLimits: 0, waves: 0 };
}

export function afterRateLimit(pace: Pace, orderedInEpoch: number): Pace {
  const counted = { ...pace, rateLimits: pace.rateLimits + 1 };
  if (orderedInEpoch < pace.epoch) return counted;
  const width = Math.max(1, Math.floor(pace.width / 2));
  return { ...counted, width, epoch: pace.epoch + 1, cleanReturns: 0, streak: pace.streak + 1 };
}

export function afterCleanReturn(pace: Pace): Pace {
  const widens = pace.cleanReturns + 1 >= pace.width;
  return {
    ...pace,
    width: widens ? Math.min(pace.limit, pace.width + 1) : pace.width,
    cleanReturns: widens ? 0 : pace.cleanReturns + 1,
    streak: 0,
    waves: pace.waves + 1 / pace.width,
  };
}
