/** By nearest rank, so the result is always a value that was measured. */
export function percentile(samples, share) {
  if (!samples.length) throw new Error("Nothing was measured");
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

export const mean = (samples) => samples.reduce((sum, each) => sum + each) / samples.length;

export const round = (value) => Number(value.toFixed(3));

export const summary = (samples) => ({
  medianMs: round(median(samples)),
  p99Ms: round(percentile(samples, 0.99)),
  samples: samples.length,
});

export const ratio = (samples, baseline) => round(median(samples) / median(baseline));
