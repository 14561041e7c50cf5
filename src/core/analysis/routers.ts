import { routeOf } from '../permissions/route';
import type { Route, Rule } from '../permissions/types';

/** The route that a set of broad rules alone gives an action with these categories. */
type Router = (categories: readonly string[]) => Route;
export type CategoryRule = { category: string; rule: Rule };
export type RouterFor = (rules: readonly CategoryRule[]) => Router;

/** The permission function, remembered: thousands of people share a few sets of rules and one day. */
export function rememberRouters(): RouterFor {
  const routers = new Map<string, Router>();
  return (entries) => {
    let key = '';
    for (const { category, rule } of entries) key += `${category}=${rule}\n`;
    const known = routers.get(key);
    if (known) return known;
    const rules = Object.fromEntries(entries.map(({ category, rule }) => [category, rule]));
    const routes = new Map<readonly string[], Route>();
    const router: Router = (categories) => {
      let route = routes.get(categories);
      if (!route) {
        route = routeOf({ tool: '', target: '', categories }, { rules }).route;
        routes.set(categories, route);
      }
      return route;
    };
    routers.set(key, router);
    return router;
  };
}
