import { expose } from 'comlink';

// The entry holds no state and no shared code. Otherwise later chunks would import it, and a browser that ran it
// again for them would lose the data.
const loaded = import('./tasks');

expose(
  new Proxy(
    {},
    {
      get:
        (_, name) =>
        async (...args: unknown[]) =>
          Reflect.apply(Reflect.get((await loaded).tasks, name), undefined, args),
    },
  ),
);
