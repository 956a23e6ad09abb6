// A Vite plugin that keeps the catalogues' text out of the page's code. `src/web/language/catalogues.ts` fetches each
// by itself, with the query `?text`.
export const cataloguesApart = () => ({
  name: 'catalogues-apart',
  enforce: 'pre',
  load: (id) => (id.endsWith('/messages/en.ts') ? 'export default undefined;' : null),
});
