/** Names that stay with the copies of a card, each with its id. */
export const named = <Id extends string>(ids: readonly Id[]): [name: string, id: Id][] =>
  ids.map((id, place) => [`${id}/${ids.slice(0, place).filter((other) => other === id).length}`, id]);
