import { render } from "preact";
import { App } from "./app.js";
import { connect } from "./data/stream.js";
import "./styles/index.css";

const root = document.getElementById("app");
if (root) render(<App />, root);
connect();
