// Lets the browser translate the page. A translator replaces each text node with a <font> element, while React keeps
// using the text node. React would then crash when it moves the node, or update text that is not shown. So the text
// node is put back whenever React touches it, and the translator translates it again.

/** By a text node that has been taken out, the element that stands in its place. */
const standIns = new WeakMap<Node, Element>();

const isATranslation = (node: Node | null | undefined): node is Element => node?.nodeName === 'FONT';

function giveBack(text: Node): void {
  standIns.get(text)?.replaceWith(text);
  standIns.delete(text);
}

function takeNote(records: MutationRecord[]): void {
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isATranslation)));
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === 'characterData') giveBack(target);
    if (added.size === 0) continue;
    // The element replaces the text in one step, or is put beside it first.
    const neighbours = [...addedNodes, previousSibling, nextSibling];
    for (const text of [...removedNodes].filter((node) => node instanceof Text && !node.isConnected)) {
      const standIn = neighbours.filter(isATranslation).find((one) => added.delete(one));
      if (standIn) standIns.set(text, standIn);
      observer.observe(text, { characterData: true });
    }
  }
}

const observer = new MutationObserver(takeNote);

/** Whether the child is in this parent now. A translator may also have moved it, or merged it with its neighbours. */
function isBackIn(parent: Node, child: Node): boolean {
  if (child.parentNode === parent) return true;
  takeNote(observer.takeRecords());
  giveBack(child);
  return child.parentNode === parent;
}

export function allowTranslation(root: Element): void {
  observer.observe(root, { childList: true, subtree: true });
  const { insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    insertBefore(this: Node, node: Node, before: Node | null): Node {
      return insertBefore.call(this, node, before && isBackIn(this, before) ? before : null);
    },
    removeChild(this: Node, child: Node): Node {
      const parent = isBackIn(this, child) ? this : child.parentNode;
      return parent ? removeChild.call(parent, child) : child;
    },
  });
}
