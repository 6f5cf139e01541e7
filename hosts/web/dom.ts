// Makes real elements match a description, keeping those that are still wanted, so that focus,
// scrolling and a screen reader's place survive. Text is only ever set as text.

export type Attributes = Record<string, string | number | boolean | undefined>;

export interface Node {
  tag: string;
  attributes: Attributes;
  content: string | Node[];
}

export function node(tag: string, attributes: Attributes = {}, content: string | Node[] = []): Node {
  return { tag, attributes, content };
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

const shown = new WeakMap<Element, Node>();

/** A new `data-key` makes a new element, which starts its CSS animation afresh. */
function isSame(element: Element, wanted: Node): boolean {
  const old = shown.get(element);
  const agrees = (name: string): boolean => old?.attributes[name] === wanted.attributes[name];
  return old?.tag === wanted.tag && agrees("data-id") && agrees("data-key");
}

function create(tag: string): Element {
  const isSvg = tag === "svg" || tag === "path";
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/** The first id in a subtree, by which a container is recognised when its neighbours come and go. */
function anchor({ attributes, content }: Node): unknown {
  return attributes["data-id"] ?? (typeof content === "string" ? undefined : content.map(anchor).find(Boolean));
}

export function reconcile(parent: Element, wanted: Node[]): void {
  const spare = [...parent.children].filter((child) => shown.has(child));
  const elements = wanted.map((child) => {
    const key = anchor(child);
    const index = spare.findIndex((element) => isSame(element, child) && anchor(shown.get(element) as Node) === key);
    return index < 0 ? create(child.tag) : (spare.splice(index, 1)[0] as Element);
  });
  for (const element of spare) element.remove();
  for (const [index, element] of elements.entries()) {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    update(element, wanted[index] as Node);
  }
}

function update(element: Element, wanted: Node): void {
  const old = shown.get(element);
  for (const name in { ...old?.attributes, ...wanted.attributes }) {
    const value = wanted.attributes[name];
    if (name === "value") {
      const input = element as HTMLInputElement;
      if (input.value !== `${value}`) input.value = `${value}`;
    } else if (value !== old?.attributes[name]) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, `${value}`);
    }
  }
  if (typeof wanted.content === "string") {
    if (wanted.content !== old?.content) element.textContent = wanted.content;
  } else {
    if (typeof old?.content === "string") element.textContent = "";
    reconcile(element, wanted.content);
  }
  shown.set(element, wanted);
}
