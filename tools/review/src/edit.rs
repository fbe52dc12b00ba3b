//! What a person can do to a shift's labels.

use doorstep_core::report::Activity;
use doorstep_core::{Identity, Label, RecordingError, Span, Time};
use doorstep_labels::{Labels, PlatformTime, Source, TrueStop, typed_name};
use doorstep_words::amounts::length;
use doorstep_words::{Text, text};
use serde::Deserialize;

use crate::{Review, Subject, long_stay, platform};

/// No stop is shorter, and an edge that is dragged past the other must not make one.
const SHORTEST_S: f64 = 2.0;
/// A missed stop starts out this long, where there is room. Its edges can then be moved.
const ADDED_S: f64 = 30.0;
/// An edge can be wrong by this much. Whoever stood still for longer beyond it was not riding.
const EDGE_S: f64 = 60.0;
/// Two stops that are further apart in time are hardly one, so merging them takes a second thought.
const MERGED_GAP_S: f64 = 45.0;

/// One change. A stop is named by its span, so an edit cannot land on another stop than was meant.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Says what a stop was for. For a part of a long stay, this and `Break` hold for all of it.
    Label(Span, Label),
    /// Says that a stop was a pickup at this restaurant.
    Name(Span, Identity),
    /// Makes one stop of this one, the next and the moment between them.
    Merge(Span),
    /// The same, however long the courier rode between them.
    MergeAcross(Span),
    /// Cuts a stop in two at a time.
    Split(Span, Time),
    /// Gives the first span's stop the second span. A minute or more that this cuts off stays a stop, to be labelled.
    Move(Span, Span),
    /// Adds a missed stop around a time. Without a label, the model suggests one.
    Add(Time, Option<Label>),
    /// Makes a stop a break, which is neither working nor waiting.
    Break(Span),
    /// Takes back a break.
    EndBreak(Span),
    /// Replaces the platform's times that were typed, and labels the shift by them.
    PlatformTimes(Vec<PlatformTime>),
    /// Sets the courier's pseudonym, the platform and the vehicle. `None` leaves one as it is.
    Details(Option<String>, Option<String>, Option<String>),
    /// Vouches for every label, and stores those that the model and the rules gave.
    Check,
    /// Takes that back, and lets the model and the rules decide again.
    Reopen,
}

/// Why an edit was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum EditError {
    /// The shift cannot be analysed.
    Recording(#[from] RecordingError),
    /// The span is not that of a stop.
    NoSuchStop,
    /// The last stop was to be merged with the next.
    NoNextStop,
    /// So many seconds lie between two stops that were to be merged.
    FarApart(u32),
    /// A stop would take a part of a stay that nobody has explained.
    OverLongStay,
    /// A change cannot be undone by itself.
    ChangedSince,
    /// A stop would have next to no length.
    TooShort,
    /// A stop would swallow another that is a visit, or that a person has labelled.
    OverStop,
    /// A stop would lie in time off duty.
    OverBreak,
    /// Some stops have not been looked at.
    Unanswered(usize),
    /// A name is longer than any real one.
    LongName,
}

impl From<&EditError> for Text {
    fn from(error: &EditError) -> Self {
        match error {
            EditError::NoSuchStop => text!(edit_no_such_stop),
            EditError::NoNextStop => text!(edit_no_next_stop),
            EditError::FarApart(seconds) => text!(edit_far_apart, length = length(*seconds)),
            EditError::OverLongStay => text!(edit_over_long_stay),
            EditError::ChangedSince => text!(edit_changed_since),
            EditError::TooShort => text!(edit_too_short, seconds = Self::decimal(SHORTEST_S, 0)),
            EditError::OverStop => text!(edit_over_stop),
            EditError::OverBreak => text!(edit_over_break),
            EditError::Unanswered(count) => text!(edit_unanswered, count = *count),
            EditError::LongName => text!(edit_long_name),
            EditError::Recording(error) => error.into(),
        }
    }
}

impl Edit {
    /// The labels after this edit.
    ///
    /// # Errors
    /// If it makes no sense for the shift as it is.
    pub fn apply(self, subject: &Subject, labels: &Labels) -> Result<Labels, EditError> {
        let mut draft = Draft { subject, review: subject.review(labels)?, labels: labels.clone() };
        match self {
            Self::Label(span, label) => {
                let stop = draft.take_whole(span)?;
                let restaurant = stop.restaurant.filter(|_| label == Label::Restaurant);
                draft.labels.stops.push(TrueStop { label, by: Source::Person, restaurant, ..stop });
            }
            Self::Name(span, restaurant) => {
                let stop = TrueStop { restaurant: Some(restaurant), ..draft.take_whole(span)? };
                draft.labels.stops.push(TrueStop { label: Label::Restaurant, by: Source::Person, ..stop });
            }
            Self::Merge(span) => draft.merge(span, MERGED_GAP_S)?,
            Self::MergeAcross(span) => draft.merge(span, f64::INFINITY)?,
            Self::Split(span, at) => {
                let stop = draft.take(span)?;
                let parts = [Span::new(span.start, at), Span::new(at, span.end)];
                parts.iter().try_for_each(|&part| draft.draw(TrueStop { span: part, ..stop }, &[span]))?;
                draft.ask_the_model(&parts)?;
            }
            Self::Move(span, to) => {
                let stop = draft.take(span)?;
                draft.draw(TrueStop { span: to, ..stop }, &[span])?;
                draft.keep_what_is_cut_off(span, to)?;
            }
            Self::Add(at, label) => draft.add(at, label)?,
            Self::Break(span) => {
                // Its label stays under the break, for when that is taken back.
                let span = draft.take_whole(span)?.span;
                draft.labels.stops.clone_from(&labels.stops);
                draft.labels.off_duty.retain(|old| old.overlap(span).is_none());
                draft.labels.off_duty.push(span);
            }
            Self::EndBreak(span) => draft.labels.off_duty.retain(|old| old.overlap(span).is_none()),
            Self::PlatformTimes(times) => {
                draft.labels.platform_times.retain(|time| time.recorded.is_some());
                draft
                    .labels
                    .platform_times
                    .extend(times.iter().map(|it| PlatformTime::typed(it.minute, it.label)));
                draft.labels.platform_times.sort_by_key(|time| time.minute);
                if !labels.checked || labels.checked_by_record {
                    return Ok(platform::label_by_times(subject, &draft.labels, &[])?);
                }
            }
            Self::Details(courier, platform, vehicle) => {
                let vehicle = vehicle.map(|typed| typed.to_lowercase());
                draft.labels.vehicle = vehicle.as_deref().map_or(Ok(draft.labels.vehicle), name)?;
                draft.labels.courier = courier.as_deref().map_or(Ok(draft.labels.courier), name)?;
                draft.labels.platform = platform.as_deref().map_or(Ok(draft.labels.platform), name)?;
            }
            Self::Check => draft.check()?,
            Self::Reopen => reopen(&mut draft.labels),
        }
        let mut edited = draft.labels;
        edited.put_in_order().map_err(|_| EditError::OverStop)?;
        settle_check(subject, labels, edited)
    }
}

/// Nobody has vouched for a change, which may be a stray key, or against times that have only just come.
pub(crate) fn settle_check(
    subject: &Subject,
    before: &Labels,
    mut edited: Labels,
) -> Result<Labels, EditError> {
    let is_changed = || !edited.corrections().eq(before.corrections());
    if before.checked && edited.checked && (is_changed() || !subject.review(&edited)?.queue.is_empty()) {
        reopen(&mut edited);
    }
    Ok(edited)
}

fn reopen(labels: &mut Labels) {
    labels.stops.retain(|stop| stop.drawn || !stop.by.is_inferred());
    (labels.checked, labels.checked_by_record) = (false, false);
}

fn name(typed: &str) -> Result<Option<String>, EditError> {
    if typed.trim().chars().count() > 100 { Err(EditError::LongName) } else { Ok(typed_name(Some(typed))) }
}

struct Draft<'a> {
    subject: &'a Subject<'a>,
    /// The shift before the edit.
    review: Review<'a>,
    labels: Labels,
}

impl Draft<'_> {
    /// Finds a stop, and removes its label from the file.
    fn take(&mut self, span: Span) -> Result<TrueStop, EditError> {
        let stop = self.review.stops.iter().find(|stop| stop.span == span).ok_or(EditError::NoSuchStop)?;
        self.labels.stops.retain(|given| given.span.overlap(span).is_none());
        Ok(*stop)
    }

    /// The same, but a part of a long stay stands for all of it.
    fn take_whole(&mut self, span: Span) -> Result<TrueStop, EditError> {
        let stop = self.take(span)?;
        let span = long_stay(&self.review.analysis.report, span).unwrap_or(span);
        self.labels.stops.retain(|given| given.span.overlap(span).is_none());
        Ok(TrueStop { span, ..stop })
    }

    /// Puts in a stop in place of the `replaced` ones. It swallows the halts that the detector found
    /// there, but never a visit or a person's work. Of a wait that it runs into, the rest stays.
    fn draw(&mut self, stop: TrueStop, replaced: &[Span]) -> Result<(), EditError> {
        let span = stop.span.overlap(self.review.analysis.report.span);
        let span = span.filter(|span| span.seconds() >= SHORTEST_S).ok_or(EditError::TooShort)?;
        let met = self
            .review
            .stops
            .iter()
            .filter(|other| !replaced.contains(&other.span) && other.span.overlap(span).is_some());
        let met: Vec<_> = met.copied().collect();
        let rest_of = |other: &TrueStop| {
            other.span.without(span).into_iter().flatten().filter(|rest| rest.seconds() >= SHORTEST_S)
        };
        let is_lost = |other: &TrueStop| {
            (other.drawn && other.by != Source::Record
                || matches!(other.by, Source::Person | Source::Courier))
                && rest_of(other).next().is_none()
        };
        if met.iter().any(|other| long_stay(&self.review.analysis.report, other.span).is_some()) {
            return Err(EditError::OverLongStay);
        }
        if met.iter().any(|other| other.label != Label::Other || is_lost(other)) {
            return Err(EditError::OverStop);
        }
        let lies_in_replaced = |pause: Span| replaced.iter().any(|old| old.overlap(pause) == Some(pause));
        if self.breaks().any(|pause| pause.overlap(span).is_some() && !lies_in_replaced(pause)) {
            return Err(EditError::OverBreak);
        }
        self.labels.stops.retain(|given| given.span.overlap(span).is_none());
        self.labels.stops.push(TrueStop { span, drawn: true, ..stop });
        for other in &met {
            self.labels.stops.extend(rest_of(other).map(|span| TrueStop { span, drawn: true, ..*other }));
        }
        Ok(())
    }

    fn keep_what_is_cut_off(&mut self, from: Span, to: Span) -> Result<(), EditError> {
        let cut_off: Vec<_> =
            from.without(to).into_iter().flatten().filter(|rest| rest.seconds() >= EDGE_S).collect();
        if cut_off.is_empty() {
            return Ok(());
        }
        // An edge that was dragged out over a ride leaves nothing behind when it is dragged back.
        let detected = self.subject.analyse(&Labels::default())?.report.stops;
        let stood =
            cut_off.iter().flat_map(|&rest| detected.iter().filter_map(move |stop| stop.span.overlap(rest)));
        let kept = stood.filter(|span| span.seconds() >= EDGE_S);
        self.labels.stops.extend(
            kept.map(|span| TrueStop { drawn: true, ..TrueStop::new(span, Label::Other, Source::Model) }),
        );
        Ok(())
    }

    fn breaks(&self) -> impl Iterator<Item = Span> {
        let timeline = self.review.analysis.report.timeline.iter();
        timeline.filter(|period| period.activity == Activity::OffDuty).map(|period| period.span)
    }

    fn merge(&mut self, span: Span, longest_gap_s: f64) -> Result<(), EditError> {
        let first = self.take(span)?;
        let next = self.review.stops.iter().find(|stop| stop.span.start >= span.end);
        let second = self.take(next.ok_or(EditError::NoNextStop)?.span)?;
        let gap_s = second.span.start.seconds_since(span.end);
        if gap_s > longest_gap_s {
            return Err(EditError::FarApart(gap_s.round() as u32));
        }
        let whole = Span::new(span.start, second.span.end);
        self.draw(TrueStop { span: whole, ..first }, &[span, second.span])?;
        let is_settled =
            first.label == second.label && first.by == Source::Person && second.by == Source::Person;
        if is_settled { Ok(()) } else { self.ask_the_model(&[whole]) }
    }

    fn add(&mut self, at: Time, label: Option<Label>) -> Result<(), EditError> {
        let mut span = Span::new(at.plus_s(-ADDED_S / 2.0), at.plus_s(ADDED_S / 2.0));
        let is_kept = |stop: &&TrueStop| {
            stop.label != Label::Other || stop.by != Source::Record && (stop.drawn || !stop.by.is_inferred())
        };
        for taken in self.review.stops.iter().filter(is_kept).map(|stop| stop.span).chain(self.breaks()) {
            if taken.end <= at {
                span.start = span.start.max(taken.end);
            } else if at <= taken.start {
                span.end = span.end.min(taken.start);
            }
        }
        // Inside a wait, a guess of a pickup would make working time of the rest before anyone has said so.
        let is_inside = self.review.stops.iter().any(|stop| (stop.span.start..stop.span.end).contains(&at));
        let by = if label.is_some() { Source::Person } else { Source::Model };
        self.draw(TrueStop::new(span, label.unwrap_or(Label::Other), by), &[])?;
        if label.is_some() || is_inside { Ok(()) } else { self.ask_the_model(&[span]) }
    }

    /// Gives new stops the model's label, which puts them at the head of the queue.
    fn ask_the_model(&mut self, spans: &[Span]) -> Result<(), EditError> {
        let judged = self.subject.analyse(&self.labels)?.report.stops;
        let is_new = |stop: &&mut TrueStop| spans.iter().any(|span| span.overlap(stop.span).is_some());
        for stop in self.labels.stops.iter_mut().filter(is_new) {
            let view = judged.iter().find(|judged| judged.span.overlap(stop.span).is_some());
            stop.label = view.map_or(Label::Other, |view| view.probabilities.likeliest());
            (stop.by, stop.restaurant) = (Source::Model, None);
        }
        Ok(())
    }

    fn check(&mut self) -> Result<(), EditError> {
        if !self.review.queue.is_empty() {
            return Err(EditError::Unanswered(self.review.queue.len()));
        }
        let given = self.labels.stops.clone();
        let is_new = |stop: &&TrueStop| given.iter().all(|given| given.span.overlap(stop.span).is_none());
        self.labels.stops.extend(self.review.stops.iter().filter(is_new));
        self.labels.checked = true;
        Ok(())
    }
}
