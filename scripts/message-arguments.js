// Works out the arguments of a Fluent message, and their TypeScript types, from how the message uses them.
import { Visitor } from '@fluent/syntax';

const ANY = 'Argument';
const LIST = 'readonly Argument[]';
const PLURALS = ['zero', 'one', 'two', 'few', 'many'];

/** The type of each function's first argument. `src/engine/language/functions.ts` has the functions. */
const FUNCTIONS = {
  FORM: ANY,
  CAPITAL: ANY,
  LIST,
  COUNT: LIST,
  NUMBER: 'number',
  SIGNED: 'number',
  PERCENT: 'number',
  DURATION: 'number',
  DATETIME: 'number',
};

function selectorType(variants) {
  const keys = variants.map(({ key }) => key.name);
  if (keys.some((key) => key === undefined || PLURALS.includes(key))) return 'number';
  if (keys.includes('true') || keys.includes('false')) return 'boolean';
  return keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ');
}

class ArgumentFinder extends Visitor {
  types = new Map();

  constructor(entry, entries) {
    super();
    this.id = entry.id.name;
    this.entries = entries;
  }

  /** The first use that says more than "anything" decides the type. */
  note(node, type) {
    if (node?.type !== 'VariableReference') return;
    if ((this.types.get(node.id.name) ?? ANY) === ANY) this.types.set(node.id.name, type);
  }

  referredTo(key) {
    const entry = this.entries.get(key);
    if (!entry) throw new Error(`The message ${this.id} refers to ${key}, which its catalogue lacks.`);
    return entry;
  }

  visitVariableReference(node) {
    this.note(node, ANY);
  }

  visitSelectExpression(node) {
    this.note(node.selector, selectorType(node.variants));
    this.genericVisit(node);
  }

  visitFunctionReference(node) {
    const type = FUNCTIONS[node.id.name];
    if (!type) throw new Error(`The message ${this.id} calls ${node.id.name}, which is no function.`);
    this.note(node.arguments.positional[0], type);
    this.genericVisit(node);
  }

  visitMessageReference({ id, attribute }) {
    const { value, attributes } = this.referredTo(id.name);
    this.visit(attribute ? attributes.find((one) => one.id.name === attribute.name) : value);
  }

  visitTermReference({ id }) {
    this.referredTo(`-${id.name}`);
  }

  /** A comment such as `# $hero: …` declares an argument that only other languages need. */
  visitComment({ content }) {
    for (const [, name] of content.matchAll(/^\$(\w+):/gm)) if (!this.types.has(name)) this.types.set(name, ANY);
  }
}

export function argumentsOf(entry, entries) {
  const finder = new ArgumentFinder(entry, entries);
  finder.visit(entry);
  return finder.types;
}
