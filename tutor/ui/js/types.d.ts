/** What the kernel sends to the board, and gets back. tutor/ui/widgets/encoding.py writes it. */

type LayerName = "background" | "hit_areas" | "highlights" | "pieces" | "overlay" | "panel" | "move_log" | "position_text";
type Layers = Record<LayerName, string>;

/** A new text in parts: a string is new, and [start, end] repeats those chunks of the old text. */
type Edit = (string | [number, number])[];
type Edits = Partial<Record<LayerName, Edit>>;

interface TargetFlags {
  illegal?: boolean;
  selected?: boolean;
  /** A click changes the selection, and plays nothing. */
  selects?: boolean;
  hotkey?: string;
  unoutlined?: boolean;
  /** A double click counts twice. */
  repeats?: boolean;
  /** Tab passes over it. */
  skipped?: boolean;
  gesture?: "press" | "drag" | "turn";
  /** A page that a click prints. */
  sheet?: string;
}

/** Targets with the same flags. Each has a label, and may have the path data of a preview, joined by "|". */
interface TargetGroup extends TargetFlags {
  keys: Record<string, string | [string, string]>;
}

interface Target extends TargetFlags {
  key: string;
  label: string;
  preview: string[];
}

interface BoardSize {
  key: string;
  width: number;
  height: number;
}

interface Status {
  revision: number;
  lang: string;
  board: BoardSize;
  prompt: string;
  preview: boolean;
  cover: string;
  marks: string[];
}

interface Notice {
  text: string;
  tone: string;
  seconds: number;
  number: number;
}

/** One change of the screen. All but its edits happens once, so a reloaded page does without it. */
interface Update {
  version: number;
  edits: Edits;
  /** What has happened since the last update, or null if the position is the same. */
  news: string[] | null;
  /** A frame's edits are of the new layers. */
  frames: { board: BoardSize; edits: Edits; prompt: string; pause: number }[];
  follows: boolean;
  focus: boolean;
}

interface Frame {
  board: BoardSize;
  layers: Layers;
  prompt: string;
  pause: number;
}

/** All that a board shows, put together from the traits. */
interface Scene extends Status {
  layers: Layers;
  targets: Record<string, Target>;
  notice: Notice;
  labels: Record<string, string>;
  style: string;
}

interface Traits extends Layers {
  layers_version: number;
  targets: TargetGroup[];
  message: Notice;
  status: Status;
  labels: Record<string, string>;
  game_style: string;
  update: Update;
}

interface Click {
  key: string;
  point?: [number, number];
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: string, callback: () => void): void;
  send(message: (Click & { revision: number }) | { listening: number }): void;
}
