### Every sentence that a courier or a member of staff reads. docs/languages.md says how to change one.

## Amounts

length_s = { $seconds } s
length_min_s = { $minutes } min { $seconds } s
length_h_min_s = { $hours } h { $minutes } min { $seconds } s
hours_short = { $number } h
minutes_short = { $number } min
kilometres = { $number } km
metres = { $number } m
percent = { $number }%
under = under { $amount }
over = over { $amount }
from_to = { $start } to { $end }
from_day_to_day = { $first } to { $last }
part_of_all = { $part } of { $all }
name_and_detail = { $name }: { $detail }
couriers =
    { $count ->
        [one] { $count } courier
       *[other] { $count } couriers
    }
amount_unknown = unknown
euros = €{ $number }
money = { $number } { $currency }
points = { $number } pt
range = { $low } to { $high }

## The parts of a shift

working = Working
waiting = Waiting
waiting_at_restaurants = Waiting at restaurants
waiting_between_orders = Waiting between orders
unknown = Unknown
off_duty = Off duty
deliveries = Deliveries
label_restaurant = Restaurant
label_customer = Customer
label_other = Other
other_stop = Other stop
activity_riding_empty = Riding empty
activity_at_restaurants = At restaurants
activity_at_restaurant = At a restaurant
activity_delivering = Delivering
activity_at_customers = At customers
activity_at_customer = At a customer
activity_idle = Between orders

## Why time is unknown

gap_no_fixes = no GPS
gap_coarse_location = location too imprecise
gap_position_jumped = position jumped
gap_interrupted = recording interrupted
gap_location_off = location switched off
gap_battery_saver = battery saver
gap_no_permission = no permission for location
gap_long_stay = over an hour at one place, which may be a break
gap_distance_filter = the logger’s distance filter hides this time, which is likely a stop

## What an analysis lacked

warning_no_map = No map covers this shift, so restaurants and customers are harder to tell apart.
warning_outside_map = Some stops lie outside the map, and were labelled without it.
warning_no_accelerometer = There is no accelerometer data, so walking was told from riding by GPS alone.
warning_accelerometer_holes = The accelerometer is missing for part of the shift.
warning_sparse_fixes = The fixes are far apart in time, so short hand-overs cannot be seen, and the distance comes out too short.
warning_coarse_location = Most fixes are too imprecise to use. Is precise location switched off?
warning_mock_fixes = Some fixes are marked as mock, as those of a Bluetooth receiver also are.
warning_on_foot = The courier seems to have no vehicle, so visits are harder to find and to time.
warning_not_delivery_work = This does not look like delivery work, so its pickups and hand-overs may be errands.

## Files that cannot be used

file_problem = { $file }: { $problem }
file_line_problem = { $file }, line { $line }: { $problem }
system_not_found = No such file or directory
system_denied = Permission denied
system_full = No space left on device
recording_no_fixes = the recording has no fix with a position
recording_too_long = the recording spans { $hours } hours, and the limit is { $limit }: split it into shifts
model_wrong_kind = this is not a Doorstep model
pack_wrong_kind = this is not a Doorstep map pack
model_damaged = this model is damaged or cut off: fetch or build it again
pack_damaged = this map pack is damaged or cut off: fetch or build it again
model_newer = this model has format version { $found }, and this release reads up to version { $supported }: upgrade Doorstep
pack_newer = this map pack has format version { $found }, and this release reads up to version { $supported }: upgrade Doorstep
model_unknown_feature = this model needs the feature "{ $feature }", which this release does not compute: retrain it or upgrade Doorstep
journal_wrong_kind = this is not a Doorstep shift journal, or it is cut off at its very start
journal_newer = this shift journal has format version { $version }, which this release cannot read: upgrade Doorstep
journal_damaged = this shift journal is damaged at byte { $byte }, so none of it is used: if it is a copy, export it again
journal_too_large = this shift journal is past the limit of 2 million samples or 20,000 other entries
workbook_unreadable = this is neither text nor an .xlsx workbook: save the sheet as CSV, or copy its cells and paste them
workbook_too_large = this workbook has over { $rows } rows, { $columns } columns or { $megabytes } MB: keep only the rows that are needed
labels_malformed = this is not a labels file: { $cause }
labels_newer = this labels file has version { $found }, and this release reads up to version { $supported }: upgrade Doorstep
labels_misspelt = the key "{ $key }" is unknown: write "{ $known }" if that is meant, or else give it a name that is less like it
labels_bad_span = the span that starts at { $start } is empty or overlaps the next
extract_not_pbf = this is not an OpenStreetMap extract in the .osm.pbf format
extract_cut_off = this extract is cut off: download it again
extract_damaged = this extract is damaged, or not compressed with zlib: download it again
extract_unsupported = this extract uses the feature "{ $feature }", which Doorstep does not read: use a plain extract
extract_outside = the box lies outside this extract, which covers { $bounds } (west,south,east,north)
extract_no_streets = this extract has no streets in the area to be mapped

## One shift, as a table or a page

shift_nothing_seen = No part of this shift has usable data. That does not mean that no work was done.
counts_as_working = working
counts_as_waiting = waiting
counts_as_neither = neither
counts_as = counts as { $total }
basis_model = model { $percent }%
basis_rules = rules (model { $percent }%)
basis_person = a person
shift_deliveries_in_part = { $whole }, and { $partial } seen in part
shift_halts =
    { $count ->
        [one] { $count } traffic halt of { $longest } counts as working.
       *[other] { $count } traffic halts count as working: { $total } in all, the longest { $longest }.
    }
clock_other_day = { $time } { $days }d
clock_two_offsets = { $first }, then { $last }
shift_times_are_in = Times are in { $zone }.
shift_note = Note: { $note }
shift_title = Shift of { $day }
shifts =
    { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
shift_show_stop = Show stop { $number } on the map
shift_file = File: { $file }
shift_fixes_and_model = Fixes used: { $fixes }. Model: { $model }.
shift_stop_basis = Stop { $number } was labelled by { $basis }.
shift_share = { $share } of the shift
shift_near = near { $places }
shift_of_which_delivery = of which delivery time
stop_pickup = Pickup
stop_hand_over = Hand-over
stop_wait = Wait between orders
stop_with_order = Stop with an order on board
shift_no_stops = No pickups, hand-overs or waits were found.
column_from = From
column_to = To
column_length = Length
column_what = What
column_labelled_by = Labelled by
map_none = No map, so no streets.
map_streets_damaged = The map’s streets are damaged.
map_no_streets = The map has no streets here.
shift_how_it_counts = A pickup counts as waiting, from getting off the vehicle to riding away. A hand-over counts as working, and so does any stop with an order on board.
shift_can_be_wrong = Doorstep infers these labels from a phone’s sensors, and can be wrong. Time without usable data is shown as unknown, never guessed. Sensors cannot see when an order was accepted, so the page does not say which time was paid. Each length is rounded to the second.
shift_is_private = This page shows where customers live. Take care whom you give it to.
column_shift = Shift
keep_in_mind = Keep in mind
stops_heading = Stops
column_stop = Stop
column_counts_as = Counts as
shift_not_sure = (not sure)
shift_details = Details
map_nothing = There is no route or stop to draw.
map_description = Map of the route and the stops
map_too_wide = Too wide to draw to scale
map_halt = Halt
shift_no_timeline = The recording has no length, so there is no timeline.
shift_timeline = Timeline
shift_totals = Totals
shift_delivery_time = Delivery time
shift_distance = Distance
shift_whole = Whole shift
shift_neither = Neither

## Figures over many shifts

simulated_data = Simulated data.
simulated_warning = No real courier is behind these figures. Do not quote them.
figures_result = Result
couriers_heading = Couriers
shifts_heading = Shifts
figures_hours_on_duty = Hours on duty
method_title = How this was measured
method_phone = Each courier’s phone recorded its position and movement. A program found the stops, and labelled each as a restaurant, a customer or something else. It can be wrong.
method_interval = This comes from leaving out each courier in turn, with the doubt about the labels added. It does not cover that those who took part may differ from those who did not.
method_paid = A phone cannot see when an order was accepted, so the figures do not say which time was paid.
report_counting = Counting
report_hours = Hours
couriers_unknown = an unknown number of couriers
couriers_at_least =
    at least { $count ->
        [one] { $count } courier
       *[other] { $count } couriers
    }
or_more = { $number } or more
figures_lead = In { $hours } hours on duty, { $couriers } spent { $at_restaurants } of the time waiting at restaurants and { $idle } waiting between orders.
figures_interval = 95% interval: { $range }
figures_hours = { $hours } hours
figures_no_interval = There is no interval, since that takes at least { $fewest } couriers. These figures say nothing about other couriers.
method_parts = { $at_restaurants } runs from getting off the vehicle to riding away, so it includes walking in and packing. { $idle } is any other stop with no order on board, except halts in traffic of under three minutes. { $working } is riding, with or without an order, and handing over.
method_unknown = { $unknown } is time without usable data, or a stay of over an hour that nobody has explained. It is never guessed, and some of it may have been waiting. Breaks are left out where they were marked; a shorter one that was not counts as waiting between orders.
report_title = How long couriers wait
report_all_simulated = Here every shift is simulated, and marked as checked.
report_all_checked = In every shift, a person went through the doubtful stops and a sample of the others.
report_some_unchecked =
    In a checked shift, a person went through the doubtful stops and a sample of the others. The labels of { $count ->
        [one] { $count } unchecked shift
       *[other] { $count } unchecked shifts
    } rest on model { $model }.
report_checked_share = Checked share of the hours
report_some_shifts =
    { $some } of { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    }
all_shifts = All shifts
report_checked_alone = Checked shifts alone
report_day = Work of { $day }
report_days = Work of { $first } to { $last }
report_written = Written on { $day } at { $time }

## Recordings that are refused

import_unreadable = cannot be read: { $cause }
import_no_recording = holds no recording: no shift journal, no GPX, FIT, TCX or KML track, no Google Timeline or OwnTracks export, and no CSV file with the columns time, lat and lon
import_several = holds { $count } recordings that do not follow on from each other ({ $names }); give each by itself
import_too_many_recordings = holds over { $limit } recordings, the limit for a folder or zip; give each by itself
import_too_many_files = holds over { $limit } files, the limit for a folder or zip; give each recording by itself
import_nested = is a zip inside a zip; unpack the outer one, and give that zip itself
import_bad_archive = is a damaged or unsupported zip or gzip ({ $cause }); export it again, or unpack it first
import_too_large = unpacks to more than 2 GB, the limit for a zip; export only location and accelerometer
import_false_size = is larger than the zip declares, so the zip is damaged or past the 2 GB limit; export it again
import_endless = runs on for over 1 MB without a new row or element; is a quote left open?
import_file_too_large = is over { $limit } MB, the limit for a file of its kind; export a shorter period
import_too_many_points = has over { $millions } million rows or points, the limit for a recording; export a shorter period
import_too_deep = nests its elements over { $limit } deep, the limit for a recording; export it again
import_bad_xml = is not well-formed XML; export the track again
import_bad_json = is not well-formed JSON; export it again
import_bad_fit = is a damaged FIT file; copy it from the device again, or export the ride as GPX
import_planned_route = is a planned route, not a recorded ride; export the activity
import_uneven_kml = a KML track has not as many times as places; export it again, or as GPX
import_long_kml = a KML track has over a million points, the limit; export a shorter period, or as GPX
table_empty = is empty
table_no_header = has no header row with the columns { $columns }
table_two_columns = two columns are named { $column }; remove or rename one
table_header_changes = a second header has other columns than the first; save each table as its own file
table_too_many_cells = the row has more cells than the header: two rows ran together, or decimal commas stand between commas; mend the row, or save with semicolons
table_open_quote = a quote is opened and not closed; remove it
table_not_a_number = the value of { $column } is not a plain number; correct it or leave it empty
table_thousands = the value of { $column } seems to have a thousands separator; save it without
table_unknown_unit = the unit of { $column } is unknown; use seconds, degrees, metres, m/s and m/s^2
table_in_gravities = the accelerations seem to be in g, not m/s^2; if so, name the columns x (g), y (g), z (g)
time_unreadable = the time cannot be read: it is not Unix seconds, nor a whole date and time such as 2026-06-01T19:00:05+03:00
time_missing = none of its points has a time, so it shows a route but not a shift; export it with times
time_no_zone = the time has no zone or offset; say where it was recorded, as in --timezone Europe/Helsinki
time_day_or_month = the date is ambiguous: day or month may come first; write it year first, as in 2026-06-01
time_short_year = the date is ambiguous without a four-digit year; write it as in 2026-06-01
time_repeated_hour = this local time is ambiguous: it occurs twice as summer time ends; write the times with their offsets, or in UTC
time_skipped_hour = this local time does not exist, as summer time begins in that hour; check --timezone
time_rounded = the times are rounded, to whole minutes or as in 1.78E+09, as a spreadsheet does on saving; use the original file
time_day_numbers = the times are a spreadsheet's day numbers; format them as dates with seconds
time_broken_anchors = a START or PAUSE is missing or damaged, so the samples cannot be timed; export it again
place_missing = holds no fixes; was location switched on during the recording?
place_out_of_range = the coordinates are out of range (lat within ±90, lon within ±180); were the columns swapped, or did a spreadsheet drop the decimal mark?
place_two_tracks = two tracks overlap: they run at the same times, far apart, as at { $time }; save each as its own file
place_rounded = the coordinates are rounded to three decimals or fewer, which hides stops; use the original file
foreign_picture = is a picture, which holds no track; export the ride from the app as GPX, FIT or CSV
foreign_video = is a video or a sound, which holds no track; export the ride from the app as GPX, FIT or CSV
foreign_document = is a document or a web page, which holds no track; export the ride from the app as GPX, FIT or CSV
foreign_workbook = is a spreadsheet workbook; export the recording as CSV
foreign_archive = is a { $ending } archive, and only zip and gzip are opened; unpack it first
foreign_database = is an app's database; export the recording from that app as CSV or GPX
foreign_map = is a map, not a recording; give it to “Add a map”, or to `doorstep map build` or --map
foreign_nmea = is an NMEA log, which is not read; convert it to GPX, for example with GPSBabel
foreign_geojson = is GeoJSON, which is not read; export the track as GPX or CSV
foreign_sensor_logger = is Sensor Logger's JSON export, which is not read; in the app, export it as a zip of CSV files
foreign_accelerations = holds accelerations and no positions; give it together with its gps.csv or Location.csv
foreign_unknown = is in no format that Doorstep reads; export the ride from the app as GPX, FIT, TCX, KML or CSV
import_not_a_file = it is not a regular file or a folder

## Remarks on a recording

skipped_cut_off =
    { $count ->
        [one] skipped { $count } cut-off line (line { $line })
       *[other] skipped { $count } cut-off lines (the first at line { $line })
    }
skipped_header =
    { $count ->
        [one] skipped { $count } repeated header (line { $line })
       *[other] skipped { $count } repeated headers (the first at line { $line })
    }
skipped_no_time =
    { $count ->
        [one] skipped { $count } point without a time (line { $line })
       *[other] skipped { $count } points without a time (the first at line { $line })
    }
skipped_no_value =
    { $count ->
        [one] skipped { $count } point with a missing value (line { $line })
       *[other] skipped { $count } points with a missing value (the first at line { $line })
    }
skipped_no_label =
    { $count ->
        [one] skipped { $count } annotation without a label (line { $line })
       *[other] skipped { $count } annotations without a label (the first at line { $line })
    }
skipped_offline =
    { $count ->
        [one] skipped { $count } point of time offline, which is off duty (line { $line })
       *[other] skipped { $count } points of time offline, which is off duty (the first at line { $line })
    }
note_unanchored = no meta/time.csv anchors this phyphox export, so it starts at the epoch (1970): its date and time of day are unknown, and pauses in the recording cannot be seen
note_relative_times = the times are too small for Unix times and were read as seconds from the epoch (1970): the date and time of day are unknown
note_coarse_places = the coordinates are rounded to four decimals or fewer, so stops are less exact
note_no_motion = { $file }: gave no motion, which takes four samples a second, timed to a fraction of a second, during the fixes
note_unused = { $file }: not read
note_unknown_zone = the recording's time zone is unknown; give it with --timezone
note_journal_cut_off = the journal is cut off or damaged at its end, and was read up to there (bytes left out: { $bytes })
note_unfinished = the journal has no Finish, so the shift is shown up to its last sample and may have gone on
note_unconfirmed_end = the shift was closed as forgotten and its end is not confirmed, so what follows its last delivery counts as off duty
note_cut_off = { $file }: is cut off, and was read up to there
note_week_rollover = repaired dates that were 7,168 days early, as a receiver gives them after the GPS week rollover (fixes: { $fixes })
note_speed_in_kmh = the positions show that the speeds are in km/h, so they were converted
note_false_speed = the positions contradict the speeds, so those are not used
note_distance_filter = the logger seems to have a distance filter: it writes only after { $metres } m or more, so it is silent at every stop, and many of those are unknown time; set that filter to 0
note_only_an_outline = the export has only Google's outline of the route, timed to the minute, so short stops cannot be seen
note_outline_not_read = only the days with the phone's own fixes were read; Google's outline of other days was not
note_joined = joined { $files } files that follow on
note_cut_out = this is shift { $number } of { $of } in a recording of over 72 hours, which was cut at its rests of three hours or more; those, and what never travels between them, are in no shift
note_no_zone = the recording shows no time zone, so its times are shown on this computer's clock; give the courier's with --timezone
note_unused_list = the labels' list "{ $key }" means nothing to Doorstep, and is not used
note_no_pseudonym = It has no pseudonym, so a report cannot say how many couriers there are.
note_add_accelerometer = Its figures can be far off. If the recording has an accel.csv, add the two files together.
note_replaces = It has more of the ride than { $other }, so it takes that one's place and its labels. That one is now removed.
note_follows_on = It seems to be one shift with { $other }. Apart, a delivery between them is lost: remove both, and add them together.
caveat_skipped = Part of a file was damaged or incomplete, and was skipped.
caveat_no_date = The date is unknown, and pauses in the recording cannot be seen.
caveat_rounded = The positions are rounded, so stops are less exact.
caveat_unused = A file that came with the recording was not used.
caveat_no_end = The courier did not say when the shift ended.
caveat_rollover = Dates that were 7,168 days early were repaired.
caveat_speeds = The speeds did not fit the positions, and were converted or not used.
caveat_silent = The logger was silent at stops, so those are less exact.
caveat_outline = The route is only an outline, timed to the minute.

## Retraining

learn_too_few = the shifts have too few labelled stops to learn from: restaurants, customers and other stops are needed
learn_nothing_checked = there is no checked shift with a stop to learn from: label some stops, and mark their shift as checked
learn_no_shifts = there is no labelled shift to score
learn_already_learned = { $file }: the model learned from this shift, so a score on it would flatter the model: give shifts that it has not seen
learn_failed = fitting the trees failed: { $cause }
comparison_left_out = On couriers left out
comparison_current = Current model
comparison_new = New model
comparison_method = How they were compared
model_bundled = the bundled model
verdict_same = Nothing has changed
verdict_better = The new model is better
verdict_worse = The new model is worse
verdict_too_few = Too few shifts to tell
advice_same = The current model has learned from these very shifts, so the new one is the same.
advice_one_courier = All the checked shifts are one courier’s, or have no pseudonym, so nobody could be left out for a test. Keep the current model, and check shifts of at least five couriers.
advice_better = That is more than luck. Use the new model.
advice_worse = That is more than luck. Keep the current model, and look for wrong labels in the checked shifts.
advice_nothing_to_learn = The checked labels show nothing that the current one gets wrong again and again. Keep the current model.
advice_more_couriers = A verdict takes at least five couriers. Keep the current model, and check more couriers’ shifts.
advice_more_shifts = Luck could explain that. Keep the current model, and check more shifts.
comparison_stranger = It is not known which shifts the current model learned from. If these are among them, it looks better than it is.
comparison_retrained = Where the current model had learned from those couriers, it too was trained again without them.
comparison_folds = The couriers were left out in turn, in up to ten groups. Each time a model was trained on the rest, and tried on those left out. The new model itself has learned from them all.
comparison_wrong = A stop is wrong if it has another label than in the checked shift. A missed or invented visit is wrong too.
comparison_luck = A model is called better or worse only if luck would give so large a lead at most one time in twenty. Each courier counts as one witness, since one courier’s stops are alike.
comparison_bias = In a checked shift, the confident stops keep the label of the model that was in use. Nothing is learned from those, but they are scored, which favours that model a little.
score_stops = Stops right
score_restaurants = Restaurants recognised
score_customers = Customers recognised
score_invented = Other stops taken for a visit
score_waiting = Error in total waiting time
score_delivery = Error in total delivery time
unlearned_no_labels = Left out, as it has no labels: { $file }
unlearned_unchecked = Left out, as it is not checked: { $file }
unlearned_mock = Left out, as it has mock fixes: { $file }
unlearned_twice = Left out, as it is there twice: { $file }
unlearned_unreadable = Left out, as it cannot be read: { $why }
model_named = model { $id }
standing_better = It was better than { $against }.
standing_worse = It was worse than { $against }.
standing_too_few = Too few shifts to tell it from { $against }.
standing_not_compared = It has not been compared with the model now in use, and may be worse.
standing_against_current = That is the model in use.
standing_superseded = A later model has been trained since: go by that one’s verdict.
verdict_errors =
    Of { $stops ->
        [one] { $stops } stop
       *[other] { $stops } stops
    } by couriers that it had not learned from, the new model gets { $new } wrong, and the current one ({ $against }) { $current }.
verdict_dated = This is the verdict of { $day }, against { $against }. It says nothing of any model that has been trained or taken into use since.
comparison_title = A new model against the current one
comparison_ids = New: { $new } · Current: { $current }
comparison_by_courier =
    The new model makes fewer errors for { $fewer ->
        [one] { $fewer } courier
       *[other] { $fewer } couriers
    }, more for { $more }, and as many for { $equal }.
learned_none_simulated = none marked as simulated
learned_simulated = { $count } of them simulated
learned_from =
    It learned from { $shifts ->
        [one] { $shifts } checked shift
       *[other] { $shifts } checked shifts
    } ({ $simulated }) of { $couriers }, on top of what the bundled model knows.
learned_left_out =
    It left out { $count ->
        [one] { $count } other shift
       *[other] { $count } other shifts
    }.

## A folder of shifts

folder_bad_pack = { $cause }. Remove it, or take the file out of the folder, to go on
folder_damaged = this file is damaged, or from a later release: { $cause }
folder_not_a_file = this is a folder, and a file is needed
folder_too_large = at over { $limit } MB, this is not the kind of file that is needed here
folder_not_a_pack = this is an OpenStreetMap extract; `doorstep map build` makes a map pack of it
folder_no_such_shift = there is no such shift in the folder
folder_orphaned = the recording is missing, though its labels are there: put it back, or delete the labels
folder_foreign_labels = no label lies within the time of the recording; is it of another shift, or in another time zone?
folder_unknown_zone = "{ $zone }" is no time zone: give an IANA name such as Europe/Helsinki
folder_changed_elsewhere = the labels were changed elsewhere, perhaps in another tab, so this change was not saved
folder_duplicate = the folder has this ride already, as { $other }
folder_part_duplicate = the folder has a part of this ride already, as { $other }, and this file's other { $length } are in no shift: add a recording of the whole ride
folder_duplicate_map = the folder has this map already, as { $other }
folder_altered = its files are not those that were added, so it is not used: put the originals back, or remove it and add it anew (`doorstep fixtures check --accept` vouches for it as it is)
folder_many_shifts = it spans over 72 hours: give it to “Add recordings” or `doorstep fixtures add`, which split it into shifts, and remove it here
folder_never_travels = it spans over 72 hours and never travels, so it cannot be split into shifts
folder_labels_of_nothing = these labels were not added: choose them together with their own recording, and no other of that time
folder_nothing_to_cut_to = there is no recording to cut the map to: add one first
omitted_altered =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that had been altered since being added.
omitted_unreadable =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that could not be read.
omitted_mock =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that had mock positions.
omission_mock = { $file }: it had mock positions
omitted_simulated =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that came from a simulator.
omission_simulated = { $file }: it came from a simulator
omitted_no_time =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that had no time on duty.
omission_no_time = { $file }: it had no time on duty
omitted_no_visit =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that showed no pickup or hand-over, and had no check.
omission_no_visit = { $file }: it showed no pickup or hand-over, and had no check
omitted_not_delivery_work =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that did not look like delivery work, and had no check.
omission_not_delivery_work = { $file }: it did not look like delivery work, and had no check
omitted_repeated =
    Left out: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } that repeated the time of another.
omission_repeated = { $file }: it repeated the time of another
folder_nothing_to_count = there is no shift here that a report could count
report_not_a_shift = Not a shift: { $why }
report_left_out = Left out: { $why }
caveat_no_pseudonym = No pseudonym says whose shift it is.
and_more = { $names } and { $more } more

## Checking a shift

edit_no_such_stop = that stop is no longer there
edit_no_next_stop = this is the last stop, so there is none to merge it with
edit_far_apart = the next stop starts { $length } after this one ends, and all that time would become part of the stop
edit_over_long_stay = that would run into a stay of over an hour: say first whether that was a wait or a break
edit_changed_since = that was changed again since, perhaps in another tab, so it is left as it is
edit_too_short = a stop must last at least { $seconds } seconds, and lie within the shift
edit_over_stop = that would run into another stop: merge the two, or move that one's edge first
edit_over_break = that would run into time off duty
edit_unanswered = the shift cannot count as checked yet; stops left to label: { $count }
edit_long_name = a pseudonym or a platform has 100 characters at most

## A platform’s times

times_too_large = this is over 2 MB: keep only the rows of this shift
times_in_file = in the file, { $problem }
times_none = no time was found: give one order a line, such as 18:04 18:21
times_line = line { $line }: { $problem }
times_two_columns = the columns "{ $first }" and "{ $second }" could both be meant: remove one of them
times_unknown_column = it is not clear what the times in the column "{ $column }" are: head the columns Pickup and Delivery
times_day_or_month = the dates can be read with the day or the month first: write them as 2026-06-01
times_elsewhere = none of the { $count } times lies in this shift, which runs from { $start } on { $day } to { $end }
line_unreadable = a time or date cannot be read: write them as 18:04 and 2026-06-01
line_unclear = it is not clear which time is which: give a pickup and then its delivery, or a header that names them
line_which_day = it is not clear which day this is: write its date, or keep only the day of this shift
line_hours_apart = its pickup and delivery are hours apart: is a “pm” or a date missing?
line_backwards = the delivery comes before its pickup
line_no_such_date = there is no such date
line_repeated_hour = the clock showed this time twice in the shift: write it as 2026-10-25T03:15+02:00
times_picked_up = Picked up { $time }
times_delivered = Delivered { $time }

## Why the model chose a label

reason_lasted = It lasted { $length }.
reason_walked = The courier walked for about { $length }, up to { $distance } away.
reason_indoors = GPS was poor for { $length }, as it is indoors.
reason_food_at_edge = The nearest food place is { $from_middle } from the middle of the stop, and { $from_edge } from its edge.
reason_food_near = The courier came within { $distance } of a food place.
reason_signal = A traffic light is { $distance } away.
reason_rides = The rides before and after it were { $before } and { $after }.
reason_got_off = The courier seems to have got off, but hardly walked.
reason_stayed_on = The courier seems to have stayed on the vehicle.
reason_outdoors = GPS stayed good, as it does outdoors.
reason_no_food = The map has no food place within 150 m.
reason_junction = It is at a junction with no traffic light.
reason_no_junction = It is not at a traffic light or a junction.
reason_turned_back = The courier left the way they came.
reason_turned = The route changes direction here.
reason_straight_on = The courier carried on in the same direction.
reason_returned = The courier stopped here at another time of the shift too.
reason_not_returned = The courier made no other long stop here.
reason_first = No long stop comes before it.
reason_last = No long stop comes after it.

## The staff’s page

desk_cannot_serve = the page cannot be served on this computer: { $cause }
desk_notices = Notices
desk_needs_javascript = This page needs JavaScript.
desk_old_address = This address is out of date. Use the one that Doorstep opened or printed when it last started.
upload_cut_off = the file did not arrive whole: choose it again
desk_no_such_job = no such job has been started
desk_nothing_to_undo = this tab has nothing to undo
desk_nothing_to_redo = this tab has nothing to redo
desk_cannot_undo = “{ $what }”: { $why }
desk_busy = earlier files are still being added: try again in a moment
desk_needs_pseudonym = give the courier a pseudonym
choose_a_file = choose a file
desk_map_elsewhere = { $file }: this map does not reach the place of the folder's shifts: is it of another country?
desk_no_answer = Doorstep does not answer. Is its window still open? Every earlier change is saved.
desk_files = Files
desk_files_help = One courier’s recordings: .shift, .zip, .csv, .gpx, .fit, .tcx, .kml, Google Timeline or OwnTracks. Choose a gps.csv together with its accel.csv, and the files of one night together.
desk_pseudonym = Courier’s pseudonym
desk_pseudonym_help = Not a real name. Use the same one for all of a courier’s shifts.
desk_not_a_real_name = Not a real name.
desk_zone = Time zone
desk_zone_help = Of the courier’s clock. It is used only if the recording does not say.
desk_add_recordings = Add recordings
desk_add = Add
desk_extract = OpenStreetMap extract
desk_extract_help = A file that ends in .osm.pbf. download.bbbike.org has cities, and download.geofabrik.de has countries.
desk_cut_map = It is of a whole country: keep only the area around this folder’s shifts
desk_add_map = Add a map
close = Close
save = Save
desk_dismiss = Dismiss
desk_adding = Adding
desk_reading_map = Reading the map
desk_writing_report = Writing the report
desk_title = Check, retrain, report
desk_maps = Maps
desk_no_shifts = No shifts yet. Add the files that testers sent you, and a map of their city.
courier = Courier
desk_progress = Progress
remark_no_map = no map
desk_ready = Ready to mark as checked
desk_none = none
state_checked = ✓ Checked
desk_why_a_map = With one, you see streets and restaurants, and the model guesses better.
desk_open_report = Open the report
desk_report = Report
desk_write_report = Write the report
desk_report_help = How long couriers wait and what they earn, to print. It names no courier and no place.
desk_loading = Reading…
desk_stopped_records = You stopped it. The records are added, but some shifts are not labelled by them yet. Add the same file again to finish.
desk_stopped = You stopped it, and nothing has changed.
desk_stopping = Stopping…
desk_stop_job = Stop
desk_adopted = It now labels the unchecked shifts. Your own labels stay as they are.
desk_use_anyway = Use it anyway
desk_use_model = Use this model
desk_in_use = ✓ In use
desk_comparison = Comparison
desk_model_file = File
desk_model_card = Card
desk_back_to_bundled = Go back to the bundled model
desk_model_heading = Model
desk_retrain = Retrain
desk_remove = Remove
undo = Undo
desk_delete_title = Delete a shift
desk_delete_for_good = Delete for good
desk_put_back = Put back
desk_delete = Delete…
desk_removed_heading = Removed
desk_added = Added { $file }.
not_done = Not done:
cannot_be_read = Cannot be read:
desk_stray = Not a shift, and left alone: { $why }
desk_checked_count =
    { $checked } of { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    } checked
desk_stops_open =
    { $count ->
        [one] { $count } stop
       *[other] { $count } stops
    } to look at
desk_map_twin = It is kept beside { $other }: remove the one that you do not want.
desk_food_places =
    { $count ->
        [one] { $count } food place
       *[other] { $count } food places
    }
desk_unmapped =
    No map covers { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }.
desk_no_map_yet = No map yet.
desk_report_file = It is also in the folder, as { $file }.
desk_report_language = Language of the report
desk_unlearned =
    It did not learn from { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
desk_model_caution = Nothing shows that this is the best model to use now.
desk_use_model_question = Use model { $id }?
desk_model_title = Model { $id }
desk_model = model { $id }
desk_model_made =
    { $made }, from { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }.
desk_model_in_use = In use: { $current }. Retraining learns from checked shifts only, and the folder has { $checked }.
desk_removed = Removed { $file }. Nothing is deleted.
desk_delete_warning = This deletes the labels of { $file }, and the copy of the recording that Doorstep made. It cannot be undone.
desk_delete_left = { $file } is still in the folder, with what Doorstep did not put there. Delete that yourself, if you mean to.
remark_simulated = simulated
remark_mock = mock positions: not counted
remark_doubted = may not be delivery work: not counted until checked
remark_no_motion = no accelerometer: less exact

## The terms

terms_controller = { $name } is the controller of your data. For questions about it, contact { $contact }.
terms_unnamed_controller = The union that invited you is the controller of your data. For questions about it, contact whoever invited you.
terms_usual =
    Your union will use the data to show how long couriers work and wait, in talks and disputes with platforms. It will receive, under a made-up name: the times of your shifts, stops and deliveries, what each stop was for, the restaurants that you collected from, your corrections and answers, your rough distance, and your city, time zone, platforms and vehicle. That includes the shifts already on this phone.

    Your route and your customers’ addresses stay on this phone, unless you choose to share a whole recording.

    Union staff see only figures for five couriers or more. Whoever runs the server can read what it holds.
terms_zones = With a pickup, the server may also get the restaurant’s neighbourhood, an area of about 0.7 km².
terms_rights = Each shift is deleted within { $keep_days } days. You can get a copy of your data, or erase it, at any time. Erasing deletes it at once. A sum that staff have already been shown loses your part with the next batch of changes to it, which takes five couriers, so that nobody can tell what your part was. Editions of the figures that were published before then stay as they are, also after you erase your data, for up to { $keep_days } days from their publication. They hold only figures for five couriers or more, and name nobody.

## What the server refuses

refusal_taken = that id is another courier's
refusal_would_orphan = the server still holds your data as { $pseudonym }: join with a recovery code, which your union can give you for that name
refusal_too_many = too many requests: try again in { $seconds } s
refusal_unavailable = the server cannot do this just now: try again later
refusal_too_large = the body is over the limit of { $bytes } bytes
too_large_for_a_phone = at over { $megabytes } MB, this is too large for a phone
refusal_unknown_token = this phone's token is not valid: join again with your recovery code, or ask your union for a new one
refusal_bad_invitation = this invitation is used up, has expired or is mistyped: ask your union for a new one
refusal_bad_recovery_code = this recovery code is mistyped, or has been used
refusal_stale_consent = the consent is not to the server's present terms: read them again
refusal_unknown_pseudonym = no courier has that pseudonym; the app shows it, and it starts with c-
refusal_not_an_asset = this is neither a model nor a map pack
refusal_unfinished_recording = this journal is unfinished or cut off, or lies in the future
refusal_recording_gone = this recording was erased, or is older than the server keeps any
refusal_recording_erased = this recording was erased
refusal_recordings_full = the server holds 2 GB of this courier's recordings already
refusal_no_recording = there is no such recording
refusal_shift_erased = this shift was erased, and is not taken again
refusal_shift_expired = this shift is older than the server keeps any
refusal_overlap = another of this courier's shifts covers the same time
refusal_shifts_full = the server holds 3,000 shifts of this courier already
refusal_not_found = there is nothing at this address
refusal_wrong_method = this address takes another method
refusal_too_slow = the body came too slowly
refusal_cut_off = the body was cut off

## The page of an invitation

join_your_union = Your union
join_title = You are invited
join_used_up = This invitation is used up
join_used_up_advice = If it was you who joined with it, there is nothing more to do.
join_not_valid = This invitation is not valid
join_not_valid_advice = It has expired, or the link is mistyped or cut short.
join_purpose = An app on your phone works out how much of each shift you spend working, and how much waiting. It sends those times under a made-up name. Your route stays on your phone.
join_how = How to join
join_ask_for_app = Whoever invited you can tell you where to get it.
join_get_app = Get it here
join_copy = If that does nothing, copy this link, and paste it where the app asks for the link from your union:
join_terms = What you would agree to
join_ask_again = { $union } can give you a new one.
join_contact = Contact: { $contact }
join_lead = { $union } invites you to help show how long couriers wait.
join_install = Install the app { $app }.
join_open = Open the invitation in the app

## The server’s set-up

login_stale_form = that form is from an earlier login, so nothing has changed: open the page again
login_title = For union staff
login_wrong = That name and password do not match.
overview_title = Where couriers wait
setup_title = Set-up
overview_link = Overview
setup_needs_contact = give both the union’s name and a contact
setup_needs_numbers = give the couriers and the days as whole numbers from 1
setup_line_too_long = that is too long for one line
setup_unsafe_link = the app’s link must be an address that starts with https://
setup_platforms_too_long = a platform’s name has at most 100 letters, and the list at most 1,500
setup_terms_too_long = the terms have at most 20,000 letters
setup_step_address = 1. The server’s address
setup_step_map = 2. A map of each city
setup_step_platforms = 3. The platforms
setup_step_terms = 4. The terms
setup_step_app = 5. The app
setup_step_invitation = 6. Invite couriers
setup_step_exclusions = Leave a phone out of the figures
setup_address = Address, such as https://shifts.union.example
setup_union_name = The union’s name
setup_contact = Contact, such as an e-mail address
setup_app_name = The app’s name
setup_app_link = Link to the app
setup_uses = For how many couriers
setup_days = For how many days
setup_pseudonym = Pseudonym, as its app shows it
login_name = Name
login_password = Password
log_in = Log in
log_out = Log out
login_help = Whoever runs this server can give you an account, or a new password.
server_ledger_behind = The server cannot write its ledger, so a restore would bring back what has been erased lately. Ask whoever runs the server to look at its log.
setup_done = Done
setup_to_do = To do
saved = Saved.
setup_uploads = Uploads
setup_no_uploads = No shift has arrived yet.
setup_few_uploads = Shifts have arrived, so far from fewer than five couriers.
setup_enough_uploads = Shifts have arrived, from five couriers or more.
setup_address_help = Phones reach the server at this address, which goes into each invitation. Whoever runs the server knows it.
setup_save_address = Save the address
setup_map_pack = Map pack
setup_publish_map = Publish the map
setup_platforms_help = Phones fetch this list, so that couriers can choose from it. A shift for a platform that is not on it still counts.
setup_platforms = Platforms, one on each line
setup_save_platforms = Save the platforms
setup_terms_help = A courier agrees to these before anything is sent. A change holds for those who join after it.
setup_save_terms = Save the terms
setup_app_help = An invitation tells couriers which app to install, and where to get it.
setup_save_app = Save the app
setup_invite = Make an invitation
setup_exclusions_help = This is for a test phone, say. Its new shifts are in no figure. What is already in a figure leaves it with the next batch of changes from five couriers, so its own figures are never seen.
setup_count_again = Count again
setup_leave_out = Leave out
setup_qr_code = The link as a QR code
setup_local_link = This link works only on the server’s own machine. Give its address in step 1.
language = Language
did_not_work = That did not work
server_go_home = Go to the overview
server_clock_leapt = The server’s clock has leapt { $days } days ahead, so nothing is deleted or published by it. If the clock is wrong, set it. If it is right, run `doorstep admin trust-clock`, or wait for three couriers’ next shifts.
setup_unsafe_address = the server's address must start with https://, and have no query or user name
setup_next_week = A week appears on the Tuesday after it, if at least five couriers worked in it. The next is due on { $day }.
setup_map_help = Phones fetch the maps, to tell restaurants from other stops and to name them. A map pack ends in .map, and is made from OpenStreetMap with the command “doorstep map build”. One replaces any of the same name.
setup_published = Published: { $maps }
setup_terms_begin = The terms begin: { $start }
setup_terms_end = They end: { $end }
setup_wording = Wording ({ $language })
setup_wording_help = If you change the wording, change it in every language. One that you leave unchanged or empty shows your wording untranslated, so that everyone agrees to the same.
setup_count_again_named = Count { $courier } again
setup_shown_once = It is not shown again.
invitation_reach =
    { $uses ->
        [one] { $uses } courier
       *[other] { $uses } couriers
    } can join with this invitation, within { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.

## The server’s overview

overview_period = Period
overview_city = City
platform = Platform
overview_all_cities = All cities
overview_all_platforms = All platforms
overview_all_periods = All periods
overview_when = When couriers wait
overview_weeks = Week by week
overview_restaurants = Restaurants by waiting time
overview_deliveries = Delivery times
overview_counting = The latest changes are still being counted. Reload in a moment.
overview_not_offered = That period, city or platform is not one that the overview offers.
overview_nothing = There is nothing to show here yet.
overview_too_narrow = Too few couriers worked for this choice to show it apart.
overview_no_week = No week has enough couriers to show its hours.
overview_hours_help = Hours are those of the courier’s own clock. A dot means too few couriers to show.
overview_all = All
overview_show = Show
left_out_much = They would give away a few couriers, or give one too much weight. With them, the shares could differ.
overview_shared_shifts = A shift for several platforms counts in full for each of them.
overview_export = Export CSV
overview_figures = The figures
overview_weekly_figures = The figures for each week
overview_week_of = Week of
overview_unknown_share = Unknown share
left_out_heading = Left out
ranking = The ranking
ranking_visits = Visits
ranking_median = Median
ranking_p90 = 90th percentile
ranking_credit = Names © OpenStreetMap contributors, ODbL.
corrections = Corrections
corrections_title = How often couriers correct the model
corrections_help = Not every courier looks, so the model is wrong more often than this. The weekly export has these counts.
hidden_title = What is not shown
hidden_few = No figure comes from fewer than five couriers, or mostly from one, and nor does the difference of two. Shifts of a rare city or platform are pooled with a few others, and those are then only under “All”. The number of couriers is rounded down.
hidden_batches = A figure changes only when five couriers have changed it. Until then, late shifts, corrections and erasures wait. What it says it leaves out is as of its last change.
hidden_sway = A courier who alone would move a share by several points counts with only some of their shifts.
hidden_impossible = Shifts with mock positions, shifts that nobody could have worked, and phones that staff have left out are not counted at all, not even as left out.
hidden_platforms = A shift for several platforms counts once under “All”, and in full for each of them.
chart_weeks = Hours in each week. The table beneath has the figures.
chart_hour = Hour
overview_too_few = Too few couriers to show.
overview_checking = Couriers can correct their own stops; staff have not checked them. After a shift, the app asks about one stop at random. Once { $couriers } couriers have given { $answers } answers, those correct the shares at the top. They cannot mend a stop that was missed, or where one begins and ends.
overview_edition = Edition { $number } of { $day }
overview_in_hours = { $part }, h
overview_export_named = Export { $file }
left_out_none = none
left_out_up_to = up to { $percent }%
left_out_between = between { $low }% and { $high }%
left_out_hours = This leaves out { $share } of the hours.
left_out_pickups = This leaves out { $share } of the pickups.
left_out_deliveries = This leaves out { $share } of the deliveries.
ranked_by_median = Ranked by their median.
ranked_by_p90 = Ranked by their 90th percentile.
rank_by_median = Rank by median
rank_by_p90 = Rank by 90th percentile
ranking_cut = These are the { $shown } longest of { $all }.
ranking_help = In minutes and seconds, to the nearest ten seconds. Half of the waits are longer than the median, and one in ten than the 90th percentile. A restaurant needs { $visits } visits. A pickup whose restaurant is not certain, as in a food court, counts for none.
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
deliveries_median = From leaving the restaurant to leaving the customer, half of these deliveries take up to { $length }.
deliveries_percentile = { $percent }% take up to
corrections_share =
    Couriers gave { $of_stops } of { $stops ->
        [one] { $stops } stop
       *[other] { $stops } stops
    } another label than the model did, in { $of_shifts } of the shifts.
chart_week_part = { $week }: { $part }, { $hours } h
chart_heat_caption = { $part }, in percent of the time on duty
overview_edition_menu = Edition
overview_latest = The latest
overview_not_latest = This is not the latest edition.
overview_see_latest = See the latest
overview_no_such_edition = There is no edition with that number, or it is no longer kept.
overview_models =
    This edition’s shifts were labelled by { $count ->
        [one] the model
       *[other] the models
    } { $ids }.
overview_models_others = Some were labelled by other models, each used by fewer than five couriers.
overview_models_rare = This edition’s shifts were labelled by models that were each used by fewer than five couriers.
overview_corrected = These shares rest on couriers’ own answers, which nobody has checked: at least { $answers } of them, from at least { $couriers } couriers, about stops that were drawn at random. The labels alone give { $at_restaurants } at restaurants and { $idle } between orders, and all that follows below is from those.

## The commands

command_not_ours = this file exists and is not an earlier export of this kind: name another file to write
progress_reading = Reading
progress_analysing = Analysing
progress_counting = Counting
progress_training = Training
note_labels_applied = The labels beside the recording were applied. --no-labels shows it without them.
note_simulated = This shift is simulated.
demo_real_streets = The streets and restaurants are the real ones of Helsinki.
label_keep_open = Keep this window open while you use it. Every change is saved at once; Ctrl+C stops.
label_no_browser = No browser opened. Copy the address into one.
train_one_folder = give one folder of shifts, or name the model to write with -o
invite_local_link = This link works only on the server's own machine. Give `doorstep serve` its public address with --url.
pull_retrain = A model may have learned from what was removed. Retrain to make one that has not.
pull_damaged = it changed or was damaged on the way: pull again
command_error = error: { $problem }
command_no_folder = { $file }: its folder does not exist
command_is_a_folder = { $file }: this is a folder; name a file to write
command_exists = { $file } exists: name another file to write
command_no_packs = { $folder }: the folder has no .map file; `doorstep map build` makes one
command_nothing_checked = there is no checked shift here: `doorstep label` checks a recording NAME, and writes NAME{ $ending } beside it
command_not_analysed = { $failed } of { $all } recordings could not be analysed
command_not_added = { $failed } of { $all } recordings could not be added
command_folder_first = { $file }: this is a file; name the folder first, and then the recordings
command_added = Added { $file }
command_wrote = Wrote { $file }.
command_wrote_pack =
    Wrote { $file } ({ $kilobytes } kB): { $food ->
        [one] { $food } food place
       *[other] { $food } food places
    }, { $signals ->
        [one] { $signals } signal
       *[other] { $signals } signals
    }, { $junctions ->
        [one] { $junctions } junction
       *[other] { $junctions } junctions
    }. { $credit }
command_report_sum = { $couriers }, { $shifts }, { $hours } hours on duty
simulated_shifts =
    { $count ->
        [one] { $count } simulated shift
       *[other] { $count } simulated shifts
    }
checked_shifts =
    { $count ->
        [one] { $count } checked shift
       *[other] { $count } checked shifts
    }
note_companion = The { $file } beside this file was not read. To use it, give the folder.
demo_source = Sample shift
demo_open = Open { $file } to see the route.
label_address = The page is at { $address }
anonymous_alone = Wrote { $file }. It has no name, place or date, and its rides go their own ways.
anonymous_with_labels = Wrote { $file } and its labels. It has no name, place or date, and its rides go their own ways.
anonymous_stops = Without a map, it gives { $found } of the original's { $stops } stops, { $alike } with the same label.
anonymous_caution = It still shows how fast each ride went and how long each stop took, so ask the courier before you share it.
train_wrote = Wrote model { $id } to { $file }.
train_verdict = { $heading }. { $explanation }
train_files = The comparison is in { $page }, and the model's card in { $card }.
published_model = Published model { $name }, with SHA-256 { $sha256 }.
published_map = Published the map { $name }, with SHA-256 { $sha256 }.
pull_removed = Removed { $name } and its labels, as it was erased or has expired.
pull_kept = Kept { $name }, which this server never had.
pull_sum = Shared recordings: { $shared }. Fetched: { $fetched }. Removed: { $removed }.
pull_failed = { $failed } could not be fetched
server_silent = { $address } does not answer
server_password = Staff password:

## The staff’s page of a shift

times_remove = Remove them
times_typed = Type or paste the times
times_file = Or choose a CSV file or an Excel workbook
times_file_help = It may hold other days too, if it has a column of dates. What is typed above counts as well.
times_title = Times from the platform’s app
times_line_up = Line them up
times_others_on_top = The others are at the top of the list.
details_title = Courier and platform
merge_title = Merge across a ride?
merge_anyway = Merge anyway
remark_no_pseudonym = no pseudonym
state_ready = Ready
key_press = ▼ tester’s press
key_platform = ◆ platform’s time
panel_add_advice = If a stop was missed here, press its label to add it. Then move its edges.
panel_not_pressed = The tester pressed no button here.
panel_spot_check = Spot check: the model is sure, so see if it is right
panel_which_restaurant = Which restaurant?
panel_nearby = Nearby
panel_open_map = This place on openstreetmap.org ↗
rules_left = The rules left the model’s label as it was.
panel_no_map = No map covers this place.
panel_no_gps = There was no GPS at this time.
panel_no_food = No food place within 80 m.
panel_unnamed = A food place with no name
panel_none_of_these = None of these
list_spot_check = Spot check
list_misfits = Does not fit
list_open = To look at
list_breaks = Breaks
list_others = Other stops
list_empty = No stops were found.
advice_named = It also helps to name this courier’s later pickups here.
did_choose = Chose the restaurant
did_move = Moved the edge
did_merge = Merged it with the next stop
did_enter_times = Entered the platform’s times
did_remove_times = Removed the platform’s times
timeline_whole = The whole shift
timeline_close_up = The time around the selected stop
did_end_break = Took the break back
advice_counts_again = That time counts again.
did_reopen = Reopened the shift
did_check = The shift is checked
tool_check = Mark as checked
tool_redo = Redo
tool_reopen = Reopen
did_rename = Changed the courier or the platform
tool_times = Platform’s times
panel_title = Selected stop
tool_earlier = Earlier
tool_later = Later
tool_skip = Skip
editor_title = Times of the selected stop
editor_help = Click, or press ← →, to move it. Drag a grip to move an edge.
tool_start = Start here
tool_end = End here
tool_split = Split here
did_split = Split it in two
advice_label_both = Label both.
tool_add = Add here
did_add = Added a stop
advice_added = Move its edges, and label it.
tool_merge = Merge with next
tool_break = Break
did_break = Made it a break
advice_break = That is neither working nor waiting.
advice_keys = Press R, C or O to label the stop and move on. Every change is saved at once.
advice_reopened = The shift is open again, and is not learned from.
advice_misfits = Look at what does not fit, and then mark the shift as checked.
advice_done = Nothing is left to look at: mark the shift as checked.
lane_activity = Activity
lane_speed = Speed
lane_motion = Motion
lane_not_recorded = not recorded
map_keys = Map. The arrow keys pan it, and plus and minus zoom.
map_way_in = Way in
map_at_stop = At the stop
map_way_out = Way out
map_food = Food place
map_signal = Traffic light
map_zoom_in = Zoom in
map_zoom_out = Zoom out
map_not_covered = No map covers this shift
times_typed_help = One order a line: its pickup, then its delivery, on the clock of { $zone }.
times_replace =
    These replace the { $count ->
        [one] { $count } time
       *[other] { $count } times
    } that the shift has.
times_fitting =
    { $fitting } of the platform’s { $all ->
        [one] { $all } time
       *[other] { $all } times
    } fit their stops.
times_outside = Left out, as they lie outside the shift: { $count }.
times_fit_earlier =
    Most would fit { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    } earlier: is the time zone right?
times_fit_later =
    Most would fit { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    } later: is the time zone right?
merge_question = The two stops are far apart: { $reason }.
state_open = { $count } to look at
panel_no_stop = No stop at { $time }
panel_pressed = The tester pressed { $label } at { $time }.
panel_platform = The platform shows a { $event } at { $time }.
event_restaurant = pickup
event_customer = delivery
event_other = different event
panel_by = by { $source }
list_by = By { $source }
source_person = a person
source_courier = the courier
source_model = the model
source_rules = the rules
source_simulator = the simulator
doubt_redrawn = Its times are new: say what it was
doubt_long_stay = Over an hour at one place: press O if it was a wait for an order, or B if it was a break
doubt_platform_disagrees = The platform shows something else
doubt_not_on_platform = The platform shows nothing here
doubt_press_disagrees = The tester pressed another button
doubt_rules_disagree = The model and the rules disagree
doubt_unpaired = The order’s other end was not seen
doubt_unsure = The model is not sure
doubt_wrong_elsewhere = The model was sure and wrong elsewhere
panel_why = Why the model says { $label }
panel_but = But:
panel_likely = likely
rules_follow = The rules follow what { $source } said.
rules_checked = Today’s model says { $label }. The checked label holds.
rules_changed_for_press = The rules changed { $from } to { $to }, to fit the tester’s press.
rules_changed = The rules changed { $from } to { $to }, to fit the rest of the shift and this courier’s earlier stops.
desk_now_latest = { $why }. You now see the latest labels
misfit_labelled = { $time } Platform’s { $event }: its stop is labelled { $label }
misfit_no_stop = { $time } Platform’s { $event }: no stop was found
misfit_press = { $time } Tester pressed { $label }: no stop was found
misfit_unshown = { $time } { $label }: not among the platform’s times
list_end_break = { $time }, { $length }: count it again
desk_dropped =
    What you pressed after that ({ $count ->
        [one] { $count } key
       *[other] { $count } keys
    }) was not done either.
did_add_as = Added a stop as { $label }
did_label = Labelled { $label }
did_label_at = { $time } is { $label }.
did_change_others =
    The rules then changed { $count ->
        [one] { $count } other stop
       *[other] { $count } other stops
    }.
did_undo = Undone: “{ $what }”.
did_redo = Redone: “{ $what }”.
readout_cursor = Cursor { $time }
readout_speed = { $gait }, { $speed } km/h
gait_riding = riding
gait_halted = halted
gait_on_foot = on foot
gait_standing = standing
mark_pressed = The tester pressed { $label }
mark_platform = The platform shows a { $event }
map_close_up = Close-up

## The phone libraries

phone_channel_shift = Shift in progress
phone_channel_alerts = Reminders and interruptions
phone_recording = Recording your shift
phone_paused = Shift paused
phone_reminder_title = Still working?
phone_reminder = You have not moved for a long time. Finish the shift if you are done.
phone_closed_title = Your shift was closed
phone_closed = Open the app to confirm when it ended.
phone_interrupted_title = Your shift is not being recorded
phone_interrupted = Open the app to carry on. Until then the time counts as unknown.
phone_no_location = Location is off, or Battery Saver holds it back. The time counts as unknown.
phone_cannot_save_title = Your shift cannot be saved
phone_cannot_save = Free some storage, and leave the phone on until you have.
phone_restaurant = Restaurant
phone_customer = Customer
phone_undo = Undo
phone_pause = Pause
phone_resume = Resume
phone_finish = Finish
phone_marked_restaurant = Marked: restaurant
phone_marked_customer = Marked: customer
phone_problem_permission = Allow this app to use your location.
phone_problem_approximate = Allow precise location. Approximate location cannot show stops.
phone_problem_no_gps = This device has no GPS.
phone_problem_location_off = Switch location on.
phone_problem_battery_saver = Switch Battery Saver off. It can stop GPS while the screen is dark.
phone_problem_restricted = Allow this app to use the battery in the background.
phone_problem_optimised = Turn battery optimisation off for this app, or the phone may stop the recording.
phone_problem_notifications = Allow notifications, or you will not hear when the recording stops.
phone_problem_battery_low = The battery is low.
phone_problem_storage_low = Storage is nearly full.
phone_problem_no_accelerometer = This device has no accelerometer, so stops are found by GPS alone.
phone_language = en
phone_pause_reminder_title = Your shift is still paused
phone_pause_reminder = Carry on, or finish the shift if you are done.
phone_stopped_title = Recording has stopped
phone_cannot_record = Open the app to see why. Until then the time counts as unknown.
phone_unreachable = The server could not be reached. Try again later.
phone_error_storage_full = The phone’s storage is full.
phone_error_storage = The phone’s storage could not be read or written.
phone_error_in_use = The shifts are open elsewhere. Close the app, and open it again.
phone_error_damaged = A file is damaged, or is not what it should be. It is left as it is.
phone_error_newer_format = A file is from a later version. Update the app.
phone_error_not_running = No shift is running.
phone_error_already_running = A shift is running. Resume or finish it first.
phone_error_no_such_shift = That shift is no longer on this phone.
phone_error_invalid = That cannot be done.
phone_error_internal = Doorstep met an internal fault. Nothing is lost.
iphone_background_mode = This app lacks the location background mode. Tell its developer.
iphone_location_off = Location Services are off. Switch them on in Settings.
iphone_not_asked = Allow this app to use your location when it asks.
iphone_denied = This app may not use your location. Allow it in Settings.
iphone_imprecise = Precise Location is off for this app. Switch it on in Settings.
iphone_storage_low = The phone is nearly full. Recording stops when it is.
iphone_battery_low = The battery is low and may not last the shift.
iphone_low_power = Low Power Mode is on. If the shift has gaps, switch it off.
iphone_notifications_off = Notifications are off, so you get no reminder to finish.

## The couriers’ app

app_name = Doorstep
app_start = Start
app_earlier = Earlier
app_share = Share recording
app_delete = Delete
app_last_mark = Last press: { $label }
app_finish_question = Finish the shift?
app_delete_question = Delete this shift from the phone for good? If your union has it already, it stays there.
app_share_warning = The recording shows everywhere you went during this shift, customers’ doors and perhaps your home included. Send it only to someone you trust with that.
app_unreadable = A shift that cannot be read
app_gps_silent = There is no GPS signal just now.
app_gps_poor = GPS is weak here, as it often is indoors.
app_motion_silent = Motion: no data
app_riding_empty = Riding, no order
app_at_restaurant = Waiting at a restaurant
app_gap_no_fixes = Unknown: no GPS
app_gap_coarse = Unknown: location too imprecise
app_gap_jumped = Unknown: the position jumped
app_gap_interrupted = Unknown: the app was stopped
app_gap_location_off = Unknown: location was off
app_gap_battery_saver = Unknown: Battery Saver was on
app_gap_no_permission = Unknown: no location permission
app_gap_distance_filter = Positions came only while the phone moved
app_gap_long_stay = Over an hour at one place. Tap to say if it was a wait or a break
app_correct_title = What was this, at { $time }?
app_which_restaurant = Which restaurant was it?
app_no_name = A place with no name
app_not_on_map = One that is not on the map
app_undo_correction = Undo the last correction
app_confirm_end = This shift was never finished. When did it end?
app_unconfirmed = Not counted until you confirm the end
app_end_suggested = At { $time }, after the last delivery
app_end_other = At another time
app_end_outside = The shift was not running at that time.
app_link_hint = The link from your union
app_recovery_hint = Recovery code, if you had another phone
app_agree = I agree
app_update = Fetch the latest model and maps
app_erase = Erase my data
app_erase_question = Erase all your shifts and recordings from the server, and leave it? They stay on this phone.
app_send_recording = Send this whole recording
app_take_back = Take the recording back
app_done = Done.
app_not_delivery_work = This does not look like delivery work, so it is not counted or sent. If it was, tap a pickup and confirm it.
app_bad_link = That is not an invitation. Paste the whole link from your union, which starts with https://.
app_already_joined = This phone has joined a server already. Give your recovery code, or erase your data there first.
app_ok = OK
app_try_again = Try again
app_why_location = During a shift, your position shows when you ride and when you wait. It stays on this phone unless you share the recording.
app_why_motion = The accelerometer tells walking from riding.
app_back = Back
app_cancel = Cancel
app_next = Continue
app_ready = Ready
app_add = Add
app_save = Save
app_saved = Saved.
app_undone = The last change is undone.
app_busy = Asking your union’s server…
app_mend = Fix this
app_length_h_min = { $hours } h { $minutes } min
app_decimal = { $whole }.{ $part }
app_weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
app_months = January, February, March, April, May, June, July, August, September, October, November, December
app_tab_today = Today
app_tab_history = Shifts
app_tab_union = Union
app_tab_settings = Settings
app_welcome = See how much of your shift is waiting.
app_welcome_how = Press Start when you begin, and Finish when you stop. The app finds your pickups, hand-overs and waits by itself.
app_welcome_privacy = Your route stays on this phone. Nothing is sent unless you join your union’s server, and nothing goes to a platform.
app_permissions = What the app needs
app_permissions_location = It needs your precise location while you use it, to tell one door from the next. It looks only between Start and Finish, also with the screen off, and never during a pause.
app_permissions_notifications = Notifications give you Pause on the lock screen, and warn you if the recording stops. Your phone asks for both next.
app_work = Platforms and vehicle
app_not_chosen = Not chosen
app_bike = Bike or e-bike
app_scooter = Scooter or motorbike
app_car = Car or van
app_platforms = Platforms
app_other_platform = Another platform
app_too_many_platforms = That name is too long, or there are too many platforms.
app_latest = Your last shift
app_answer = Answer its questions
app_say_the_end = Say when it ended
app_this_week = This week
app_carry_on = Carry on recording
app_live_help = These are estimates, and may change as the shift goes on. You can put your phone away.
app_paused_help = Nothing is recorded. After a pause of eight hours, the shift ends by itself.
app_week = By week
app_month = By month
app_later = Later
app_no_shifts = There are no shifts in these days.
app_too_low = These totals are too low. Shifts that cannot be read: { $count }.
app_on_duty = On duty
app_earnings = Earnings
app_earnings_in_euros = Earnings in euros
app_hourly = Euros an hour
app_hourly_help = Euros an hour are for all time on duty, in the shifts whose earnings are filled in.
app_earnings_kept = Your earnings stay on this phone.
app_earnings_sent = You have chosen to send your earnings to your union.
app_bad_amount = Type an amount of up to 2000 euros, such as 42.50.
app_still_running = Still running
app_end_unconfirmed = End not confirmed
app_not_counted = Not counted
app_mock = Has mock positions
app_statement = Your statement
app_statement_help = It lists the hours and earnings of these shifts, and no places.
app_share_page = Share as a page
app_share_table = Share as a table (CSV)
app_statement_title = Statement of work, { $days }
app_statement_method = The Doorstep app estimated these times from a phone’s GPS and motion, with the courier’s corrections. Nobody else has checked them. The courier typed in the earnings.
app_column_day = Day
app_column_start = Start
app_column_end = End
app_column_remark = Remark
app_total = Total
app_shift = Shift
app_estimate = The app estimates these from your stops. You can correct those below.
app_question = Question { $number } of three at most
app_ask_stop = At { $time } you stopped for { $length }. What was it?
app_ask_long_stay = From { $time } you stayed at one place for { $length }. What was it?
app_near = It was near { $name }.
app_reply_restaurant = A pickup
app_reply_customer = A customer
app_reply_waiting = Waiting for an order
app_reply_on_the_way = A halt on the way
app_reply_break = A break
app_reply_refused = I don’t know
app_stop_picture = A map of where you stopped
app_route_picture = A map of your route, with its pickups and customers
app_stops = Your stops
app_stops_help = Tap one to correct it.
app_show_halts = Show halts on the way too
app_yours = as you said
app_from = From
app_until = Until
app_bad_times = Type two times within this shift, such as 18:05 and 18:12.
app_end_last = At { $time }, when the recording stopped
app_end_typed = End it at that time
app_shift_sent = Your union has this shift.
app_shift_waiting = This shift is waiting to be sent.
app_shift_refused = The server refused this shift. It may overlap another, or be too old.
app_reopen = Carry on with this shift
app_diagnostic = Share a diagnostic, without places
app_take_back_question = Erase this recording from the server for good? It cannot be sent again.
app_union_help = Together, couriers’ shifts show how long everyone waits. To add yours, scan your union’s QR code with your camera, or paste its link here.
app_read_terms = Read the terms
app_terms = The terms
app_terms_of = These are the terms of { $address }. Agree only if that is your union’s server.
app_joined = Your shifts go to { $address }.
app_sent = Shifts sent
app_to_send = Waiting to be sent
app_refused = Refused by the server
app_retry = Try again now
app_blocked = Your shifts are not being sent: the server no longer knows this phone.
app_blocked_help = Join again with your recovery code, or with a new one from your union. Nothing on this phone is lost.
app_erasure_open = Nothing more is sent, but your data has not been erased yet. Erase it again once you are online.
app_recovery_code = Your recovery code
app_recovery_help = Write it down. You need it on a new phone, and nobody can look it up.
app_pseudonym = The server knows you as { $name }.
app_share_earnings = Send my earnings too
app_share_earnings_help = Your union then gets the amount of each shift, earlier ones too. Its staff see only averages of five couriers or more.
app_no_map = This phone has no map yet, so restaurants are harder to recognise.
app_export = Get a copy of my data
app_new_phone = A new phone
app_new_phone_help = Save your shifts as one file on the old phone, and add that file on the new one. Then join your union there with your recovery code.
app_export_history = Save all my shifts
app_import_history = Add shifts from a file
app_history_warning = The file shows everywhere you went during your shifts. Send it only to yourself, and delete it afterwards.
app_imported = Shifts added: { $count }.
app_capture = I am a field tester
app_capture_help = Your next shifts then keep the raw motion data, and have buttons to press at each door.
app_capture_on = You are a field tester: press a button at each door.
app_about = Doorstep { $version } is free software, under the MIT or the Apache 2.0 licence. Its maps, and those that its model learned from, are © OpenStreetMap contributors.
app_notices = Licences
app_change_end = Did it end at another time?

## Platforms' records that are refused, or in part not used

records_too_large = this is over the limit of { $megabytes } MB or { $rows } rows: split it by year or by courier
records_bad_zip = this zip is damaged or has a password: unpack it, and add its CSV files
records_no_table = there is no table of orders, payments or time online in it
records_unknown_table = it is not clear which of its columns say when an order was picked up and delivered ({ $headings }). Call them picked_up and delivered, or add the file on the page of "doorstep label", which asks
records_two_columns = the columns "{ $first }" and "{ $second }" seem to mean the same: rename or remove one
records_not_a_time = "{ $column }" does not hold a date with a time of day
records_day_or_month = the dates in "{ $column }" can be read with the day first or with the month first: write them as 2026-06-01
records_not_a_number = "{ $column }" does not hold a number that it could have
records_thousands = the mark in "{ $column }" may stand for decimals or for thousands: write the number without a mark for thousands
records_bad_currency = "{ $column }" names no currency such as EUR, or another than the rest of its row
records_unknown_word = "{ $column }" holds a word that Doorstep does not know
records_ragged = this row does not fit the headings: a quote may be left open, a decimal comma may be unquoted, or the file may be cut off
records_nothing_used = none of its rows can be used. { $reasons }
rows_with_reason =
    { $reason }: { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }, the first on line { $line }.
rows_no_time = Not used, for lack of a time
rows_no_amount = Not used, for lack of an amount
rows_offline = Time offline, which is not kept
rows_impossible = Not used, as it ends before it starts or lasts impossibly long
rows_odd_time = Used without one of its times, which was out of order
rows_uncompleted = Counted apart, as the order was not completed
folder_no_such_records = the folder has no record of that name
folder_records_of_another = the folder has these orders already, as those of { $courier }. If that is wrong, remove the record "{ $other }" first
folder_records_need_a_pseudonym = this seems to be another courier's than "{ $other }", which has no pseudonym either: give it one
records_no_pseudonym = No pseudonym says whose these orders are. They count as one courier's, and line up only with shifts that have none. To mend that, add the file again with a pseudonym.
records_added =
    Added from { $file }: { $orders ->
        [one] { $orders } completed order
       *[other] { $orders } completed orders
    }, { $payments ->
        [one] { $payments } payment line
       *[other] { $payments } payment lines
    } and { $online ->
        [one] { $online } span online
       *[other] { $online } spans online
    }.
records_nothing_new = The folder already had every order in { $file }, and nothing has changed. Where a list differs from the platform’s own export, the export counts.
records_passed_over = Files or sheets of no use here, of which nothing is kept: { $count }.
records_clock_taken = Its times name no zone, and are taken to be those of { $zone }.
records_clock_found = Its times name no zone. The recordings show that they are on the clock of { $clock }.
records_lined_up =
    The records have times for { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    }. Checked: { $checked }. Left for a person, as something disagrees: { $open }.

## The audit, the records and pay in a report

figures_guess = An unchecked guess by the model.
method_audit = The model’s figures over all shifts were corrected by the errors found in shifts drawn at random (prediction-powered inference). The intervals cover that doubt, but not mistakes made in checking.
report_is_checked = Every shift has been checked, so no figure rests on the model’s guess.
report_is_corrected = These figures are corrected for the model’s errors. The intervals say what happened in these shifts.
report_is_a_guess = Nobody knows how far the model is wrong in these shifts, and it can be by a factor of three. An audit of shifts drawn at random would correct the figures and give them an interval.
report_others_title = What this says of other couriers
report_others = Among other couriers like these, waiting at restaurants takes { $at_restaurants } of the time on duty, and waiting between orders { $idle }, with 95% confidence.
report_as_labelled = All shifts, as they are labelled
report_others_checked = In every other shift, a person went through the doubtful stops and a sample of the others.
report_by_record =
    In { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }, the platform’s own times agree throughout, and gave the labels.
report_unnamed_orders = Some orders have no pseudonym, and count as one courier’s.
caveat_edited_outside = Labels were written outside Doorstep’s page. They count, but the log does not say by whom.
audit_drawn =
    Shifts drawn at random: { $drawn }, in { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }. Checked so far: { $checked }.
audit_skipped =
    { $count ->
        [one] { $count } drawn shift was
       *[other] { $count } drawn shifts were
    } skipped, or not checked yet. Figures from the others hold only if that has nothing to do with the model’s errors.
audit_newer =
    { $count ->
        [one] { $count } unchecked shift has
       *[other] { $count } unchecked shifts have
    } come since the last draw. Until the next, any of that time may be of any kind.
audit_more =
    For intervals that are { $width } points wide, check about { $count ->
        [one] { $count } more drawn shift
       *[other] { $count } more drawn shifts
    }.
source_record = the platform’s record
source_outside = { $by }, outside the page
doubt_audited = Drawn for the audit: the model may be sure and wrong
vehicle = Vehicle
stage_without_order = Without an order
stage_to_restaurant = On the way to the restaurant
stage_at_restaurant = At the restaurant
stage_carrying = From pickup to hand-over
stage_uncompleted = On orders that were not completed
recorded_title = What the platforms’ own records say
recorded_no_online = The records do not say when the app was on, so the time without an order is not among these hours.
recorded_no_acceptance =
    For { $count ->
        [one] { $count } order
       *[other] { $count } orders
    }, the record does not say when it was accepted, so the way to the restaurant is missing.
recorded_no_arrival =
    For { $count ->
        [one] { $count } order
       *[other] { $count } orders
    }, it does not say when the courier arrived, so that wait is not counted as one.
recorded_method = Time on several orders at once counts once. No model had a part in these figures.
column_orders = Completed orders
column_uncompleted = Not completed
column_online = Hours online
column_on_order = Hours on an order
column_without_order = Hours without an order
column_hours_waited = Hours at restaurants
column_median_wait = Median wait
column_mean_wait = Mean wait
column_stage = Part of the time
column_share = Share
column_fares = Fares
column_tips = Tips
column_tax = VAT
column_day = Day
column_pickups = Pickups
column_shortfall = Shortfall
column_interval = 95% interval
by_the_platform = By the platform’s record
by_the_phone = By the phone
clocks_title = The two clocks side by side
clocks_pickups =
    Both the platform and the phone timed { $count ->
        [one] { $count } pickup
       *[other] { $count } pickups
    }.
clocks_unrecorded = In the same shifts, the phone saw { $hours } hours on duty that the platforms’ records lack.
clocks_method = The platform counts from the arrival that its app noted to the pickup. The phone counts from getting off the vehicle to riding away. Time that a record lacks may have been worked for another platform.
pay_title = Pay
pay_title_in = Pay in { $currency }
pay_other = Other: { $category }
pay_no_category = Other, with no category
pay_on_duty = On duty
pay_on_order = On an order
pay_hourly = Fares for an hour
pay_costs = Costs, at { $rate } a kilometre
pay_after_costs = For an hour, after costs
pay_shortfall = Shortfall against { $wage } an hour
pay_wage = Wage for an hour
pay_choice = Staff chose to count this time as unpaid: { $parts }. On the days that count, that is { $hours } hours.
pay_at_wage = At the wage, it comes to { $amount }. This is another way to count than the shortfall, and does not add to it.
pay_no_choice = Staff have not chosen any time to count as unpaid.
pay_no_wage = No wage was entered for this currency, so there is no shortfall.
pay_no_duty = Neither a record nor a phone says how long the time on duty was.
pay_no_distance =
    The distance of { $count ->
        [one] { $count } order
       *[other] { $count } orders
    } is not known, so the true costs are higher.
pay_left_out =
    The hourly figures leave out { $count ->
        [one] { $count } order
       *[other] { $count } orders
    }, on days whose pay is not wholly known or is in two currencies.
pay_method = Only fares count as earnings. Time on duty is the time online, or else what the phone recorded, with the time on orders. A courier’s good days make up for their bad ones, but not for another courier’s. The wage and the cost are what staff entered: Doorstep knows no legal rate.
unpaid_title = Unpaid waiting, by the phone
unpaid_choice = What staff chose to count as unpaid
unpaid_at_wage = At { $wage } an hour
unpaid_is_a_guess = These hours are the model’s unchecked guess.
unpaid_method = This covers the recorded shifts alone. It overlaps what the platforms’ records give, and does not add to that.

## Questions and statements

statement_title = Statement for { $courier }
statement_total = In all
statement_shortfall_help = Times are in hours and minutes. A day’s shortfall is the wage for its hours on duty, or if those are not known for its hours on an order, less its fares after costs. It is negative on a day that paid more.
statement_vouchers = Each visit, and who vouches for its label
statement_visit = { $time } { $label }, { $length }: { $by }
question_title = Questions
question_from = From
question_to = Up to and including
question_from_hour = From the hour
question_to_hour = Until
question_by = Break down by
question_change = Compare before and from
question_bad_field = "{ $written }" is not a date, an hour or a weekday. Go back, and choose one.
dimension_week = Week from
dimension_month = Month
dimension_weekday = Weekday
dimension_hour = Hour
answers_nothing = No work in the folder fits these choices.
answers_cut = Only the first { $count } rows are shown, though the last row counts all. Choose fewer days, or export the tables.
answers_unchecked = These are the labels as they stand. What is not checked is the model’s guess, which no audit corrects here.
measure_by_phone = { $what }, by the phone
measure_by_platform = { $what }, by the platform
measure_fares = Fares for an hour on an order
change_title = Before and from { $day }
change_before = Before
change_after = After
change_size = Change
change_verdict = Verdict
change_clear = Changed
change_unclear = May be chance
change_too_few = Too few days
change_nobody = No courier has work on both sides of that date.
change_method = Only couriers who worked on both sides count, each against themselves. An interval needs { $days } days on each side. Where nothing changed, about one row in twenty still says that it did, so choose the date before you look. A change does not say what caused it.
change_unchecked = The phone’s rows rest in part on unchecked labels. If one period has been checked more than the other, that alone can make a change.
column_checked = Checked

## Evidence

entered_no_amount = "{ $typed }" is not an amount such as 14.50
entered_no_currency = "{ $typed }" is not a currency’s code, such as EUR
entered_no_width = "{ $typed }" is not a number of percentage points between 0.1 and 100
records_of_nobody = no pseudonym
records_content =
    { $whose }: { $orders ->
        [one] { $orders } completed order
       *[other] { $orders } completed orders
    }, { $payments ->
        [one] { $payments } payment line
       *[other] { $payments } payment lines
    }, { $online ->
        [one] { $online } span online
       *[other] { $online } spans online
    }
statement_nobody = the folder has no work of "{ $courier }" on those days
audit_nothing_to_draw = There is nothing to draw: every shift that counts is checked, or has been drawn.
progress_simulating = Simulating
label_demo = Everything in { $folder } is simulated, and is thrown away when you press Ctrl+C. Its folder to-try has a table to add.
demo_to_try = Add wren.csv as a platform’s record. Doorstep does not know its columns, and will ask. Add areas.geojson under Patterns.
log_title = Who changed what
log_help = These are the latest { $count } changes, the newest first, on this computer’s clock. The exported tables have all of them, in full.
log_when = When
log_who = Who
log_what = What
log_many =
    { $count ->
        [one] { $count } label
       *[other] { $count } labels
    }
log_said = Set: { $what }.
log_unsaid = Taken back: { $what }.
log_via_record = By a platform’s record.
log_via_added = Added with the recording.
log_via_outside = Outside the page.
log_removed = Removed { $name }.
log_put_back = Put { $name } back.
log_deleted = Deleted { $name }, with its log.
log_records_added = Added the record { $name }.
log_drawn = Drew for the audit: { $names }.
log_terms = Set the wage, the costs or the unpaid time.
seal_proves = A seal shows that its figures follow from certain files, and that neither has changed since, to anyone who noted its fingerprint at the time. It does not show who made it or when, nor that the recordings, records, labels and log are true or complete. Whoever has the folder can change it and make a new seal.
seal_how = Open report.html for the report. The tables, the log and the model lie beside it, and seal.json lists the SHA-256 of every input. To check all this, run "doorstep verify" on this zip.
seal_fingerprint = Its fingerprint (SHA-256) is { $sha256 }. Send that today to someone outside the union, such as the other party or a bailiff.
seal_unreadable = this is no seal, or it has been changed or damaged beyond reading, or a later release made it
seal_changed_meanwhile = the folder changed while it was being sealed: try again
verify_fingerprint = The seal’s fingerprint is { $sha256 }. Set it against the one that was noted when it was made.
verify_whole = The seal is whole. It says that { $who } made it on { $day }, with release { $release }.
verify_recomputed =
    Its { $count ->
        [one] { $count } input is
       *[other] { $count } inputs are
    } unchanged, and every figure comes out the same when it is worked out again.
verify_no_inputs = Its inputs are not at hand, so no figure was worked out again. Name their folder with --folder.
verify_file_changed = The zip has been changed or packed anew, outside the files that it lists. Its seal.json may have been changed.
verify_in_the_seal = In the seal, { $change }.
verify_in_the_folder = In the folder, { $change }.
verify_missing = { $file } is missing
verify_added = { $file } has been added
verify_changed = { $file } has been changed
verify_other_figures = The inputs give another { $file } than the one in the seal.
verify_other_release = It was made with release { $release } and model { $model }. Verify it with those before you doubt it.
verify_failed =
    { $count ->
        [one] { $count } thing is
       *[other] { $count } things are
    } not as sealed

## The staff’s page: records, the audit and evidence

records_unused_columns = Columns that are not used, and not kept: { $columns }.
records_heading = Platforms’ records
records_help = A courier can ask a platform for their data. Its times label their shifts, and it holds their pay. A report needs no recording if it has these.
records_add = Add records
records_files_help = Uber Eats’ zip as it came, Wolt’s courier_tasks.csv, or any table with a row for each order, as CSV or .xlsx.
records_pseudonym_help = The same as for that courier’s shifts. Leave it empty if the table has a column of pseudonyms.
records_platform_help = Needed only for a table that does not say.
records_zone_help = Where the courier works. If the record is on another clock, the recordings will show that.
records_remove = Delete a record
records_remove_warning = This deletes what Doorstep kept of { $file }, and takes back the labels that it gave. You can add the file again later.
columns_ask = Ask me which column is which
columns_title = Which column is which?
columns_help = Say what the columns of { $file } hold. Doorstep remembers this for tables with the same headings, and keeps no other column.
columns_unused = Not needed
columns_incomplete = Choose one column for the pickup and one for the delivery, and nothing twice.
role_picked_up = Picked up at
role_delivered = Delivered at
role_date = Date, if the times have none
role_accepted = Accepted at
role_arrived = At the restaurant from
role_at_door = At the customer’s from
role_courier = Courier’s pseudonym
role_platform = Platform
role_vehicle = Vehicle
role_restaurant = Restaurant’s name
role_pickup_lat = Restaurant’s latitude
role_pickup_lon = Restaurant’s longitude
role_distance_km = Distance in km
role_pay = Fare
role_tip = Tip
role_currency = Currency
state_checked_by_record = Checked by the record
remark_audited = drawn for the audit
note_record_ahead = The platform’s clock was { $length } ahead of the recording’s. Its times have been moved to fit.
note_record_behind = The platform’s clock was { $length } behind the recording’s. Its times have been moved to fit.
audit_heading = Audit
audit_no_shifts = Once there are shifts, checking a few that are drawn at random corrects the figures of all.
audit_draw = Draw shifts
audit_how_many = How many?
audit_draw_help = The draw is recorded, and cannot be undone. Check every drawn shift: the report says how many were skipped. Add the platforms’ records first, since they check shifts for you.
audit_drawn_elsewhere = Shifts have just been drawn elsewhere. Close this, and look at those first.
audit_check_next = Check the next drawn shift ({ $count } left)
audit_next = Next drawn shift
audit_width = Wanted precision
audit_width_points = Width of an interval, in percentage points
terms_title = Wage and costs
terms_wage_help = What pay is set against. Doorstep knows no legal rate.
terms_cost = Cost of a kilometre
terms_currency_help = Such as EUR. It is needed only if pay is in several, or a table names none.
terms_unpaid = Which time counts as unpaid?
question_link = Questions and statements
evidence_heading = Evidence
evidence_tables = Export the tables
seal_make = Make a seal
seal_with_tracks = Put the recordings in too, so that anyone can recompute it. They show where couriers rode and customers live.
seal_verify = Verify a seal
seal_verify_help = It is set against this folder as it is now.
log_signed = Your changes are logged under the name { $who }
log_your_name = Your name
log_needs_a_name = Type a name of at most 100 characters.

## Platforms' records that are refused, or in part not used

records_changed = The folder already had every order in { $file }, but now has other details for some, such as their pay. The later of two lists counts.

## Patterns

patterns_title = Patterns
patterns_open = Show the patterns
patterns_help = Who works when, where the waiting is, and what is unusual.
patterns_unchecked = Some pickups and waits here are the model’s unchecked guesses. The hours of work are not.
patterns_more = Above the average: { $what }.
patterns_less = Below the average: { $what }.
patterns_wait = The mean wait at a restaurant is { $wait }.
patterns_week = The hours of the week, darker where more is worked
patterns_day = The pickups in each hour of the day
patterns_map = A map of the zones
groups_question = Which kinds of courier are there?
groups_need = This takes { $needs } couriers with a pseudonym and three shifts each.
groups_unclear = There are no clear groups. Couriers differ, but they do not fall into separate kinds.
groups_wait_most = The couriers of { $group } wait longest at restaurants, by more than chance would give.
groups_size = These { $count } couriers work about { $hours } hours in a week in which they work.
groups_wait = Their mean wait at a restaurant is { $wait } (95% interval: { $range }).
groups_pay = Their fares come to { $amount } for an hour on an order.
groups_method = Method: K-Means on each courier’s 7 by 24 hours of work and their habits. Groups are shown only if they stand apart and come back when couriers are drawn anew. A classifier names each by its week. The bars are standard deviations from the average courier.
kind_full_time = Full-time
kind_mornings = Mornings
kind_lunch = Lunch
kind_afternoons = Afternoons
kind_evenings = Evenings
kind_weekends = Weekends
kind_nights = Nights
habit_weekly_hours = hours in a week
habit_shift_length = length of a shift
habit_mornings = share in the morning
habit_lunch = share at lunch
habit_afternoons = share in the afternoon
habit_evenings = share in the evening
habit_nights = share at night
habit_weekends = share at the weekend
trait_pickups = number of pickups
trait_wait = mean wait
trait_long_waits = waits of ten minutes or more
income_question = For how many is it the main income?
income_need = This takes { $needs } couriers who have told staff what the work is to them, and have three shifts each.
income_unclear = It cannot be told. Couriers’ hours say too little about it, or too few have told.
income_scores = Macro-F1 in five folds: { $scores }. On couriers who were kept aside, the best ({ $best }) scored { $score }, with a 95% interval of { $range }. Guessing gives { $chance }.
income_method = Method: a classifier learns from the couriers who have told, and the fleet’s mix is corrected for its errors. It holds only if the others work as those with the same answer do. No guess about any one courier is kept or shown.
income_main = Main income
income_side = Side job
income_student = Student
income_untold = Not told
income_told = What couriers have told you
income_help = Note only what a courier has told you. It stays in this folder, and is in no export or seal.
family_neighbours = nearest neighbours
family_tree = one tree
family_forest = a forest
family_boosting = boosting
areas_question = What are the areas like in which a group works?
areas_need = This takes a GeoJSON file of areas with census figures, such as Statbel’s sectors. Add it on the first page, under Patterns.
areas_method = Method: each area weighs as much as its share of the group’s pickups. This describes the areas, and never the couriers.
areas_figure = Figure
areas_everyone = All couriers
areas_covered = Pickups within the areas
areas_add = Add areas
areas_added =
    The folder now has { $count ->
        [one] { $count } area
       *[other] { $count } areas
    }, with these figures: { $figures }.
areas_no_geojson = this is no GeoJSON collection of features (line { $line }): unpack it if it is a zip
areas_unknown_grid = its coordinates are not degrees, and it does not say that they are Belgian Lambert 72 or 2008: save it as EPSG:4326
areas_none = it has no polygon with a number among its properties
places_unclear = There are no clear groups.
zones_need = This takes { $needs } zones with thirty pickups each, whose places are known.
zones_question = Which kinds of zone are there?
zones_size = These are { $count } zones.
zones_method = Method: K-Means on standardised profiles, tested as the couriers’ groups are. A zone is a hexagon of about 0.7 km², and only pickups count in it.
restaurants_question = Which kinds of restaurant are there?
restaurants_need = This takes { $needs } known restaurants with thirty pickups each.
restaurants_size = These are { $count } restaurants. The busiest are { $names }.
hotspots_question = Where do pickups crowd together?
hotspots_need = This takes { $needs } pickups whose places are known.
hotspots_unclear = No place has far more pickups than the rest.
hotspots_around = Around
hotspots_method = Method: DBSCAN. A hotspot has four times the pickups within 120 metres that an even spread would give. The ten busiest are shown.
rhythms_question = Which zones have the same daily rhythm?
rhythms_peak = These { $count } zones are busiest in the hours { $hours }.
rhythms_method = Method: K-Shape on each hour’s share of a zone’s pickups, allowing a shift of one hour. Zones with few pickups are left out.
together_question = Where, when and on which days is the work?
together_unclear = No zone has hours or days of its own: all are busy at about the same times.
together_share = This is { $share } of all pickups.
together_around = It is mostly around { $names }.
together_method = Method: a non-negative Tucker decomposition of the pickups by zone, hour and kind of day. It is shown only if it also fits pickups that it has not seen.
days_all = All week
days_weekdays = Monday to Friday
days_midweek = Monday to Thursday
days_friday = Fridays
days_long_weekend = Friday to Sunday
days_weekend = Weekends
likeness_question = How do zones relate?
likeness_help = These pictures are for exploring, and prove nothing. Each dot is a zone, with the letter of its kind. Dots that lie close together are alike.
likeness_pca = By principal components
likeness_umap = By UMAP
likeness_method = Method: PCA and UMAP on the zones’ standardised profiles. UMAP draws islands even in noise, and the distances between them mean little.
odd_question = What is unusual?
odd_need = This takes { $needs }.
odd_none = None is unusual.
odd_count = Unusual: { $count }. Listed, the most unusual first: { $listed }.
odd_reason = { $what }: { $value }, where { $usual } is usual.
odd_speed = Distance in an hour of working
odd_pace = Pickups in an hour
odd_distance = Distance
odd_method = Method: an isolation forest. Unusual does not mean wrong: it may be a bad day, a slip in a label or a record, or just chance.
kind_mixed = Mixed hours
patterns_so_far = So far: { $has }.
places_pickups = They have { $pickups } pickups.
groups_size_rounded =
    These { $count } or more couriers work about { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    } in a week in which they work.
odd_at_least = At least { $count } are unusual.
odd_too_few_couriers = None is unusual, or those that are belong to too few couriers to be counted here.
patterns_searching = New shifts are being searched for patterns. Load this page again in a moment.
patterns_none_yet = There are too few shifts for patterns yet.
patterns_when = An edition comes once { $couriers } couriers have three new shifts each, with twice as many shifts in all as any edition just before it, or else after { $weeks } weeks. Only closed weeks with five couriers count.
patterns_hidden = A group, an hour, a zone or a restaurant is left out if it rests on fewer than five couriers, or more than half on one. So a pale hour may have had a little work. Numbers of couriers are rounded down to fives, waits are rounded to ten seconds, and no sums are given.
patterns_editions = Each edition has only the shifts that arrived after the one before it, and never changes. So nobody can learn about a courier by comparing two.
groups_earnings = Those who send their earnings give about { $amount } for an hour on duty.

## Android's notifications and roles

phone_ongoing_working = Working: { $length }
phone_ongoing_waiting = Waiting: { $restaurants } at restaurants, { $between } between orders
phone_ongoing_unknown = Unknown: { $length }
phone_alert_finish = The recording stops. You can undo that afterwards.
phone_alert_finish_yes = Yes, finish
phone_alert_finish_no = Not yet
phone_alert_finished_title = Your shift is finished
phone_alert_finished = Open the app to see how long you waited.
phone_alert_revoked = The app may no longer use your precise location. Open it and allow that again. Until then the time counts as unknown.
app_role_tab = Tab
app_cannot_open = This phone has no app that can open that.

## The iPhone's notifications and keyboard

iphone_finished = Your shift is finished
iphone_hide_keyboard = Hide the keyboard
iphone_recording_waits = The server could not be reached. The recording will be sent by itself later.
