//! Named features. A model stores the names, so it can never be fed the wrong column.

/// Where a feature's information comes from. Whole groups can be absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Times and positions, which every recording has.
    Shape,
    /// The accuracy and speed that the receiver reports, and its silences.
    Receiver,
    /// What the accelerometer measured.
    Motion,
    /// The map pack.
    Map,
    /// The way in and the way out.
    Route,
    /// The shift's other stops.
    Context,
}

/// One number that a forest sees of a stop or a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its name in model files. A feature whose meaning changes gets a new name.
    pub name: &'static str,
    /// Where it comes from, so that a whole group can be left out.
    pub group: Group,
}

/// The value of a feature that could not be measured. It is never a stand-in such as zero.
pub const ABSENT: f32 = f32::NAN;

/// Declares a struct of features with its list of columns, so that the two cannot disagree.
macro_rules! columns {
    ($(#[$doc:meta])* $name:ident { $($group:ident { $($(#[$field_doc:meta])* $field:ident,)* })* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            $($($(#[$field_doc])* pub $field: f32,)*)*
        }

        impl $name {
            /// The features, in the order of [`values`](Self::values).
            pub const COLUMNS: &[$crate::columns::Column] = &[$($($crate::columns::Column {
                name: stringify!($field),
                group: $crate::columns::Group::$group,
            },)*)*];

            /// Every feature absent, as for a stop with no fix.
            pub const ABSENT: Self = Self { $($($field: $crate::columns::ABSENT,)*)* };

            /// The features as a row. NaN means absent.
            pub fn values(&self) -> [f32; Self::COLUMNS.len()] {
                [$($(self.$field,)*)*]
            }
        }
    };
}
pub(crate) use columns;

/// The mean of the values that are present.
pub(crate) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (mut sum, mut count) = (0.0, 0.0);
    for value in values {
        if !value.is_nan() {
            sum += value;
            count += 1.0;
        }
    }
    sum / count
}

/// The greatest of the values that are present.
pub(crate) fn greatest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(ABSENT, f32::max)
}

/// The least of the values that are present.
pub(crate) fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(ABSENT, f32::min)
}

/// The share of `true`.
pub(crate) fn share(flags: impl IntoIterator<Item = bool>) -> f32 {
    mean(flags.into_iter().map(f32::from))
}
