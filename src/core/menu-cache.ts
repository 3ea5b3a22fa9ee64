/**
 * Building a fighter's menu takes far longer than a simulated turn, so the rules keep each menu that they build.
 *
 * A builder is given only an owner that never changes (a profile, or another menu) and a record of inputs, and every
 * input is part of the key. To read anything more it needs another input, so a menu cannot go stale.
 *
 * A look-up is on the simulator's hot path, so it builds no string. Each owner's menus hang in a tree with a level for
 * each input that has content, and a last level for one number that lists the kinds of all the inputs.
 */

/** Plain JSON. Lists and records are compared by content, which is slower than the rest unless the list is empty. */
type Input = string | number | boolean | null | undefined | object;

/** A digit for each kind of input. Below `scalar`, the kind alone says what the value is. */
const KIND = { false: 1, true: 2, null: 3, undefined: 4, emptyList: 5, scalar: 6, json: 7 } as const;
const KIND_BASE = 8;
/** Past this, one more digit would make the number too large for the engine's fast integers. */
const FULL = 2 ** 27;

interface TreeNode<Menu> {
  readonly key: Input;
  readonly sibling: TreeNode<Menu> | undefined;
  child: TreeNode<Menu> | undefined;
  menu: Menu | undefined;
}

function newNode<Menu>(key: Input, sibling: TreeNode<Menu> | undefined): TreeNode<Menu> {
  return { key, sibling, child: undefined, menu: undefined };
}

function childFor<Menu>(parent: TreeNode<Menu>, key: Input): TreeNode<Menu> {
  for (let node = parent.child; node; node = node.sibling) if (node.key === key) return node;
  return (parent.child = newNode(key, parent.child));
}

function kindOf(input: Input): number {
  if (input === false) return KIND.false;
  if (input === true) return KIND.true;
  if (input === null) return KIND.null;
  if (input === undefined) return KIND.undefined;
  if (typeof input !== "object") return KIND.scalar;
  return Array.isArray(input) && input.length === 0 ? KIND.emptyList : KIND.json;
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
    if (!node) trees.set(owner, (node = newNode(null, undefined)));
    let kinds = 0;
    for (const name in inputs) {
      const input = inputs[name];
      const kind = kindOf(input);
      if (kind >= KIND.scalar) node = childFor(node, kind === KIND.json ? JSON.stringify(input) : input);
      if (kinds >= FULL) {
        node = childFor(node, kinds);
        kinds = 0;
      }
      kinds = kinds * KIND_BASE + kind;
    }
    return (childFor(node, kinds).menu ??= build(owner, inputs));
  };
}
