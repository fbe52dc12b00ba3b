//! Step three: a stop runs from where riding ends to where it starts again.
//!
//! The radius step's edges lie wherever its diameter happens to be reached, and it takes any slow
//! progress for a chain of stops. Gait and speed set the true edges, and drop what never stood still.

use super::parking::{ROLLING_M, without_parking};
use super::{Piece, Stay};
use crate::gait::{Gait, Leg};

/// Slower than the slowest steady walk or crawl, and faster than a standing receiver drifts.
const STANDSTILL_MPS: f32 = 0.4;
/// A shorter standstill is a hesitation.
const MIN_STANDSTILL_S: f32 = 7.0;
/// With no ride on either side, a shorter one is more likely a slow walk and some drift.
const MIN_LONE_STANDSTILL_S: f32 = 18.0;
/// The longest walk between the vehicle and a standstill that is still part of the stop.
const MAX_WALK_M: f32 = 150.0;
/// With no vehicle in sight, movement within this distance is still part of a standstill.
const FIDGET_M: f32 = 30.0;
/// Faster than anyone walks.
const CLEAR_RIDE_MPS: f32 = 2.3;

pub(super) fn to_standstill(stays: &[Stay], piece: &Piece) -> Vec<Stay> {
    let mut stops = Vec::new();
    for pause in pauses(stays, piece) {
        let whole = Stay::over(pause);
        let next = stays.get(stays.partition_point(|stay| stay.last <= whole.first));
        if next.is_some_and(|stay| stay.first < whole.last) {
            stops.extend(stops_in(pause, piece));
        }
    }
    stops
}

/// The runs of legs between rides. Doubtful riding inside a stay is drift, and ends no run.
fn pauses<'a>(stays: &[Stay], piece: &Piece<'a>) -> Vec<&'a [Leg]> {
    let (mut pauses, mut start, mut end) = (Vec::new(), 0, 0);
    for run in piece.legs.chunk_by(|a, b| (a.gait == Gait::Riding) == (b.gait == Gait::Riding)) {
        let whole = Stay::over(run);
        let around = stays.get(stays.partition_point(|stay| stay.last < whole.last));
        let inside_a_stay = around.is_some_and(|stay| stay.first <= whole.first);
        if run[0].gait == Gait::Riding && (!inside_a_stay || piece.has_real_riding(whole)) {
            pauses.push(&piece.legs[start..end]);
            start = end + run.len();
        }
        end += run.len();
    }
    pauses.push(&piece.legs[start..end]);
    pauses.retain(|pause| pause.iter().any(|leg| leg.gait != Gait::Riding));
    pauses
}

fn stops_in(pause: &[Leg], piece: &Piece) -> Vec<Stay> {
    let (whole, all) = (Stay::over(pause), Stay::over(piece.legs));
    let (rode_in, rode_out) = (whole.first > all.first, whole.last < all.last);
    let mut standstills: Vec<_> = pause
        .chunk_by(|a, b| a.gait.is_still() == b.gait.is_still())
        .filter(|run| run[0].gait.is_still())
        .map(Stay::over)
        .filter(|&run| is_standstill(run, piece))
        .collect();

    if let [standstill] = standstills[..]
        && rode_in
        && rode_out
        && is_one_way(whole, standstill, piece)
    {
        return standstills;
    }
    let rolling_m =
        if rode_in && rode_out && pause.iter().any(|leg| leg.gait.is_still()) { ROLLING_M } else { 0.0 };
    let stays_put = piece.progress_m(whole) < rolling_m + STANDSTILL_MPS * piece.seconds(whole);
    let reach_m = piece.reach_m(whole);
    let turns_back = piece.progress_m(whole) < 0.5 * reach_m;
    // A visit that the recording cuts off may show nothing but the walk from or to the vehicle.
    let cut_off = rode_in != rode_out
        && pause.iter().any(|leg| leg.gait == Gait::OnFoot)
        && is_beside_a_clear_ride(whole, piece);
    let is_one_stop = if rode_in || rode_out {
        let limit_m = if turns_back { 2.0 * MAX_WALK_M } else { MAX_WALK_M };
        reach_m <= limit_m && (stays_put || turns_back || cut_off || !standstills.is_empty())
    } else {
        stays_put && (reach_m <= FIDGET_M || (reach_m <= MAX_WALK_M && turns_back && !standstills.is_empty()))
    };
    if is_one_stop {
        return vec![without_parking(pause, rode_in, rode_out, piece)];
    }

    let belongs =
        |walk: Stay, rode: bool| piece.reach_m(walk) <= if rode { 0.5 * MAX_WALK_M } else { FIDGET_M };
    standstills.retain(|&run| piece.seconds(run) >= MIN_LONE_STANDSTILL_S || rode_in || rode_out);
    if let Some(stop) = standstills.first_mut()
        && belongs(Stay { first: whole.first, last: stop.first }, rode_in)
    {
        stop.first = whole.first;
    }
    if let Some(stop) = standstills.last_mut()
        && belongs(Stay { first: stop.last, last: whole.last }, rode_out)
    {
        stop.last = whole.last;
    }
    standstills
}

/// Whoever walks from a vehicle also walks back to it. A slow way on one side of a standstill alone
/// was made with the vehicle: a queue, or a bike being pushed. With no accelerometer, it is as likely
/// that the walk back was taken for riding.
fn is_one_way(pause: Stay, standstill: Stay, piece: &Piece) -> bool {
    let way_in = Stay { first: pause.first, last: standstill.first };
    let way_out = Stay { first: standstill.last, last: pause.last };
    let is_lopsided = |long: Stay, short: Stay| {
        piece.progress_m(long) > ROLLING_M
            && piece.seconds(short) < MIN_STANDSTILL_S.min(0.3 * piece.seconds(long))
    };
    let has_motion =
        || !piece.track.motion_during(piece.track.span_between(pause.first, pause.last)).is_empty();
    piece.progress_m(pause) > ROLLING_M
        && has_motion()
        && (is_lopsided(way_in, way_out) || is_lopsided(way_out, way_in))
}

/// Without an accelerometer, a brisk walk can be taken for a ride. It is never this fast.
fn is_beside_a_clear_ride(pause: Stay, piece: &Piece) -> bool {
    let before = piece.legs[..piece.legs.partition_point(|leg| leg.last() <= pause.first)].iter().rev();
    let after = piece.legs[piece.legs.partition_point(|leg| leg.first() < pause.last)..].iter();
    before.take(8).chain(after.take(8)).any(|leg| leg.metres > CLEAR_RIDE_MPS * leg.seconds)
}

fn is_standstill(run: Stay, piece: &Piece) -> bool {
    let seconds = piece.seconds(run);
    let motion = piece.track.motion_during(piece.track.span_between(run.first, run.last));
    let rests = || motion.iter().filter(|second| second.is_quiet()).count() as f32 > 0.5 * seconds;
    let has_silence =
        || piece.points(run).windows(2).any(|step| step[1].seconds_since(&step[0]) > piece.track.silence_s());
    seconds >= MIN_STANDSTILL_S
        && (piece.progress_m(run) < STANDSTILL_MPS * seconds || rests() || has_silence())
}
