// The types that only the page has. The other files here are generated.

type Point = [x: number, y: number];
type Fix = [time: number, at: Point];
type Identity = "unmapped" | { mapped: Record<string, number> };
type OutcomeOf<Kind extends JobKind> = Extract<Outcome, { kind: Kind }>;

/** What the page is looking at. */
type Focus = { shift: Shift; selected: number | null; cursor: number };
type Refresh = () => Promise<unknown>;
/** The first page, which lasts until its signal is aborted. */
type HomePage = { signal: AbortSignal; refresh: Refresh };

/** A part of a message, as `doorstep_words::outline` has it. */
type Piece = string | { argument: string } | { count: string; forms: Record<string, Piece[]> };
/** What follows a message's id: its arguments, if it has any. */
type ArgumentsOf<Id extends keyof Messages, Value> = [Messages[Id]] extends [never]
  ? []
  : [Record<Messages[Id], Value>];

declare module "*/catalogue.js" {
  const catalogue: {
    tag: string;
    locale: string;
    languages: { tag: string; name: string }[];
    messages: Record<string, Piece[]>;
  };
  export default catalogue;
}
