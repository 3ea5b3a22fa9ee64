/**
 * Building a fighter's menu takes far longer than a simulated turn, so the rules keep each menu that they build.
 *
 * A builder is given only an owner that never changes (a profile, or another menu) and a record of inputs, and every
 * input is part of the key. To read anything more it needs another input, so a menu cannot go stale.
 *
 * A look-up is on the simulator's hot path, so it builds no string. Each owner's menus hang in a tree with a level for
 * each input.
 */

/** Plain JSON. Lists and records are compared by content, which is slower than the rest unless the list is empty. */
type Input = string | number | boolean | null | undefined | object;

class TreeNode<Menu> {
  menu: Menu | undefined;
  // The commonest inputs have a field each, which is quicker than any search.
  ifFalse: TreeNode<Menu> | undefined;
  ifTrue: TreeNode<Menu> | undefined;
  ifNull: TreeNode<Menu> | undefined;
  ifEmpty: TreeNode<Menu> | undefined;
  ifObject: TreeNode<Menu> | undefined;
  child: TreeNode<Menu> | undefined;
  readonly key: Input;
  readonly sibling: TreeNode<Menu> | undefined;

  constructor(key?: Input, sibling?: TreeNode<Menu>) {
    this.key = key;
    this.sibling = sibling;
  }
}

function childFor<Menu>(parent: TreeNode<Menu>, key: Input): TreeNode<Menu> {
  for (let node = parent.child; node; node = node.sibling) if (node.key === key) return node;
  return (parent.child = new TreeNode(key, parent.child));
}

function descend<Menu>(node: TreeNode<Menu>, input: Input): TreeNode<Menu> {
  if (input === false) return (node.ifFalse ??= new TreeNode());
  if (input === null) return (node.ifNull ??= new TreeNode());
  if (input === true) return (node.ifTrue ??= new TreeNode());
  if (typeof input !== "object") return childFor(node, input);
  if (Array.isArray(input) && input.length === 0) return (node.ifEmpty ??= new TreeNode());
  return childFor((node.ifObject ??= new TreeNode()), JSON.stringify(input));
}

/** Throws unless a change to any one of these blank inputs makes `isBlank` false. */
function checkEveryInputCounts<Inputs extends object>(isBlank: (inputs: Inputs) => boolean, inputs: Inputs): void {
  const missed = Object.keys(inputs).filter((name) => isBlank({ ...inputs, [name]: ["set"] }));
  if (missed.length > 0) throw new Error(`The test for blank inputs leaves out: ${missed.join(", ")}.`);
}

/**
 * Wraps a builder so that it runs once for each owner and set of inputs. Inputs are told apart by position, so call
 * the result from one place, with an object literal.
 *
 * Where the inputs are nearly always all false, null or empty, `isBlank` can say so and skip the tree. It is refused
 * if it overlooks an input.
 */
export function cachedMenu<Owner extends object, Inputs extends Record<keyof Inputs, Input>, Menu extends object>(
  build: (owner: Owner, inputs: Inputs) => Menu,
  isBlank?: (inputs: Inputs) => boolean,
): (owner: Owner, inputs: Required<Inputs>) => Menu {
  const trees = new WeakMap<Owner, TreeNode<Menu>>();
  return (owner, inputs) => {
    let node = trees.get(owner);
    if (!node) trees.set(owner, (node = new TreeNode()));
    if (!isBlank?.(inputs)) for (const name in inputs) node = descend(node, inputs[name]);
    else if (!node.menu) checkEveryInputCounts(isBlank, inputs);
    return (node.menu ??= build(owner, inputs));
  };
}
