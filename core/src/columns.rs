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
        pub struct $name<T = f32> {
            $($($(#[$field_doc])* pub $field: T,)*)*
        }

        impl $name<wide::f32x4> {
            /// One of four that were measured together.
            #[inline]
            pub fn lane(&self, lane: usize) -> $name {
                $name { $($($field: self.$field.as_array()[lane % 4],)*)* }
            }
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
    // A plain comparison skips the absent ones, and is one instruction.
    let top = values.into_iter().fold(f32::NEG_INFINITY, |top, value| if value > top { value } else { top });
    if top > f32::NEG_INFINITY { top } else { ABSENT }
}

/// The share of `true`.
pub(crate) fn share(flags: impl IntoIterator<Item = bool>) -> f32 {
    let (set, all) =
        flags.into_iter().fold((0_u32, 0_u32), |(set, all), flag| (set + u32::from(flag), all + 1));
    set as f32 / all as f32
}

/// The value that so many others do not exceed. It reorders them.
pub(crate) fn ranked(values: &mut [f32], rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
