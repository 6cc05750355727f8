// Makes the cells of a notebook page live. Nothing of Python is downloaded until one is touched.

import { includeWork } from "./notebook.js";
import { Page } from "./page.js";

const { name, cells } = JSON.parse(document.getElementById("live-cells")?.textContent ?? "");
const page = new Page(name, cells);
const link = document.querySelector('.launch a[download][href$=".ipynb"]');
if (link instanceof HTMLAnchorElement) includeWork(link, () => page.cells());
