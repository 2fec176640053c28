import { type Child, element } from "./dom";
import { icon, type IconName } from "./icons";

export function button(className: string, act: () => void, ...children: Child[]): HTMLButtonElement {
  const result = element("button", className, ...children);
  result.addEventListener("click", (event) => {
    // After a real click, the space bar should pause the run rather than press this again.
    if (event.detail > 0) result.blur();
    act();
  });
  return result;
}

export function iconButton(name: IconName, label: string, key: string, act: () => void): HTMLButtonElement {
  return Object.assign(button("plain", act, icon(name)), {
    ariaLabel: label,
    title: key ? `${label} (${key})` : label,
  });
}

type InputSettings = Partial<
  Pick<
    HTMLInputElement,
    "checked" | "value" | "min" | "max" | "step" | "required" | "title" | "placeholder" | "spellcheck"
  >
>;

export function input(type: string, ariaLabel: string, more: InputSettings = {}): HTMLInputElement {
  return Object.assign(element("input"), { type, ariaLabel }, more);
}

export function row(label: string, ...controls: Child[]): HTMLElement {
  return element("div", "row", element("span", "", label), ...controls);
}

export class Toggle {
  readonly element: HTMLElement;
  readonly box: HTMLInputElement;

  constructor(label: string, checked: boolean, changed: (isOn: boolean) => void) {
    this.box = input("checkbox", label, { checked });
    this.box.addEventListener("change", () => changed(this.box.checked));
    this.element = element("label", "toggle", this.box, label);
  }
}

/** A row of buttons, of which one is down. */
export class Choice<Value> {
  readonly element = element("div", "choice");
  private readonly buttons = new Map<Value, HTMLElement>();

  constructor(
    options: [label: string, value: Value][],
    public value: Value,
    changed?: (value: Value) => void,
  ) {
    for (const [label, own] of options) {
      const choose = () => {
        this.show(own);
        changed?.(own);
      };
      this.buttons.set(own, this.element.appendChild(button("", choose, label)));
    }
    this.show(value);
  }

  show(value: Value): void {
    this.value = value;
    for (const [own, option] of this.buttons) option.ariaPressed = String(own === value);
  }
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** A slider, and a field for a number that may be finer or greater than the slider allows. */
export class Slider {
  readonly element: HTMLElement;
  private readonly track: HTMLInputElement;
  private readonly field: HTMLInputElement;
  private current = 0;

  constructor(label: string, changed?: (value: number) => void) {
    this.track = input("range", `${label} slider`);
    this.field = input("number", label, { step: "any", required: true });
    this.element = row(label, this.track, this.field);
    const take = (source: HTMLInputElement) => {
      const isValid = source.reportValidity();
      this.value = isValid ? source.valueAsNumber : this.current;
      if (isValid) changed?.(this.current);
    };
    this.track.addEventListener("input", () => take(this.track));
    this.field.addEventListener("change", () => take(this.field));
  }

  get value(): number {
    return this.current;
  }

  set value(value: number) {
    this.current = value;
    this.track.value = this.field.value = String(Number(value.toPrecision(6)));
  }

  span({ min, max, step }: Range, value = this.current): this {
    Object.assign(this.track, { min, max, step });
    this.field.min = String(min);
    this.value = value;
    return this;
  }

  /** Allows only what the slider does. */
  strict(): this {
    Object.assign(this.field, { max: this.track.max, step: this.track.step });
    return this;
  }
}

/** The greatest power of ten that isn't more than the value. */
export function powerOfTen(value: number): number {
  return Number(`1e${Math.floor(Math.log10(value))}`);
}
