// What the Rust side sends. Times are Unix milliseconds, and places are metres east and north.

type Label = "restaurant" | "customer" | "other";
type Source = "person" | "courier" | "model" | "rules" | "simulator";
type Activity =
  "riding_empty" | "at_restaurant" | "delivering" | "at_customer" | "idle" | "off_duty" | "unknown";
type Doubt =
  | "redrawn"
  | "long_stay"
  | "platform_disagrees"
  | "not_on_platform"
  | "press_disagrees"
  | "rules_disagree"
  | "unpaired"
  | "unsure"
  | "wrong_elsewhere";
type Gait = "riding" | "halted" | "on_foot" | "standing";
type JobKind = "recordings" | "maps" | "train" | "report";
type Point = [x: number, y: number];
type Fix = [time: number, at: Point];
type Span = { start: number; end: number };
type Identity = "unmapped" | { mapped: Record<string, number> };
type Mark = { time: number; label: Label; stop: number | null };

type About = {
  span: Span;
  zone: string;
  offsets: { from: number; seconds: number }[];
  courier: string | null;
  platform: string | null;
  simulated: boolean;
  mock: boolean;
  doubted: boolean;
  has_motion: boolean;
  checked: boolean;
  answered: number;
  left: number;
};

type Stop = {
  span: Span;
  label: Label;
  by: Source;
  at: Point | null;
  place: { lat: number; lon: number } | null;
  probabilities: Record<Label, number>;
  likeliest: Label;
  reasons: { text: string; weight: number }[];
  doubts: Doubt[];
  nearby: { identity: Identity; name: string; metres: number; is_named: boolean }[] | null;
  chosen: Identity | null;
  press: Mark | null;
};

/** A change that this tab made: its name, and its time in the shift. */
type Deed = { what: string; at: number };

type Shift = {
  name: string;
  revision: string;
  history: { undo: Deed | null; redo: Deed | null };
  stepped?: Deed;
  about: About;
  model: string;
  totals: { working_s: number; at_restaurant_s: number; idle_s: number; unknown_s: number };
  deliveries: number;
  notes: string[];
  timeline: { span: Span; activity: Activity; reason: string | null }[];
  stops: Stop[];
  queue: number[];
  breaks: Span[];
  presses: Mark[];
  platform_times: Mark[];
  platform_text: string;
  platform_offset_h: number | null;
  times_left_out?: number;
};

type Scene = {
  pieces: Fix[][];
  legs: [start: number, end: number, speed: number, gait: Gait][];
  motion: [time: number, energy: number][];
  map: {
    credit: string;
    streets: [kind: "Main" | "Local" | "Path", line: Point[]][];
    food: [name: string, at: Point][];
    signals: Point[];
  } | null;
};

/** What the page is looking at. */
type Focus = { shift: Shift; selected: number | null; cursor: number };

type Row = { name: string; about: About; has_map: boolean; stops: number };
type KeptModel = {
  id: string;
  made: string;
  shifts: number;
  standing: string;
  is_advised: boolean;
};

type Unreadable = { name: string; problem: string };
type Refresh = () => Promise<unknown>;
/** The first page, which lasts until its signal is aborted. */
type HomePage = { signal: AbortSignal; refresh: Refresh };

type Folder = {
  path: string;
  shifts: (Row | Unreadable)[];
  removed: string[];
  strays: string[];
  damaged: Unreadable[];
  jobs: JobKind[];
  maps: { file: string; food: number }[];
  model: string;
  is_bundled: boolean;
  models: (KeptModel | { problem: string })[];
};
