// A Vite plugin that replaces each `icon('name')` with that picture's outline from game-icons.net,
// so a table ships only the pictures it shows, and a misspelt name fails the build.
import { createRequire } from 'node:module';

export function inlineIcons() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return {
    name: 'inline-icons',
    transform(code, id) {
      if (!/src\/web\/.*\.tsx?$/.test(id)) return null;
      const inlined = code.replace(/\bicon\(['"]([\w-]+)['"]\)/g, (_, name) => {
        if (!icons[name]) this.error(`There is no icon named "${name}".`);
        return JSON.stringify([...icons[name].body.matchAll(/ d="([^"]+)"/g)].map((path) => path[1]).join(' '));
      });
      return { code: inlined, map: null };
    },
  };
}
