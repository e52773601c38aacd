import { render } from "preact";
import { App } from "./app.js";
import { explain } from "./data/source.js";
import { connect } from "./data/stream.js";
import { ignoreDoubleClicks } from "./double-click.js";
import { Problem } from "./parts/basics.js";
import "./styles/index.css";

const root = document.getElementById("app") ?? document.body;
ignoreDoubleClicks();
connect().then(
  () => render(<App />, root),
  (error) =>
    render(
      <main class="page">
        <Problem text={explain(error)} />
      </main>,
      root,
    ),
);
