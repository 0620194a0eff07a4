const KEY = "tabletop-tutor";
const VERSION = 1;
const PAUSE = 400;

/** The copy of the user's files that the browser keeps. tutor/learn/browser_copy.py explains it. */
export class BrowserCopy {
  /** @param {(message: BrowserMessage) => void} post */
  constructor(post) {
    this.post = post;
    /** @type {StoredCopy | undefined} where the browser's storage may not be used, the copy lasts as long as the page */
    this.unstored = undefined;
    this.askedAbout = ""; // the folder of the copy that the kernel's answer will be for
    this.timer = 0;
    this.isStopped = false;
    this.canStore = true;
    /** @type {() => void} */
    this.settle = () => {};
    /** @type {Promise<void>} kept once the kernel has taken in whatever the browser held */
    this.merged = new Promise((resolve) => (this.settle = resolve));
    // Another tab may show another server, which would bring back what the user has just erased.
    this.folder = "";
    this.wasToldToForget = false;
    this.tabs = new BroadcastChannel(KEY);
    this.tabs.onmessage = ({ data: erased }) => {
      if (!this.folder || this.folder === erased) return;
      this.wasToldToForget = true;
      post({ forget: true });
    };
  }

  /** @returns {StoredCopy} */
  read() {
    if (this.unstored) return this.unstored;
    try {
      const { version, folder, files } = JSON.parse(localStorage.getItem(KEY) ?? "");
      const sound = Object.entries(files ?? {}).filter(([, file]) => Number.isSafeInteger(file?.stamp) && typeof file.text === "string");
      return { version: Number.isSafeInteger(version) ? version : VERSION, folder: String(folder), files: Object.fromEntries(sound) };
    } catch {
      return { version: VERSION, folder: "", files: {} }; // there is none, or the browser forbids storage
    }
  }

  /** @param {boolean} [withTexts] */
  ask(withTexts) {
    const { version, folder, files } = this.read();
    const entries = Object.entries(files);
    const stamps = Object.fromEntries(entries.map(([name, file]) => [name, file.stamp]));
    const texts = withTexts ? Object.fromEntries(entries.map(([name, file]) => [name, file.text])) : {};
    this.askedAbout = folder;
    this.post({ copy: { version, folder, stamps, texts, can_store: this.canStore } });
  }

  /** After a pause, so that a quick run of clicks is not slowed down. */
  askSoon() {
    clearTimeout(this.timer);
    if (!this.isStopped) this.timer = window.setTimeout(() => this.ask(), PAUSE);
  }

  /** @param {CopyAnswer} answer */
  receive({ wantsTexts, folder, names = [], changed = {}, isStored, again }) {
    if (wantsTexts) return this.ask(true);
    this.settle();
    this.isStopped = !folder;
    if (!folder) return clearTimeout(this.timer);
    if (isStored) this.folder = folder;
    const old = this.read();
    // Meanwhile another tab has stored the copy of another server, which this kernel has not taken in.
    if (old.folder !== this.askedAbout && old.folder !== folder) return this.askSoon();
    const files = Object.fromEntries(names.map((name) => [name, changed[name] ?? old.files[name]]).filter(([, file]) => file));
    const isSame = old.folder === folder && !Object.keys(changed).length && Object.keys(old.files).length === names.length;
    if (!isStored) this.unstored = { version: VERSION, folder, files };
    else if (!isSame) this.store({ version: VERSION, folder, files });
    if (again) this.askSoon();
  }

  /** @param {StoredCopy} copy */
  store(copy) {
    try {
      if (Object.keys(copy.files).length) localStorage.setItem(KEY, JSON.stringify(copy));
      else localStorage.removeItem(KEY);
      this.unstored = undefined;
    } catch {
      this.unstored = copy; // the storage is full or forbidden
    }
    if (this.canStore !== !this.unstored) this.askSoon(); // so that the kernel can tell the user
    this.canStore = !this.unstored;
  }

  forget() {
    if (!this.wasToldToForget) this.tabs.postMessage(this.folder);
    this.wasToldToForget = false;
    this.store({ version: VERSION, folder: "", files: {} });
    this.isStopped = false;
    this.ask();
  }

  close() {
    clearTimeout(this.timer);
    this.tabs.close();
  }

  /** The files that can be downloaded with no kernel: the progress, and the game that was played last. */
  downloads() {
    const { files } = this.read();
    const games = Object.keys(files).filter((name) => name.startsWith("games/"));
    const [latest = ""] = games.sort((a, b) => (files[b]?.stamp ?? 0) - (files[a]?.stamp ?? 0));
    return {
      "download-progress": { name: "progress.json", text: files["progress.json"]?.text },
      "download-game": { name: `${/^games\/(\w+)/.exec(latest)?.[1]}.json`, text: files[latest]?.text },
    };
  }
}
