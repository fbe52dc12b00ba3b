// Generated from src/shapes.rs by `just generate`.

type Label = "restaurant" | "customer" | "other";
type Source = "person" | "courier" | "model" | "rules" | "record" | "simulator";
type Activity = "riding_empty" | "at_restaurant" | "delivering" | "at_customer" | "idle" | "off_duty" | "unknown";
type Doubt = "redrawn" | "long_stay" | "platform_disagrees" | "not_on_platform" | "press_disagrees" | "rules_disagree" | "unpaired" | "unsure" | "wrong_elsewhere" | "audited";
type Stage = "without_order" | "to_restaurant" | "at_restaurant" | "carrying" | "uncompleted";
type Role = "picked_up" | "delivered" | "date" | "accepted" | "arrived" | "at_door" | "courier" | "platform" | "vehicle" | "restaurant" | "pickup_lat" | "pickup_lon" | "distance_km" | "pay" | "tip" | "currency";
type Income = "main" | "side" | "student";
type Gait = "riding" | "halted" | "on_foot" | "standing";
type StreetKind = "Main" | "Local" | "Path";
type DayStyle = "full" | "long" | "short" | "weekday";
type Saying = string | number | { 
/**
 * It is rounded only when it is written.
 */
number: number, 
/**
 * How many digits follow the decimal mark.
 */
decimals: number, } | { 
/**
 * On the calendar of whoever it is about.
 */
day: string, 
/**
 * How much of it is written.
 */
style: DayStyle, } | { 
/**
 * Its id in the catalogue.
 */
id: string, 
/**
 * By their names in the message.
 */
arguments: { [key in string]: Saying }, } | { 
/**
 * In the order in which they are read.
 */
parts: Array<Saying>, 
/**
 * What stands between two of them.
 */
separator: string, } | { 
/**
 * The part itself.
 */
strong: Saying, };
type JobKind = "recordings" | "maps" | "train" | "report" | "records" | "seal" | "verify";
type Deed = { 
/**
 * What was done, in the page's own words.
 */
what: string, 
/**
 * Where in the shift.
 */
at: number, };
type Span = { start: number, end: number, };
type Offset = { from: number, seconds: number, };
type About = { span: Span, zone: string, offsets: Array<Offset>, courier: string | null, platform: string | null, vehicle: string | null, 
/**
 * Whether an audit has drawn it.
 */
is_audited: boolean, is_checked_by_record: boolean, simulated: boolean, mock: boolean, 
/**
 * Whether it may not be delivery work.
 */
doubted: boolean, has_motion: boolean, checked: boolean, 
/**
 * How many stops a person has labelled.
 */
answered: number, 
/**
 * How many are still to be looked at.
 */
left: number, };
type Mark = { time: number, label: Label, stop: number | null, };
type Reason = { text: Saying, weight: number, };
type Nearby = { identity: Identity, name: string, metres: number, is_named: boolean, };
type Stop = { span: Span, label: Label, by: Source, at: [number, number] | null, place: { lat: number, lon: number } | null, probabilities: Record<Label, number>, likeliest: Label, reasons: Array<Reason>, doubts: Doubt[], 
/**
 * Null where no map covers it.
 */
nearby: Array<Nearby> | null, chosen: Identity | null, press: Mark | null, };
type Period = { span: Span, activity: Activity, reason: Saying | null, };
type Offers = { undo: Deed | null, redo: Deed | null, };
type Shift = { name: string, revision: string, history: Offers, 
/**
 * What has just been undone or redone.
 */
stepped: Deed | null, about: About, 
/**
 * The name of another drawn shift that is still to be checked.
 */
next_audited: string | null, model: string, totals: Record<'working_s' | 'at_restaurant_s' | 'idle_s' | 'unknown_s', number>, deliveries: number, notes: Array<Saying>, timeline: Array<Period>, stops: Array<Stop>, 
/**
 * The numbers of the stops to look at, the most doubtful first.
 */
queue: Array<number>, breaks: Array<Span>, presses: Array<Mark>, platform_times: Array<Mark>, 
/**
 * How many of those were typed, and are not from the folder's records.
 */
typed_times: number, platform_text: Saying, platform_offset_h: number | null, 
/**
 * How many of the times that were just entered lie outside the shift.
 */
times_left_out: number, };
type Scene = { pieces: Array<Array<[number, [number, number]]>>, legs: [start: number, end: number, speed: number, gait: Gait][], motion: [time: number, energy: number][], map: Surroundings | null, };
type Surroundings = { credit: string, streets: [kind: StreetKind, line: Point[]][], food: Array<[string, [number, number]]>, signals: Array<[number, number]>, };
type Row = { name: string, about: About, has_map: boolean, };
type Unreadable = { name: string, problem: Saying, };
type Listed = Row | Unreadable;
type ListedMap = { file: string, food: number, };
type KeptModel = { id: string, 
/**
 * As RFC 3339 writes a time.
 */
made: string, shifts: number, standing: Saying, is_advised: boolean, };
type ListedModel = KeptModel | { problem: Saying, };
type Folder = { path: string, 
/**
 * The name under which changes are logged.
 */
who: string, shifts: Array<Listed>, removed: Array<string>, 
/**
 * Why each file that is named like a recording is none.
 */
strays: Array<Saying>, damaged: Array<Unreadable>, 
/**
 * Those that run, or whose outcome no page has shown.
 */
jobs: Array<JobKind>, maps: Array<ListedMap>, model: string, is_bundled: boolean, models: Array<ListedModel>, };
type Arrival = { name: string, remarks: Array<Saying>, };
type Remarked = { sum: Saying, remarks: Array<Saying>, };
type ListedRecord = { name: string, content: Remarked, };
type UnknownTable = { file: Saying, headings: Array<string>, samples: Array<Array<string>>, guesses: [role: Role, column: number][], };
type Audit = { standing: Saying, draws: number, 
/**
 * The drawn shifts that are still to be checked.
 */
open: Array<string>, unchecked: number, 
/**
 * How many to draw next.
 */
advised: number, 
/**
 * The wanted width of an interval, in percentage points.
 */
width: number, };
type Terms = { wage: string, cost_per_km: string, currency: string, unpaid: Stage[], };
type Outcome = { "kind": "recordings", refusals: Array<Saying>, added: Array<Arrival>, lined_up: Array<Saying>, } | { "kind": "maps", file: string, } | { "kind": "train", heading: Saying, explanation: Saying, left_out: Array<Saying>, } | { "kind": "report", file: string, language: string, remarks: Array<Saying>, } | { "kind": "records", files: Array<Remarked>, lined_up: Array<Saying>, unknown: UnknownTable | null, } | { "kind": "seal", file: string, fingerprint: Saying, } | { "kind": "verify", changes: Array<Saying>, findings: Array<Saying>, };
type Progress = { share: number, result: Outcome | null, };
