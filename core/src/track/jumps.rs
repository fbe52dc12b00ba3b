//! Drops the fixes of a jump: the position snaps to another place, and later snaps back.

use super::Point;

/// Smaller jumps are left to the smoother.
const MIN_JUMP_M: f32 = 40.0;
/// No vehicle gains more than this from one fix to the next, beyond doubling its speed.
const MAX_GAIN_MPS: f32 = 8.0;
/// The longest that the position may stay away. Dropping more would leave a gap in any case.
const MAX_AWAY_S: f32 = 900.0;
/// A jump that lasts longer than this is to one fixed place, such as that of a Wi-Fi router.
const MAX_DRIFTING_S: f32 = 30.0;
/// Faster than any courier's vehicle: 250 km/h.
pub(super) const IMPOSSIBLE_MPS: f32 = 70.0;
/// A frozen position that catches up by less than this was only slow to thaw.
const MIN_STALE_LEAP_M: f32 = 300.0;
/// Nobody averages more than this from a standstill in town.
const TOWN_MPS: f32 = 25.0;
/// A receiver that is still settling may give this many wild fixes, within this time.
const MAX_UNSETTLED: usize = 5;
const MAX_UNSETTLED_S: f32 = 20.0;

/// Returns how many points it removed.
pub(super) fn remove(points: &mut Vec<Point>) -> usize {
    let count = points.len();
    drop_unsettled_ends(points);
    let (mut kept, mut next) = (1, 1);
    while next < points.len() {
        if (points[next].raw - points[kept - 1].raw).norm_squared() >= MIN_JUMP_M * MIN_JUMP_M {
            next += fixes_away(&points[kept.max(2) - 2], &points[kept - 1], &points[next..]).unwrap_or(0);
            kept -= stale_repeats(&points[..kept], &points[next]);
        }
        if kept < next {
            points[kept] = points[next];
        }
        (kept, next) = (kept + 1, next + 1);
    }
    points.truncate(kept);
    count - points.len()
}

/// A position that stood frozen and then leaps far away was stale, for nobody knows how long. This
/// counts its repeats at the end of `before`. Without them, that time is a silence.
fn stale_repeats(before: &[Point], next: &Point) -> usize {
    let Some((last, earlier)) = before.split_last() else { return 0 };
    let leap_m = MIN_STALE_LEAP_M.max(TOWN_MPS * next.seconds_since(last));
    if (next.raw - last.raw).norm_squared() < leap_m * leap_m {
        return 0;
    }
    earlier.iter().rev().take_while(|point| point.raw == last.raw).count()
}

/// At either end of a recording, a jump has no way back.
fn drop_unsettled_ends(points: &mut Vec<Point>) {
    let impossible = |to: usize| {
        let metres = (points[to].raw - points[to - 1].raw).norm();
        metres > MIN_JUMP_M.max(IMPOSSIBLE_MPS * points[to].seconds_since(&points[to - 1]))
    };
    let brief = |first: usize, last: usize| points[last].seconds_since(&points[first]) <= MAX_UNSETTLED_S;
    let count = points.len();
    let mut ends = (1..=MAX_UNSETTLED.min(count / 3)).rev();
    let leading = ends.clone().find(|&wild| impossible(wild) && brief(0, wild - 1)).unwrap_or(0);
    let trailing = ends.find(|&wild| impossible(count - wild) && brief(count - wild, count - 1)).unwrap_or(0);
    points.truncate(count - trailing);
    points.drain(..leading);
}

/// If the long step to `ahead` is a jump, the number of its points up to the return.
fn fixes_away(before: &Point, from: &Point, ahead: &[Point]) -> Option<usize> {
    let to = ahead.first()?;
    let out = to.raw - from.raw;
    let jump_m = out.norm();
    let speed_before = (from.raw - before.raw).norm() / from.seconds_since(before).max(0.5);
    let too_sudden =
        jump_m / to.seconds_since(from) > (2.0 * speed_before + MAX_GAIN_MPS).min(IMPOSSIBLE_MPS);
    let (was_m, is_m) = from.accuracy_m().zip(to.accuracy_m()).unwrap_or((0.0, 0.0));
    let admitted = is_m > 1.5 * was_m && jump_m < 4.0 * is_m;
    if !(too_sudden || admitted) || is_m < 0.5 * was_m {
        return None;
    }
    // Each leap either lands near where the jump began, undoes it while the courier moves on,
    // or leads to yet another wrong place.
    let steps = ahead.windows(2).take_while(|step| {
        let away_s = step[0].seconds_since(to);
        away_s <= MAX_DRIFTING_S || (away_s <= MAX_AWAY_S && (step[0].raw - to.raw).norm() < 0.5 * jump_m)
    });
    let leaps = steps.enumerate().filter(|(_, step)| (step[1].raw - step[0].raw).norm() > 0.5 * jump_m);
    let mut returns = leaps.take(if too_sudden { 3 } else { 1 }).filter(|(_, step)| {
        (step[1].raw - from.raw).norm().min((step[1].raw - step[0].raw + out).norm()) < 0.5 * jump_m
    });
    returns.next().map(|(steps_away, _)| steps_away + 1)
}
