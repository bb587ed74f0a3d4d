import { FIRST_STATE, type PageState } from "./state.js";

/** Holds the state, and tells the views of each change. */
export class Store {
  state = FIRST_STATE;
  private readonly views: ((state: PageState) => void)[] = [];

  subscribe(render: (state: PageState) => void): void {
    this.views.push(render);
  }

  set(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes };
    for (const render of this.views) render(this.state);
  }
}
