import { setImmediate as nextTask } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createContext, Script } from 'node:vm';
import { build } from 'vite';

/** The page's real code without its screens, run once per page load in a context with a browser's globals. */
export async function pageScript() {
  const entry = fileURLToPath(new URL('../visit.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'page' } },
  });
  return new Script(output[0].code);
}

type Network = 'online' | 'offline' | 'loses replies' | 'holds requests';

/** Devices whose time and network a test decides. `age` moves the server's clock on. */
export class World {
  now = 0;
  devices: Device[] = [];
  requests = new Set<Promise<unknown>>();
  errors: unknown[] = [];

  constructor(
    readonly script: Script,
    readonly link: string,
    readonly age: (ms: number) => Promise<unknown>,
  ) {}

  get tabs() {
    return this.devices.flatMap(({ tabs }) => tabs);
  }

  addDevice() {
    this.devices.push(new Device(this));
    return this.devices.at(-1);
  }

  /** Until nothing more happens without time passing. */
  async settle() {
    do {
      await Promise.allSettled(this.requests);
      await nextTask();
    } while (this.tabs.filter((tab) => tab.step()).length > 0 || this.requests.size > 0);
  }

  /** A sleeping device's monotonic clock stands still. */
  async wait(ms: number, asleep?: Device) {
    this.now += ms;
    if (asleep) asleep.sleptMs += ms;
    await this.age(ms);
    await this.settle();
  }
}

class Device {
  tabs: Tab[] = [];
  storage: Record<string, string> = {};
  network: Network = 'online';
  held: Array<() => void> = [];
  clockErrorMs = 0;
  sleptMs = 0;

  constructor(readonly world: World) {}

  /** In front of its other tabs. */
  async open(link = this.world.link, historyState = null) {
    for (const tab of this.tabs) tab.setHidden(true);
    const tab = new Tab(this, link, historyState);
    this.tabs.push(tab);
    await this.world.settle();
    return tab;
  }

  async connect(network: Network) {
    this.network = network;
    for (const release of this.held.splice(0)) release();
    if (network === 'online') for (const tab of this.tabs) tab.fire('online');
    await this.world.settle();
  }

  async fetch(input, { method, headers, body }) {
    const { network, world } = this;
    if (network === 'offline') throw new TypeError('Failed to fetch');
    if (network === 'holds requests') await new Promise((release) => this.held.push(release));
    const request = fetch(String(input), { method, headers, body }).then(
      async (reply) => new Response(await reply.text(), reply),
    );
    world.requests.add(request);
    const reply = await request.finally(() => world.requests.delete(request));
    if (network === 'loses replies') throw new TypeError('Failed to fetch');
    return reply;
  }
}

class Tab {
  visit;
  #globals;
  #window = new EventTarget();
  #timers = new Set<{ at: number; run(): void }>();
  #isClosed = false;
  #wasUp = false;

  constructor(
    readonly device: Device,
    href: string,
    state,
  ) {
    const { world } = device;
    const loadedAt = world.now - device.sleptMs;
    const now = () => world.now - device.sleptMs - loadedAt;
    const location = new URL(href);
    const history = {
      state,
      replaceState(next, _, address = location.href) {
        history.state = next;
        location.href = address;
      },
    };
    const unlessClosed = (result) => (this.#isClosed ? new Promise(() => {}) : result());
    this.#globals = createContext({
      ...{ URL, URLSearchParams, Headers, Response, AbortController, TextEncoder, crypto, location, history },
      ...{ innerWidth: 1280, innerHeight: 800, navigator: { language: 'en', maxTouchPoints: 0 } },
      document: Object.assign(new EventTarget(), {
        baseURI: `${location.origin}/`,
        hidden: false,
        querySelector: () => null,
      }),
      localStorage: this.#storage(),
      performance: { now },
      Date: { now: () => 1.8e12 + world.now + device.clockErrorMs },
      addEventListener: this.#window.addEventListener.bind(this.#window),
      removeEventListener: this.#window.removeEventListener.bind(this.#window),
      reportError: (error) => world.errors.push(error),
      fetch: (input, init) =>
        device.fetch(input, init).then(
          (reply) => unlessClosed(() => reply),
          (error) => unlessClosed(() => Promise.reject(error)),
        ),
      setTimeout: (run, ms = 0) => {
        const timer = { at: now() + ms, run };
        this.#timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => this.#timers.delete(timer),
    });
    // Retries are spread at random, and a seed has to give the same run again.
    new Script('Math.random = () => 0.5').runInContext(this.#globals);
    world.script.runInContext(this.#globals);
    this.visit = new this.#globals.page.Visit(location.pathname.split('/').at(-1));
    this.visit.open(Promise.reject());
  }

  get phase() {
    return this.visit.store.getState().phase;
  }

  get isHidden() {
    return this.#globals.document.hidden;
  }

  /** An input at this moment. */
  get input() {
    return { timeStamp: this.#globals.performance.now() };
  }

  fire(name: string) {
    this.#window.dispatchEvent(new Event(name));
  }

  setHidden(hidden: boolean) {
    this.#globals.document.hidden = hidden;
    this.#globals.document.dispatchEvent(new Event('visibilitychange'));
  }

  /** Runs the timers that are due, and what the screens would do. False if there was nothing. */
  step() {
    const isUp = this.phase.at !== 'loading';
    const hasComeUp = isUp && !this.#wasUp;
    this.#wasUp = isUp;
    if (hasComeUp) this.visit.prepare();
    const { run } = this.phase;
    if (run && !run.stopwatch.isRunning) run.painted(this.input.timeStamp);
    const due = [...this.#timers].filter(({ at }) => at <= this.input.timeStamp);
    for (const timer of due) if (this.#timers.delete(timer)) timer.run();
    return hasComeUp || due.length > 0;
  }

  /** A crash gives the page no last word. */
  async close({ crashes = false } = {}) {
    if (!crashes) this.fire('pagehide');
    await nextTask();
    this.#isClosed = true;
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
    await this.device.world.settle();
  }

  async reload() {
    await this.close();
    return this.device.open(this.#globals.location.href, this.#globals.history.state);
  }

  #storage() {
    const { storage, tabs } = this.device;
    const changing = (change) => (key: string, value: string) => {
      change(key, value);
      for (const tab of tabs) if (tab !== this) tab.#timers.add({ at: 0, run: () => tab.fire('storage') });
    };
    const methods = {
      getItem: (key: string) => storage[key] ?? null,
      setItem: changing((key, value) => Object.assign(storage, { [key]: value })),
      removeItem: changing((key) => delete storage[key]),
    };
    return new Proxy(storage, { get: (_, name) => methods[name] });
  }
}
