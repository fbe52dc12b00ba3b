//! A short shift under review, with a model that goes by a stop's length alone.

use doorstep_core::{Label, Model, Recording, Span};
use doorstep_labels::Labels;
use doorstep_review::{Edit, EditError, Review, Subject};
use doorstep_tests::{Phone, ride};

pub struct Evening {
    pub recording: Recording,
    pub model: Model,
    pub labels: Labels,
}

impl Evening {
    /// A pickup, a red light, a hand-over, a pickup and a hand-over.
    pub fn new() -> Self {
        let story =
            ride(500.0).call_at_door(10.0, 300).ride(600.0).stand(30).ride(600.0).call_at_door(10.0, 60);
        let story = story.ride(900.0).call_at_door(10.0, 280).ride(900.0).call_at_door(10.0, 70).ride(500.0);
        let model = Model::from_bytes(include_bytes!("../../../../fixtures/formats/v1.model")).unwrap();
        Self { recording: Phone::GOOD.record(&story), model, labels: Labels::default() }
    }

    pub fn subject(&self) -> Subject<'_> {
        Subject {
            recording: &self.recording,
            places: doorstep_core::KnownPlaces::NONE,
            model: &self.model,
            map: None,
            is_audited: false,
        }
    }

    pub fn review(&self) -> Review<'_> {
        self.subject().review(&self.labels).unwrap()
    }

    pub fn span(&self, stop: usize) -> Span {
        self.review().stops[stop].span
    }

    /// The labels' first letters.
    pub fn letters(&self) -> String {
        self.review().stops.iter().map(|stop| &stop.label.name()[..1]).collect()
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.labels = edit.apply(&self.subject(), &self.labels)?;
        Ok(())
    }

    pub fn label(&mut self, stop: usize, label: Label) {
        self.edit(Edit::Label(self.span(stop), label)).unwrap();
    }

    /// Agrees with every open stop, and marks the shift as checked.
    pub fn check(&mut self) {
        while let Some(&next) = self.review().queue.first() {
            self.label(next, self.review().stops[next].label);
        }
        self.edit(Edit::Check).unwrap();
    }
}
