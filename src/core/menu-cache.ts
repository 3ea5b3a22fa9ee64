/**
 * Building a fighter's menu takes far longer than a simulated turn, so the rules keep each menu that they build.
 *
 * A builder is given only an owner that never changes (a profile, or another menu) and a record of inputs, and every
 * input is part of the key. To read anything more it needs another input, so a menu cannot go stale.
 *
 * Each owner's menus hang in a tree with one level for each input. Walking it builds no key, which keeps it fast.
 */

/** Plain JSON. Lists and records are compared by content, which is slower than the rest unless the list is empty. */
type Input = string | number | boolean | null | undefined | object;

interface TreeNode<Menu> {
  readonly key: Input;
  /** The key is the JSON of a list or record, and must not match a string with the same letters. */
  readonly isJson: boolean;
  readonly sibling: TreeNode<Menu> | undefined;
  child: TreeNode<Menu> | undefined;
  menu: Menu | undefined;
}

function newNode<Menu>(key: Input, isJson: boolean, sibling: TreeNode<Menu> | undefined): TreeNode<Menu> {
  return { key, isJson, sibling, child: undefined, menu: undefined };
}

function childFor<Menu>(parent: TreeNode<Menu>, input: Input): TreeNode<Menu> {
  const isJson = typeof input === "object" && input !== null;
  const key = !isJson ? input : Array.isArray(input) && input.length === 0 ? "[]" : JSON.stringify(input);
  for (let node = parent.child; node; node = node.sibling) if (node.key === key && node.isJson === isJson) return node;
  return (parent.child = newNode(key, isJson, parent.child));
}

/**
 * Wraps a builder so that it runs once for each owner and set of inputs. Inputs are told apart by position, so call
 * the result from one place, with an object literal.
 */
export function cachedMenu<Owner extends object, Inputs extends Record<keyof Inputs, Input>, Menu extends object>(
  build: (owner: Owner, inputs: Inputs) => Menu,
): (owner: Owner, inputs: Required<Inputs>) => Menu {
  const trees = new WeakMap<Owner, TreeNode<Menu>>();
  return (owner, inputs) => {
    let node = trees.get(owner);
    if (!node) trees.set(owner, (node = newNode(null, false, undefined)));
    for (const name in inputs) node = childFor(node, inputs[name]);
    return (node.menu ??= build(owner, inputs));
  };
}
