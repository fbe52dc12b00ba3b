// Times as the courier's own clock showed them, whatever this computer's shows.

/** @param {About} about @param {number} time */
export function offsetMs(about, time) {
  const offset = about.offsets.findLast(({ from }) => from <= time) ?? about.offsets[0];
  return 1000 * (offset?.seconds ?? 0);
}

/** `19:04:30` @param {About} about @param {number} time */
export function second(about, time) {
  return new Date(time + offsetMs(about, time)).toISOString().slice(11, 19);
}

/** `19:04` @param {About} about @param {number} time */
export function minute(about, time) {
  return second(about, time).slice(0, 5);
}

/** `Mon 1 Jun 2026`, the day on which the shift starts. @param {About} about */
export function day(about) {
  const date = new Date(about.span.start + offsetMs(about, about.span.start));
  const [weekday, number, month, year] = date.toUTCString().split(/,? /);
  return `${weekday} ${Number(number)} ${month} ${year}`;
}

/** `45 s`, `4 min 05 s` or `1 h 02 min` @param {number} seconds */
export function length(seconds) {
  const whole = Math.round(seconds);
  const two = (/** @type {number} */ number) => String(Math.floor(number)).padStart(2, "0");
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${two(whole % 60)} s`;
  return `${Math.floor(whole / 3600)} h ${two((whole / 60) % 60)} min`;
}

/** @param {Span} span */
export function lengthOf(span) {
  return length((span.end - span.start) / 1000);
}
