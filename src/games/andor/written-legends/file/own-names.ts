// The names that an author gives in a file, where a key has to serve as one.

export const inWords = (id: string): string => id.replaceAll('-', ' ');

export const asTitle = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
