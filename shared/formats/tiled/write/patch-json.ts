import { parseTree, type Node } from 'jsonc-parser';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON for `wanted` that keeps as much of `text` as it can: its layout, and the order of its keys. */
export function patchJson(text: string, wanted: unknown): string {
  const slice = ({ offset, length }: Node): string => text.slice(offset, offset + length);

  function patch(node: Node | undefined, value: unknown): string {
    if (!node) return JSON.stringify(value);
    const { type, children = [] } = node;
    if (type === 'array' && Array.isArray(value)) return join(node, patchItems(children, value));
    if (type === 'object' && isFields(value)) return join(node, patchFields(children, value));
    return type !== 'array' && type !== 'object' && node.value === value ? slice(node) : JSON.stringify(value);
  }

  /** Layers, objects and tiles are matched by id, properties by name, and everything else by index. */
  function patchItems(nodes: readonly Node[], items: readonly unknown[]): string[] {
    const key = ['id', 'name'].find((name) => items.every((item) => isFields(item) && name in item));
    if (key === undefined) return items.map((item, index) => patch(nodes.at(index), item));
    const byKey = new Map(
      nodes.map((node) => [valueOf(node.children?.find((field) => nameOf(field) === key))?.value as unknown, node]),
    );
    // A new item is laid out as the first one is.
    return items.map((item) => patch(byKey.get((item as Fields)[key]) ?? nodes.at(0), item));
  }

  function patchFields(nodes: readonly Node[], fields: Fields): string[] {
    const names = new Set(nodes.map(nameOf));
    const kept = nodes.flatMap((field) => {
      const [name, old] = [nameOf(field), valueOf(field)];
      return old && Object.hasOwn(fields, name) ? text.slice(field.offset, old.offset) + patch(old, fields[name]) : [];
    });
    const added = Object.entries(fields).filter(([name]) => !names.has(name));
    return [...kept, ...added.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`)];
  }

  /** With the text that stood around and between the node's children. */
  function join(node: Node, parts: readonly string[]): string {
    const { children = [] } = node;
    const [open, close] = node.type === 'array' ? '[]' : '{}';
    if (children.length === 0 && parts.length === 0) return slice(node);
    if (children.length === 0 || parts.length === 0) return open + parts.join(', ') + close;
    const endOf = (child: Node): number => child.offset + child.length;
    const before = (index: number): string => {
      const at = Math.min(index, children.length - 1);
      if (index === 0) return text.slice(node.offset, children[0].offset);
      return at > 0 ? text.slice(endOf(children[at - 1]), children[at].offset) : `,${before(0).slice(1)}`;
    };
    return (
      parts.map((part, index) => before(index) + part).join('') +
      text.slice(endOf(children[children.length - 1]), endOf(node))
    );
  }

  const root = parseTree(text);
  return root
    ? text.slice(0, root.offset) + patch(root, wanted) + text.slice(root.offset + root.length)
    : JSON.stringify(wanted);
}

function nameOf(field: Node): string {
  return String(field.children?.at(0)?.value);
}

function valueOf(field: Node | undefined): Node | undefined {
  return field?.children?.at(1);
}
