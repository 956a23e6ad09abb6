/** The outline of a picture from game-icons.net, on a 512 × 512 square. The build fills it in; the name must be a literal. */
declare function icon(name: string): string;
