/** What the kernel sends to the screen, and gets back. tutor/ui/widgets/encoding.py writes it. */

type PageLayer = "header" | "body" | "sheet" | "toolbar" | "footer" | "gauge" | "tabs" | "answer" | "moves" | "actions";
type PictureLayer = "background" | "highlights" | "hit_areas" | "pieces" | "overlay" | "hand" | "details";
type LayerName = PageLayer | PictureLayer | "controls";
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
  /** A first tap of a finger only shows it. */
  confirms?: boolean;
  gesture?: "press" | "drag" | "turn";
  /** A page that a click prints. */
  sheet?: string;
}

/**
 * Targets with the same flags. Each has a label. It may have the path data of a preview, joined by "|", and the keys
 * that it lights, as {"square:": "a1,b2"}.
 */
interface TargetGroup extends TargetFlags {
  keys: Record<string, string | [string, string, Record<string, string>?]>;
}

interface Target extends TargetFlags {
  key: string;
  label: string;
  preview: string[];
  lights: string[];
}

/** Left, top, width and height, in the picture's units. */
type Box = [number, number, number, number];

interface BoardSize {
  key: string;
  width: number;
  height: number;
  /** The size of its smallest target, or 0. */
  smallest: number;
  action: Box | null;
}

interface Status {
  page: number;
  lang: string;
  layout: "page" | "game" | "tall-panel";
  wantsIdle: boolean;
  revision: number;
  board: BoardSize;
  prompt: string;
  preview: boolean;
  cover: string;
  marks: string[];
}

/** One change of the screen. All but its edits happens once, so a reloaded page does without it. */
interface Update {
  version: number;
  edits: Edits;
  /** What has happened since the last update, or null if the position is the same. */
  news: string[] | null;
  /** The first frame's edits are of the new layers, and each other's are of the frame before it. */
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

type BoardLabel = "skip" | "barred" | "marked" | "name" | "zoom-in" | "zoom-out" | "confirm";
type Labels = Record<BoardLabel | "no-answer" | "download-progress" | "download-game", string>;

/** All that a screen shows, put together from the traits. */
interface Scene extends Status {
  layers: Layers;
  targets: Record<string, Target>;
  labels: Labels;
  style: string;
}

interface Traits extends Layers {
  layers_version: number;
  targets: TargetGroup[];
  status: Status;
  labels: Labels;
  game_style: string;
  update: Update;
}

interface BoardClick {
  key: string;
  point?: [number, number];
}

type ControlUse = { control: string; value: string | Record<string, string | boolean> | null; file?: string };
type UserMessage = BoardClick | ControlUse;
type BrowserMessage =
  | (UserMessage & { page: number; revision: number })
  | { idle: true }
  | { poll: true }
  | { forget: true }
  | { listening: number }
  | { copy: CopyQuestion }
  | { link: Record<string, string> }
  | { view: { address_lang: string | null; browser_lang: string } };

interface KernelMessage {
  download?: { name: string; text: string };
  reveal?: true;
  /** Jobs are running, and their results must be asked for after so many milliseconds. */
  poll?: number;
  copy?: CopyAnswer;
  forget?: true;
}

type CopiedFiles = Record<string, { stamp: number; text: string }>;

interface StoredCopy {
  version: number;
  /** The id of the folder that it is a copy of. */
  folder: string;
  files: CopiedFiles;
}

interface CopyQuestion {
  version: number;
  folder: string;
  stamps: Record<string, number>;
  /** Empty, until the kernel wants them. */
  texts: Record<string, string>;
  can_store: boolean;
}

/** With neither `wantsTexts` nor a `folder`, the copy is to be left alone. */
interface CopyAnswer {
  wantsTexts?: true;
  folder?: string;
  /** All the files that the copy should hold. */
  names?: string[];
  changed?: CopiedFiles;
  /** Whether it may outlast the page. */
  isStored?: boolean;
  /** Jobs are running, which may write more. */
  again?: boolean;
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: "msg:custom", callback: (message: KernelMessage) => void): void;
  on(event: string, callback: () => void): void;
  send(message: BrowserMessage, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
}
