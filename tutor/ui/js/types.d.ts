/** What the kernel sends to the board. tutor/widgets/stage.py writes it. */

interface Target {
  label: string;
  move: string;
  focus: string | null;
  legal: boolean;
  picked?: boolean;
  hotkey?: string;
  plain?: boolean;
  grab?: "" | "press" | "drag" | "turn";
  sheet?: string;
  repeats?: boolean;
  minor?: boolean;
  preview?: string;
}

interface Frame {
  picture: string;
  prompt: string;
  pause: number;
}

interface Scene {
  revision: number;
  lang: string;
  picture: string;
  prompt: string;
  preview: boolean;
  cover: string;
  follows: boolean;
  /** Here a frame's picture is a list of places in `pieces`. */
  frames: Frame[];
  pieces: string[];
  /** What has happened since the last scene, or null if the position is the same. */
  news: string[] | null;
  targets: Record<string, Target>;
  marks: string[];
  log: string[];
  text: string;
  labels: Record<string, string>;
}

interface Notice {
  text: string;
  tone: string;
  seconds: number;
  count: number;
}

type Click = { move: string } | { focus: string } | { uncover: true } | { grab: string; point: [number, number] };

interface Model {
  get(name: "scene"): Scene;
  get(name: "notice"): Notice;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(message: Click & { revision: number }): void;
}
